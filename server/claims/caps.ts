import { unpaidStatuses } from '#shared/claims/status';
import { countOf } from '../db/paging';
import type { Tx } from '../db/transact';
import type { Caller } from '../http/caller';
import { spendLimit } from '../http/limits';
import { Refusal } from '../refusal';

/** An unpaid claim holds the office's money at no cost to its maker, so nobody may have many. */
export async function checkCaps(tx: Tx, { user, address }: Caller, email: string): Promise<void> {
  const { openClaimsPerCustomer, customersPerAddress, claimsPerMinute } = tx.office.settings;
  await spendLimit(tx, { key: `claims:${address}`, max: claimsPerMinute, seconds: 60 });

  const claims = tx.db.selectFrom('claims');
  const unpaid = claims.where('status', 'in', unpaidStatuses);
  const full =
    (await countOf(unpaid.where('email', '=', email))) >= openClaimsPerCustomer ||
    (user !== null && (await countOf(unpaid.where('userId', '=', user.id))) >= openClaimsPerCustomer) ||
    (await countOf(claims.where('address', '=', address))) >= openClaimsPerCustomer * customersPerAddress;
  if (full) {
    throw new Refusal(429, 'too_many_open_claims', {
      ru: 'Слишком много неоплаченных заявок. Оплатите или отмените одну из них.',
      en: 'Too many claims are unpaid. Pay or cancel one of them first.',
    });
  }
}
