import { sql, type RawBuilder } from 'kysely';
import { claimStatuses, fruitlessStatuses, unpaidStatuses } from '#shared/claims/status';
import { sum } from '#shared/money/amount';
import { ERASED } from '#shared/privacy/erased';
import type { Time } from '../clock';
import { recordIdsOf, recordsOfAll } from '../customers/records';
import { sharersOf } from '../customers/sharing';
import { batchesOf } from '../db/batches';
import type { View } from '../office/transact';

/** Spelled out, so that the index of addresses can go straight to the period. */
const COUNTED = claimStatuses.filter((status) => !fruitlessStatuses.includes(status));

/** What the gate reads of a claim. */
export interface GatedClaim {
  number: number;
  userId: number | null;
  customerId: number | null;
  email: string;
  payoutAccount: string | null;
  payoutHolder: string | null;
  branchId: number | null;
  baseValue: bigint;
  createdAt: Time;
}

/** All that one person is known by. Whatever was exchanged under any of it counts as theirs. */
export interface Person {
  recordIds: number[];
  email?: string | null;
  /** Cards and wallets, to which those of the person's own claims are added. Left out, none is followed. */
  accounts?: string[];
  /** The claim that is being judged, which is no part of its own past. */
  besides?: number;
}

/** A claim or a deal. */
export interface Exchange {
  claimNumber: number | null;
  dealId: number | null;
  branchId: number | null;
  baseValue: bigint;
  at: Time;
  paid: boolean;
}

export function exchangeOfClaim({
  number,
  branchId,
  baseValue,
  createdAt,
}: Pick<GatedClaim, 'number' | 'branchId' | 'baseValue' | 'createdAt'>): Exchange {
  return { claimNumber: number, dealId: null, branchId, baseValue, at: createdAt, paid: true };
}

export function exchangeOfDeal({
  id,
  branchId,
  baseValue,
  madeAt,
}: {
  id: number;
  branchId: number;
  baseValue: bigint;
  madeAt: Time;
}): Exchange {
  return { claimNumber: null, dealId: id, branchId, baseValue, at: madeAt, paid: true };
}

/** An account that is free text is stored as it was typed. The index `claims_of_payout_by_age` is on this expression. */
function compact(account: RawBuilder<unknown>): RawBuilder<string> {
  return sql`lower(replace(replace(${account}, ' ', ''), '-', ''))`;
}

/** The customer's records, with those of whoever has shown one of their documents. */
export async function personOfCustomer(view: View, customerId: number | null): Promise<Person> {
  if (customerId === null) return { recordIds: [], accounts: [] };
  const own = await recordIdsOf(view, customerId);
  const sharers = (await sharersOf(view, own, ['document'])).map((sharer) => sharer.customerId);
  const others = (await recordsOfAll(view, sharers)).map(({ id }) => id);
  return { recordIds: [...own, ...others], accounts: [] };
}

export async function personOfClaim(view: View, claim: GatedClaim): Promise<Person> {
  const { recordIds } = await personOfCustomer(view, claim.customerId);
  const accounts = claim.payoutAccount === null ? [] : [claim.payoutAccount];
  return { recordIds, accounts, email: claim.email, besides: claim.number };
}

async function claimsOf({ db }: View, person: Person, since: Time): Promise<Exchange[]> {
  const { recordIds, email, accounts, besides } = person;
  const claims = db
    .selectFrom('claims')
    .select(['number', 'status', 'branchId', 'baseValue', 'createdAt', 'payoutAccount'])
    .where('createdAt', '>', since)
    .where('status', 'in', COUNTED);
  const own = [
    ...(recordIds.length > 0 ? await claims.where('customerId', 'in', recordIds).execute() : []),
    ...(email ? await claims.where('email', '=', email).execute() : []),
  ];
  const followed = new Set(accounts && [...accounts, ...own.flatMap((claim) => claim.payoutAccount ?? [])]);
  followed.delete(ERASED);
  const toAccounts = claims.where('payoutAccount', 'is not', null);
  const alike = [];
  for (const sought of batchesOf([...followed].map((account) => compact(sql.val(account)))))
    alike.push(...(await toAccounts.where(compact(sql.ref('payoutAccount')), 'in', sought).execute()));

  const byNumber = new Map([...own, ...alike].map((claim) => [claim.number, claim]));
  return [...byNumber.values()].flatMap((claim) => {
    const { number, status } = claim;
    const paid = !unpaidStatuses.includes(status);
    // An unpaid claim counts only towards those placed after it: the customer was warned about the later one.
    const counts = besides === undefined || number < besides || (paid && number > besides);
    return counts ? { ...exchangeOfClaim(claim), paid } : [];
  });
}

async function dealsOf({ db }: View, { recordIds }: Person, since: Time): Promise<Exchange[]> {
  if (recordIds.length === 0) return [];
  const deals = await db
    .selectFrom('deals')
    .select(['id', 'branchId', 'baseValue', 'madeAt'])
    .where('customerId', 'in', recordIds)
    .where('madeAt', '>', since)
    .where('reversedAt', 'is', null)
    .execute();
  return deals.map(exchangeOfDeal);
}

/** The person's claims and deals since a time, less those that came to nothing. */
export async function exchangesOf(view: View, person: Person, since: Time): Promise<Exchange[]> {
  return [...(await claimsOf(view, person, since)), ...(await dealsOf(view, person, since))];
}

export function totalOf(exchanges: { baseValue: bigint }[]): bigint {
  return sum(exchanges.map(({ baseValue }) => baseValue));
}
