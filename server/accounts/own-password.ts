import type { User } from '../http/caller';
import { resetLimit, spendLimit } from '../limits/limits';
import type { Service } from '../office/service';
import type { Tx, View } from '../office/transact';
import { Refusal } from '../refusal';
import { findAccount } from './accounts';
import { passwordMatches } from './passwords';

/** Runs `work` in a transaction, provided that the password is still the account's. */
type WithPassword = <T>(work: (tx: Tx) => Promise<T>) => Promise<T>;

/** For what a computer left unlocked must not be enough to do. A wrong one is refused at `field`. */
export async function checkOwnPassword(
  { service, view, user }: { service: Service; view: View; user: User },
  field: string,
  typed: string,
): Promise<WithPassword> {
  const detail = { ru: 'Текущий пароль не такой', en: 'This is not the current password' };
  const wrong = new Refusal(401, 'invalid_credentials', detail, { fields: { [field]: [detail] } });
  const guesses = { key: `password:${user.id}`, max: 10, seconds: 15 * 60 };
  await service.transact((tx) => spendLimit(tx, guesses));
  const checked = (await findAccount(view, user.email))?.passwordHash;
  if (!(await passwordMatches(checked, typed))) throw wrong;
  await service.transact((tx) => resetLimit(tx, guesses));
  return (work) =>
    service.transact(async (tx) => {
      // A reset that came in between must win.
      if ((await findAccount(tx, user.email))?.passwordHash !== checked) throw wrong;
      return work(tx);
    });
}
