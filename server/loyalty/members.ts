import { randomInt } from 'node:crypto';
import type { Db } from '../db/database';
import type { Tx } from '../office/transact';
import type { MemberRow } from './tables';

/** Without the signs that are taken for one another: 0 and O, 1, I and L. */
const CODE_SIGNS = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
const CODE_LENGTH = 8;

function newCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_SIGNS[randomInt(CODE_SIGNS.length)]).join('');
}

export function findMember(db: Db, userId: number): Promise<MemberRow | undefined> {
  return db.selectFrom('members').selectAll().where('userId', '=', userId).executeTakeFirst();
}

/** An account that did not come through sign-up becomes a member here, when it first needs to be one. */
export async function memberOf(tx: Tx, userId: number): Promise<MemberRow> {
  let member = await findMember(tx.db, userId);
  while (!member) {
    member = await tx.db
      .insertInto('members')
      .values({ userId, code: newCode() })
      .onConflict((row) => row.column('code').doNothing())
      .returningAll()
      .executeTakeFirst();
  }
  return member;
}

type Totals = Omit<MemberRow, 'userId' | 'code' | 'referrerId'>;

export async function addToTotals(tx: Tx, userId: number, by: Partial<Totals>): Promise<MemberRow> {
  const member = await memberOf(tx, userId);
  const totals: Totals = {
    turnover: member.turnover + (by.turnover ?? 0n),
    completed: member.completed + (by.completed ?? 0),
    invited: member.invited + (by.invited ?? 0),
    earned: member.earned + (by.earned ?? 0n),
    withdrawn: member.withdrawn + (by.withdrawn ?? 0n),
    held: member.held + (by.held ?? 0n),
  };
  await tx.db.updateTable('members').set(totals).where('userId', '=', userId).execute();
  tx.notify({ topic: 'loyalty', to: [`user:${userId}`] });
  return { ...member, ...totals };
}

/** Negative when a reward was taken back after it had been withdrawn. */
export function referralBalanceOf({ earned, withdrawn }: Pick<MemberRow, 'earned' | 'withdrawn'>): bigint {
  return earned - withdrawn;
}
