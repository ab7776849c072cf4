import type { User } from '../http/caller';
import { resetLimit, spendLimit, type Limit } from '../limits/limits';
import type { Service } from '../office/service';
import type { View } from '../office/transact';
import { invalid } from '../refusal';
import { findAccount } from './accounts';
import { passwordMatches } from './passwords';

/** One count for every place where someone who is signed in gives their password. */
export function ownPasswordGuesses(userId: number): Limit {
  return { key: `password:${userId}`, max: 10, seconds: 15 * 60 };
}

/** For what a computer left unlocked must not be enough to do. Refuses at the field `password`. */
export async function requireOwnPassword(
  service: Service,
  view: View,
  user: User,
  password: string,
): Promise<void> {
  const guesses = ownPasswordGuesses(user.id);
  await service.transact((tx) => spendLimit(tx, guesses));
  if (!(await passwordMatches((await findAccount(view, user.email))?.passwordHash, password)))
    throw invalid('password', { ru: 'Неверный пароль', en: 'Wrong password' });
  await service.transact((tx) => resetLimit(tx, guesses));
}
