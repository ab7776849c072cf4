import { unpaidStatuses } from '#shared/claims/status';
import { ONE, prepared } from '../db/prepared';
import type { Tx } from '../db/transact';
import type { Caller } from '../http/caller';
import { spendLimit } from '../http/limits';
import { Refusal } from '../refusal';
import { countUnpaid } from './counts';

function unpaidBy(
  column: 'email' | 'userId' | 'address',
): (tx: Tx, value: string | number) => Promise<number> {
  const count = prepared((db, args: { value: string | number }) => {
    const claims = db
      .selectFrom('claims')
      .select(db.fn.countAll().as('count'))
      .where(column, '=', args.value)
      .limit(ONE);
    // Only an unpaid claim keeps its address.
    return column === 'address' ? claims : claims.where('status', 'in', unpaidStatuses);
  });
  return async (tx, value) => Number((await count(tx.db, { value }))[0]?.count);
}

const byEmail = unpaidBy('email');
const byAccount = unpaidBy('userId');
const byAddress = unpaidBy('address');

/** An unpaid claim holds the office's money at no cost to its maker, so nobody may have many. */
export async function checkCaps(tx: Tx, { user, address }: Caller, email: string): Promise<void> {
  const { openClaimsPerCustomer, customersPerAddress, claimsPerMinute } = tx.office.settings;
  await spendLimit(tx, { key: `claims:${address}`, max: claimsPerMinute, seconds: 60 });

  // Counting reads a row for each claim, so a cap that the whole office is under is not counted towards.
  const inAll = await countUnpaid(tx);
  const reaches = async (cap: number, count: () => Promise<number>): Promise<boolean> =>
    inAll >= cap && (await count()) >= cap;
  const full =
    (await reaches(openClaimsPerCustomer, () => byEmail(tx, email))) ||
    (user !== null && (await reaches(openClaimsPerCustomer, () => byAccount(tx, user.id)))) ||
    (await reaches(openClaimsPerCustomer * customersPerAddress, () => byAddress(tx, address)));
  if (full) {
    throw new Refusal(429, 'too_many_open_claims', {
      ru: 'Слишком много неоплаченных заявок. Оплатите или отмените одну из них.',
      en: 'Too many claims are unpaid. Pay or cancel one of them first.',
    });
  }
}
