import type { ClaimStatus } from '#shared/claims/status';
import type { FlagCause } from '#shared/verification/rules';
import { DAY_SECONDS, later, type Time } from '../clock';
import { staffOf } from '../live/notices';
import type { Tx } from '../office/transact';
import { dealThreshold } from './counter';
import {
  exchangeOfDeal,
  exchangesOf,
  partyOfClaim,
  partyOfCustomer,
  totalOf,
  type Exchange,
  type GatedClaim,
} from './exchanges';
import { identitiesOf, identityCovers } from './identities';
import { lowest, periodStart, thresholdsOf } from './thresholds';

// A flag stops nothing: it asks a manager to look.

/** Deals with no ID are taken for one person's only if they come this close, in one branch and direction... */
const UNNAMED_SECONDS = 30 * 60;
/** ...and each is at least this part of the threshold. A busy desk's small deals would reach any sum. */
const UNNAMED_PARTS = 4n;
const MAX_KEPT_PARTS = 50;

interface Deal {
  id: number;
  customerId: number | null;
  branchId: number;
  from: string;
  to: string;
  baseValue: bigint;
  madeAt: Time;
}

interface Crossing extends Pick<GatedClaim, 'customerId' | 'branchId'> {
  cause: FlagCause;
  threshold: bigint;
  earlier: Exchange[];
  /** One claim, or the deals of one receipt. */
  latest: Exchange[];
}

/** Flags the exchange that takes a sum to its threshold, and so not each one after it. */
async function flagIfCrossed(tx: Tx, { earlier, latest, ...flag }: Crossing): Promise<void> {
  const parts = [...earlier, ...latest];
  const total = totalOf(parts);
  if (totalOf(earlier) >= flag.threshold || total < flag.threshold) return;
  const { id: flagId } = await tx.db
    .insertInto('flags')
    .values({ ...flag, total, raisedAt: tx.now })
    .returning('id')
    .executeTakeFirstOrThrow();
  await tx.db
    .insertInto('flagParts')
    .values(parts.slice(-MAX_KEPT_PARTS).map(({ claimNumber, dealId }) => ({ flagId, claimNumber, dealId })))
    .execute();
  tx.notify({ topic: 'verification', to: staffOf(flag.branchId) });
}

async function flagIfSplit(tx: Tx, crossing: Omit<Crossing, 'cause'>): Promise<void> {
  const { threshold, earlier, latest } = crossing;
  if (totalOf(latest) >= threshold) return;
  const under = earlier.filter(({ paid, baseValue }) => paid && baseValue < threshold);
  await flagIfCrossed(tx, { ...crossing, cause: 'split', earlier: under });
}

/** Runs when a claim becomes ready to pay out without a check. */
export async function flagClaim(
  tx: Tx,
  claim: GatedClaim & { status: ClaimStatus },
  before: { status: ClaimStatus } | null,
): Promise<void> {
  if (claim.status !== 'received' || before?.status === 'verification' || before?.status === 'completed')
    return;
  const { number: claimNumber, customerId, branchId, baseValue } = claim;
  const { single, cash } = thresholdsOf(tx.office);
  const threshold = lowest(single, branchId === null ? null : cash);
  if (threshold === null || (await identityCovers(tx, claim))) return;
  if (
    await tx.db
      .selectFrom('flagParts')
      .select('flagId')
      .where('claimNumber', '=', claimNumber)
      .executeTakeFirst()
  )
    return;
  await flagIfSplit(tx, {
    customerId,
    branchId,
    threshold,
    earlier: await exchangesOf(tx, await partyOfClaim(tx, claim), later(tx.now, -DAY_SECONDS)),
    latest: [{ claimNumber, dealId: null, baseValue, paid: true }],
  });
}

async function flagUnnamed(tx: Tx, first: Deal, latest: Exchange[]): Promise<void> {
  const { id, branchId, from, to, madeAt } = first;
  const threshold = dealThreshold(tx);
  if (totalOf(latest) < threshold / UNNAMED_PARTS) return;
  const near = await tx.db
    .selectFrom('deals')
    .select(['id', 'baseValue'])
    .where('customerId', 'is', null)
    .where('reversedAt', 'is', null)
    .where((eb) => eb.and({ branchId, from, to }))
    .where((eb) => eb.between('madeAt', later(madeAt, -UNNAMED_SECONDS), later(madeAt, UNNAMED_SECONDS)))
    .where('baseValue', '>=', threshold / UNNAMED_PARTS)
    .where('id', '<', id)
    .execute();
  await flagIfSplit(tx, { customerId: null, branchId, threshold, earlier: near.map(exchangeOfDeal), latest });
}

/** Runs when the deals of one receipt have been booked. */
export async function flagDeals(tx: Tx, deals: Deal[]): Promise<void> {
  const [first] = deals;
  if (!first) return;
  const { customerId, branchId } = first;
  const latest = deals.map(exchangeOfDeal);
  if (customerId === null) return flagUnnamed(tx, first, latest);

  const party = await partyOfCustomer(tx, customerId);
  if ((await identitiesOf(tx, party.recordIds)).length > 0) return;
  const earlierSince = async (since: Time): Promise<Exchange[]> =>
    (await exchangesOf(tx, party, since)).filter(
      ({ dealId, paid }) => paid && !deals.some(({ id }) => id === dealId),
    );
  const about = { customerId, branchId, latest };
  await flagIfSplit(tx, {
    ...about,
    threshold: dealThreshold(tx),
    earlier: await earlierSince(later(tx.now, -DAY_SECONDS)),
  });
  const { period } = thresholdsOf(tx.office);
  if (period !== null)
    await flagIfCrossed(tx, {
      ...about,
      cause: 'period',
      threshold: period,
      earlier: await earlierSince(periodStart(tx)),
    });
}
