import type { UncheckedKind } from '#shared/backups/restore-calls';
import type { View } from '../office/transact';
import { conflict } from '../refusal';

/** The number under which all referral balances are checked together. */
export const ALL_REWARDS = 0;

/** Restored books may show as unpaid what has since been paid, so such money waits for a manager. */
export async function refuseIfUnchecked({ db }: View, kind: UncheckedKind, number: number): Promise<void> {
  const unchecked = await db
    .selectFrom('uncheckedMoney')
    .select('kind')
    .where('kind', '=', kind)
    .where('number', '=', number)
    .executeTakeFirst();
  if (!unchecked) return;
  throw conflict('frozen_by_restore', {
    ru: 'Учёт восстановлен из копии, и эти деньги могли уже уйти. Сначала их проверяет управляющий, в «Резервных копиях».',
    en: 'The books were restored from a backup, and this money may have left since. A manager checks it first, under Backups.',
  });
}
