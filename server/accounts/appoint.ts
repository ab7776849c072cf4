import { z } from 'zod';
import { newPassword } from '#shared/accounts/calls';
import { may } from '#shared/accounts/permissions';
import { email } from '#shared/api/fields';
import { audit } from '../audit/audit';
import { tellManagers } from '../bulletins/tell-managers';
import { validate } from '../http/validate';
import type { Service } from '../office/service';
import type { Tx } from '../office/transact';
import { conflict } from '../refusal';
import { createAccount, findAccount, hasManager, setPassword, tellOfNewManager } from './accounts';
import { hashPassword } from './passwords';
import { removeFactor } from './second-factor';

// Only someone at the office's own machine gets here: by a command, or over the parent process's channel.

const appointment = z.object({ email, password: newPassword });
type Appointment = z.input<typeof appointment>;

function tellOfNewPassword(tx: Tx, manager: string): Promise<void> {
  return tellManagers(tx, null, {
    title: { ru: 'Вход управляющего сброшен', en: "A manager's sign-in was reset" },
    text: {
      ru: `У ${manager} новый пароль, а вход по коду выключен.`,
      en: `${manager} has a new password, and no second factor.`,
    },
    path: '/office/staff',
  });
}

async function appoint(
  service: Service,
  input: Appointment,
  check?: (tx: Tx) => Promise<void>,
): Promise<void> {
  const account = validate(appointment, input);
  const passwordHash = await hashPassword(account.password);
  await service.transact(async (tx) => {
    await check?.(tx);
    const isFirst = !(await hasManager(tx));
    const rights = { activated: true, staff: 'manager' } as const;
    const known = await findAccount(tx, account.email);
    const { id } = known ?? (await createAccount(tx, { email: account.email, passwordHash, ...rights }));
    if (known) {
      await tx.db
        .updateTable('users')
        .set({ ...rights, branchIds: '[]' })
        .where('id', '=', id)
        .execute();
      await setPassword(tx, id, passwordHash, { actorId: null });
      await removeFactor(tx, id, null);
    }
    await audit(tx, { actorId: null, action: 'account.manager_appointed', subject: `user:${id}` });
    if (may(known, 'manage-office')) await tellOfNewPassword(tx, account.email);
    else if (!isFirst) await tellOfNewManager(tx, id, null);
  });
}

/** Makes a manager, or gives an existing account that right and a new password, and clears its second factor. */
export function appointManager(service: Service, input: Appointment): Promise<void> {
  return appoint(service, input);
}

/** Only while the office has no manager, so that whoever sits at the app later cannot make themselves one. */
export function makeFirstManager(service: Service, input: Appointment): Promise<void> {
  return appoint(service, input, async (tx) => {
    if (!(await hasManager(tx))) return;
    throw conflict('manager_exists', {
      ru: 'У этого обменника уже есть управляющий',
      en: 'This office already has a manager',
    });
  });
}
