import type { Pair } from '#shared/rates/schemas';
import type { BranchRow, Office } from '../office/office';
import { working } from './archived';
import { takesClaims } from './money-accounts';

/** Those where a customer can be served: without a till, no cash is taken or paid out. */
export function offeredBranches({ branches, tills }: Office): BranchRow[] {
  const staffed = new Set(working(tills).map(({ branchId }) => branchId));
  return working(branches).filter(({ id }) => staffed.has(id));
}

/** A test of whether a customer has somewhere to pay in a direction, and somewhere to collect its cash. */
export function canBeServed(office: Office): (pair: Pair) => boolean {
  const hasCounter = offeredBranches(office).length > 0;
  const withAccount = new Set(office.moneyAccounts.filter(takesClaims).map(({ currency }) => currency));
  const paidOut = working(office.currencies.values()).filter(({ kind }) => kind !== 'cash' || hasCounter);
  const paidIn = paidOut.filter(({ code, kind }) => kind === 'cash' || withAccount.has(code));
  const [gives, gets] = [paidIn, paidOut].map((rows) => new Set(rows.map(({ code }) => code)));
  return ({ from, to }) => Boolean(gives?.has(from) && gets?.has(to));
}
