import { canonicalCode } from '#shared/loyalty/codes';
import { emailOf } from '../accounts/accounts';
import { learnFromSignUp } from '../customers/online';
import type { Db } from '../db/database';
import { mailboxOf } from '../mail/mailbox';
import type { Tx } from '../office/transact';
import { invalid } from '../refusal';
import { addToTotals, memberOf } from './members';

/** Whose code this is, or null when none was typed. An unknown code is refused. */
export async function findReferrer(db: Db, typed: string | undefined): Promise<number | null> {
  const code = canonicalCode(typed ?? '');
  if (!code) return null;
  const member = await db.selectFrom('members').select('userId').where('code', '=', code).executeTakeFirst();
  if (member) return member.userId;
  throw invalid('referrer', {
    ru: 'Такого кода приглашения нет. Проверьте его или оставьте поле пустым.',
    en: 'There is no such invitation code. Check it, or leave the field empty.',
  });
}

/** Gives a new account its record and its code, and ties it to whoever invited it, unless that is its own owner. */
export async function enrol(tx: Tx, userId: number, referrerCode: string | undefined): Promise<void> {
  const referrerId = await findReferrer(tx.db, referrerCode);
  const email = await emailOf(tx.db, userId);
  await learnFromSignUp(tx, { id: userId, email });
  const member = await memberOf(tx, userId);
  if (referrerId === null || member.referrerId !== null) return;
  if (mailboxOf(await emailOf(tx.db, referrerId)) === mailboxOf(email)) return;
  await tx.db.updateTable('members').set({ referrerId }).where('userId', '=', userId).execute();
  await addToTotals(tx, referrerId, { invited: 1 });
}
