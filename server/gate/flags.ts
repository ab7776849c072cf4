import type { ClaimStatus } from '#shared/claims/status';
import { DAY_SECONDS, later, type Time } from '../clock';
import type { Tx } from '../office/transact';
import { dealThreshold } from './counter';
import {
  exchangeOfClaim,
  exchangeOfDeal,
  exchangesOf,
  personOfClaim,
  personOfCustomer,
  totalOf,
  type Exchange,
  type GatedClaim,
  type Person,
} from './exchanges';
import { identitiesOf, identityCovers } from './identities';
import { flagIfReached } from './raise';
import { periodStart, thresholdsOf } from './thresholds';

// A flag stops nothing: it asks a manager to look.

/** Exchanges with no ID are taken for one person's only if they come this close, in one branch and direction... */
const UNNAMED_SECONDS = 30 * 60;
/** ...and each is at least this part of the threshold. A busy desk's small deals would reach any sum. */
const UNNAMED_PARTS = 4n;

/** What has just been exchanged: one claim, or the deals of one receipt. */
interface Latest {
  customerId: number | null;
  latest: Exchange[];
  /** For a deal entered from paper, it is not now. */
  at: Time;
}

interface AtCounter {
  branchId: number;
  from: string;
  to: string;
}

async function paidBesides(tx: Tx, person: Person, since: Time, latest: Exchange[]): Promise<Exchange[]> {
  const own = latest.flatMap(({ dealId }) => dealId ?? []);
  return (await exchangesOf(tx, person, since)).filter(
    ({ dealId, paid }) => paid && !own.some((id) => id === dealId),
  );
}

async function flagSplit(
  tx: Tx,
  person: Person,
  { at, ...about }: Latest,
  thresholds: (bigint | null)[],
): Promise<void> {
  const stayedUnder = thresholds.flatMap((each) => (each && totalOf(about.latest) < each ? each : []));
  if (stayedUnder.length === 0) return;
  const since = await paidBesides(tx, person, later(at, -DAY_SECONDS), about.latest);
  const near = since.filter((exchange) => exchange.at < later(at, DAY_SECONDS));
  for (const threshold of stayedUnder) {
    const earlier = near.filter(({ baseValue }) => baseValue < threshold);
    await flagIfReached(tx, { ...about, cause: 'split', threshold, earlier });
  }
}

/** Cash changes hands before anyone could be sent to a check, so there the period's sum is flagged instead. */
async function flagServed(
  tx: Tx,
  person: Person,
  served: Latest,
  splitUnder: (bigint | null)[],
): Promise<void> {
  if ((await identitiesOf(tx, person.recordIds)).length > 0) return;
  await flagSplit(tx, person, served, splitUnder);
  const { period } = thresholdsOf(tx.office);
  if (period === null) return;
  const { customerId, latest } = served;
  const earlier = await paidBesides(tx, person, periodStart(tx), latest);
  await flagIfReached(tx, { cause: 'period', customerId, threshold: period, earlier, latest });
}

/** A new address says as little of who stands at the counter as none, so cash claims count here as deals do. */
async function flagUnnamed(tx: Tx, { customerId, latest, at }: Latest, ways: AtCounter[]): Promise<void> {
  const threshold = dealThreshold(tx);
  const least = threshold / UNNAMED_PARTS;
  if (totalOf(latest) < least) return;
  const span = [later(at, -UNNAMED_SECONDS), later(at, UNNAMED_SECONDS)] as const;
  const branchIds = [...new Set(ways.map(({ branchId }) => branchId))];
  const deals = await tx.db
    .selectFrom('deals')
    .select(['id', 'branchId', 'from', 'to', 'baseValue', 'madeAt'])
    .where('customerId', 'is', null)
    .where('branchId', 'in', branchIds)
    .where((eb) => eb.between('madeAt', ...span))
    .where('reversedAt', 'is', null)
    .execute();
  const claims = await tx.db
    .selectFrom('claims')
    .select(['number', 'customerId', 'status', 'branchId', 'from', 'to', 'baseValue', 'createdAt'])
    .where('branchId', 'in', branchIds)
    .where((eb) => eb.between('completedAt', ...span))
    .where('baseValue', '<', threshold)
    .execute();

  const isAlike = ({ from, to, baseValue }: { from: string; to: string; baseValue: bigint }): boolean =>
    baseValue >= least && ways.some((way) => way.from === from && way.to === to);
  // One customer's own claims are flagged as a split sum.
  const ofOthers = claims.filter((claim) => claim.customerId === null || claim.customerId !== customerId);
  const earlier = [
    ...deals.filter(isAlike).map(exchangeOfDeal),
    ...ofOthers.filter((claim) => claim.status === 'completed' && isAlike(claim)).map(exchangeOfClaim),
  ].filter(
    (near) => !latest.some((own) => own.dealId === near.dealId && own.claimNumber === near.claimNumber),
  );
  await flagIfReached(tx, { cause: 'unnamed', customerId: null, threshold, earlier, latest });
}

function thresholdsOn({ office }: Tx, { branchId }: GatedClaim): (bigint | null)[] {
  const { single, cash } = thresholdsOf(office);
  return branchId === null ? [single] : [cash, single];
}

function latestOf({ now }: Tx, claim: GatedClaim): Latest {
  return { customerId: claim.customerId, latest: [exchangeOfClaim(claim)], at: now };
}

/** Runs when a claim becomes ready to pay out with no check, and again if its payout is turned elsewhere. */
export async function flagFundedClaim(tx: Tx, claim: GatedClaim): Promise<void> {
  const thresholds = thresholdsOn(tx, claim);
  if (thresholds.every((each) => each === null) || (await identityCovers(tx, claim))) return;
  await flagSplit(tx, await personOfClaim(tx, claim), latestOf(tx, claim), thresholds);
}

/** A cash claim is judged once more when it is done: the ID that is shown at its payout may tell whose it is. */
export async function flagCashClaim(
  tx: Tx,
  claim: GatedClaim & { status: ClaimStatus; from: string; to: string },
): Promise<void> {
  const { number, status, branchId, from, to, baseValue } = claim;
  if (status !== 'completed' || branchId === null) return;
  const check = tx.db.selectFrom('verifications').select('state').where('claimNumber', '=', number);
  if ((await check.executeTakeFirst())?.state === 'approved') return;
  const served = latestOf(tx, claim);
  await flagServed(tx, await personOfClaim(tx, claim), served, thresholdsOn(tx, claim));
  if (baseValue < dealThreshold(tx)) await flagUnnamed(tx, served, [{ branchId, from, to }]);
}

/** Runs when the deals of one receipt have been booked. */
export async function flagDeals(
  tx: Tx,
  deals: (AtCounter & { id: number; customerId: number | null; baseValue: bigint; madeAt: Time })[],
): Promise<void> {
  const [first] = deals;
  if (!first) return;
  const served = { customerId: first.customerId, latest: deals.map(exchangeOfDeal), at: first.madeAt };
  if (first.customerId === null) return flagUnnamed(tx, served, deals);
  await flagServed(tx, await personOfCustomer(tx, first.customerId), served, [dealThreshold(tx)]);
}
