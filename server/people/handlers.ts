import { setPassword } from '../accounts/accounts';
import { hashPassword } from '../accounts/passwords';
import { nameInFull, tellManagers } from '../bulletins/tell-managers';
import type { Handlers } from '../http/handler';
import { requireShown } from '../office/shown';
import { forbidden } from '../refusal';
import { readCustomers } from './customers';
import { addStaff, changeStaff, findStaff, personColumns, setName } from './staff';

export const peopleHandlers = {
  'office.customers': ({ view, query }) => readCustomers(view, query),

  'office.staff': ({ view }) =>
    view.db
      .selectFrom('users')
      .select(personColumns)
      .where('staff', 'is not', null)
      .orderBy('email')
      .execute(),

  'office.addStaff': async ({ service, user, body }) => {
    const passwordHash = body.password && (await hashPassword(body.password));
    return service.transact((tx) => addStaff(tx, body, passwordHash, user.id));
  },

  'office.changeStaff': ({ service, user, params, body }) =>
    service.transact((tx) => changeStaff(tx, params.id, body, user.id)),

  'office.nameStaff': ({ service, user, params, body: { shown, name } }) =>
    service.transact(async (tx) => {
      const person = await findStaff(tx, params.id);
      requireShown(shown, person, ['name']);
      return setName(tx, person, name, user.id);
    }),

  'office.setStaffPassword': async ({ service, user, params, body }) => {
    if (params.id === user.id) {
      return forbidden({
        ru: 'Свой пароль меняют в настройках учётной записи',
        en: 'Change your own password in your account settings',
      });
    }
    const passwordHash = await hashPassword(body.password);
    return service.transact(async (tx) => {
      const { id } = await findStaff(tx, params.id);
      await setPassword(tx, id, passwordHash, { actorId: user.id });
      // Whoever knows it can act as the second person.
      const name = await nameInFull(tx.db, id);
      await tellManagers(tx, user.id, {
        title: { ru: 'Сотруднику задан пароль', en: "A colleague's password was set" },
        text: { ru: `У ${name} новый пароль.`, en: `${name} has a new password.` },
        path: '/office/staff',
      });
      return {};
    });
  },
} satisfies Handlers;
