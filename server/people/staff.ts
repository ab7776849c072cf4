import type { StaffRole } from '#shared/accounts/permissions';
import type { NewStaff, Person } from '#shared/people/calls';
import {
  activate,
  createAccount,
  findAccount,
  hasManager,
  setPassword,
  tellOfNewManager,
  type UserRow,
} from '../accounts/accounts';
import { audit } from '../audit/audit';
import type { Tx, View } from '../office/transact';
import { conflict, invalid, notFound } from '../refusal';

export const personColumns = ['id', 'email', 'activated', 'staff', 'staffName as name', 'createdAt'] as const;

export async function findStaff({ db }: View, id: number): Promise<Person> {
  const person = await db.selectFrom('users').select(personColumns).where('id', '=', id).executeTakeFirst();
  if (!person?.staff) throw notFound({ ru: 'Такого сотрудника нет', en: 'There is no such staff member' });
  return person;
}

export async function setRight(
  tx: Tx,
  person: Person,
  staff: StaffRole | null,
  actorId: number,
): Promise<Person> {
  const changed = await tx.db
    .updateTable('users')
    .set({ staff })
    .where('id', '=', person.id)
    .returning(personColumns)
    .executeTakeFirstOrThrow();
  if (!(await hasManager(tx))) {
    throw conflict('last_manager', {
      ru: 'Это последний управляющий. Сначала назначьте другого.',
      en: 'This is the last manager. Appoint another first.',
    });
  }
  const details = { email: person.email, was: person.staff, staff };
  await audit(tx, { actorId, action: 'staff.right_set', subject: `user:${person.id}`, details });
  if (staff === 'manager' && person.staff !== staff) await tellOfNewManager(tx, person.id, actorId);
  tx.notify({ topic: 'access', to: [`user:${person.id}`] });
  return changed;
}

export async function setName(tx: Tx, person: Person, name: string | null, actorId: number): Promise<Person> {
  await tx.db.updateTable('users').set({ staffName: name }).where('id', '=', person.id).execute();
  await audit(tx, {
    actorId,
    action: 'staff.named',
    subject: `user:${person.id}`,
    details: { email: person.email, staffName: name },
    before: { email: person.email, staffName: person.name },
  });
  return { ...person, name };
}

async function accountFor(
  tx: Tx,
  email: string,
  passwordHash: string | undefined,
  actorId: number,
): Promise<UserRow> {
  const account = await findAccount(tx, email);
  if (account?.staff)
    throw invalid('email', { ru: 'Этот человек уже сотрудник', en: 'This person is already on the staff' });
  if (account?.activated) {
    if (!passwordHash) return account;
    throw invalid('password', {
      ru: 'У этого человека уже есть учётная запись и свой пароль. Оставьте поле пустым.',
      en: 'This person already has an account with their own password. Leave the field empty.',
    });
  }
  if (!passwordHash) {
    throw invalid('password', {
      ru: 'Подтверждённой учётной записи с этой почтой нет. Задайте пароль.',
      en: 'No confirmed account has this address. Set a password.',
    });
  }
  if (!account) return createAccount(tx, { email, passwordHash, activated: true, staff: null });
  // Anyone could have signed up with an unconfirmed address, so its old password must not reach the desk.
  await setPassword(tx, account.id, passwordHash, { actorId });
  await activate(tx, account.id);
  return account;
}

/** Needs no mail: the manager tells the person their first password. */
export async function addStaff(
  tx: Tx,
  { email, staff, name }: NewStaff,
  passwordHash: string | undefined,
  actorId: number,
): Promise<Person> {
  const person = await setRight(tx, await accountFor(tx, email, passwordHash, actorId), staff, actorId);
  return name ? setName(tx, person, name, actorId) : person;
}
