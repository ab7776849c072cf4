import { claimStatuses, fruitlessStatuses, unpaidStatuses } from '#shared/claims/status';
import { sum } from '#shared/money/amount';
import type { Time } from '../clock';
import { recordIdsOf, recordsOfAll } from '../customers/records';
import { sharersOf } from '../customers/sharing';
import type { View } from '../office/transact';

/** Spelled out, so that the index of addresses can go straight to the period. */
const COUNTED = claimStatuses.filter((status) => !fruitlessStatuses.includes(status));
/** Keeps a statement under both engines' limit of parameters. */
const MAX_FOLLOWED_ACCOUNTS = 500;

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
}

/** All that one person is known by. Whatever was exchanged under any of it counts as theirs. */
export interface Party {
  recordIds: number[];
  email?: string | null;
  /** Cards and wallets, to which those of the party's own claims are added. Left out, none is followed. */
  accounts?: string[];
  /** The claim that is being judged, which is no part of its own past. */
  besides?: number;
}

/** A claim or a deal. */
export interface Exchange {
  claimNumber: number | null;
  dealId: number | null;
  baseValue: bigint;
  paid: boolean;
}

/** The customer's records, with those of whoever has shown one of their documents. */
export async function partyOfCustomer(view: View, customerId: number | null): Promise<Party> {
  if (customerId === null) return { recordIds: [], accounts: [] };
  const own = await recordIdsOf(view, customerId);
  const sharers = (await sharersOf(view, own, ['document'])).map((sharer) => sharer.customerId);
  const others = (await recordsOfAll(view, sharers)).map(({ id }) => id);
  return { recordIds: [...own, ...others], accounts: [] };
}

export async function partyOfClaim(view: View, claim: GatedClaim): Promise<Party> {
  const { recordIds } = await partyOfCustomer(view, claim.customerId);
  const accounts = claim.payoutAccount === null ? [] : [claim.payoutAccount];
  return { recordIds, accounts, email: claim.email, besides: claim.number };
}

async function claimsOf({ db }: View, party: Party, since: Time): Promise<Exchange[]> {
  const { recordIds, email, accounts, besides } = party;
  const claims = db
    .selectFrom('claims')
    .select(['number', 'status', 'baseValue', 'payoutAccount'])
    .where('createdAt', '>', since)
    .where('status', 'in', COUNTED);
  const own = [
    ...(recordIds.length > 0 ? await claims.where('customerId', 'in', recordIds).execute() : []),
    ...(email ? await claims.where('email', '=', email).execute() : []),
  ];
  const followed = new Set(accounts && [...accounts, ...own.flatMap((claim) => claim.payoutAccount ?? [])]);
  const alike =
    followed.size > 0
      ? await claims.where('payoutAccount', 'in', [...followed].slice(0, MAX_FOLLOWED_ACCOUNTS)).execute()
      : [];

  const byNumber = new Map([...own, ...alike].map((claim) => [claim.number, claim]));
  return [...byNumber.values()].flatMap(({ number, status, baseValue }) => {
    const paid = !unpaidStatuses.includes(status);
    // An unpaid claim counts only towards those placed after it: the customer was warned about the later one.
    const counts = besides === undefined || number < besides || (paid && number > besides);
    return counts ? { claimNumber: number, dealId: null, baseValue, paid } : [];
  });
}

export function exchangeOfDeal({ id, baseValue }: { id: number; baseValue: bigint }): Exchange {
  return { claimNumber: null, dealId: id, baseValue, paid: true };
}

async function dealsOf({ db }: View, { recordIds }: Party, since: Time): Promise<Exchange[]> {
  if (recordIds.length === 0) return [];
  const deals = await db
    .selectFrom('deals')
    .select(['id', 'baseValue'])
    .where('customerId', 'in', recordIds)
    .where('madeAt', '>', since)
    .where('reversedAt', 'is', null)
    .execute();
  return deals.map(exchangeOfDeal);
}

/** The party's claims and deals since a time, less those that came to nothing. */
export async function exchangesOf(view: View, party: Party, since: Time): Promise<Exchange[]> {
  return [...(await claimsOf(view, party, since)), ...(await dealsOf(view, party, since))];
}

export function totalOf(exchanges: { baseValue: bigint }[]): bigint {
  return sum(exchanges.map(({ baseValue }) => baseValue));
}
