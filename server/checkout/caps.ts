import { unpaidStatuses } from '#shared/claims/status';
import { countClaims } from '../claims/counts';
import type { Caller } from '../http/caller';
import { spendLimit } from '../limits/limits';
import type { Tx } from '../office/transact';
import { Refusal } from '../refusal';

async function countUnpaidBy(
  { db }: Tx,
  column: 'email' | 'userId' | 'address',
  value: string | number,
): Promise<number> {
  const { count } = await db
    .selectFrom('claims')
    .select(db.fn.countAll().as('count'))
    .where(column, '=', value)
    // Only an unpaid claim keeps its address.
    .$if(column !== 'address', (claims) => claims.where('status', 'in', unpaidStatuses))
    .limit(1)
    .executeTakeFirstOrThrow();
  return Number(count);
}

/** An unpaid claim holds the office's money at no cost to its maker, so nobody may have many. */
export async function checkCaps(tx: Tx, { user, address }: Caller, email: string): Promise<void> {
  const { openClaimsPerCustomer, customersPerAddress, claimsPerMinute } = tx.office.settings;
  await spendLimit(tx, { key: `claims:${address}`, max: claimsPerMinute, seconds: 60 });

  // Counting one customer's claims is slow. It is skipped while the whole office has fewer unpaid claims than the cap.
  const inAll = await countClaims(tx, unpaidStatuses);
  const reaches = async (cap: number, count: () => Promise<number>): Promise<boolean> =>
    inAll >= cap && (await count()) >= cap;
  const full =
    (await reaches(openClaimsPerCustomer, () => countUnpaidBy(tx, 'email', email))) ||
    (user !== null && (await reaches(openClaimsPerCustomer, () => countUnpaidBy(tx, 'userId', user.id)))) ||
    (await reaches(openClaimsPerCustomer * customersPerAddress, () => countUnpaidBy(tx, 'address', address)));
  if (full) {
    throw new Refusal(429, 'too_many_open_claims', {
      ru: 'Слишком много неоплаченных заявок. Оплатите или отмените одну из них.',
      en: 'Too many claims are unpaid. Pay or cancel one of them first.',
    });
  }
}
