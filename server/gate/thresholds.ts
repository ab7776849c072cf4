import Big from 'big.js';
import type { CallReply } from '#shared/api/table';
import { BASE_SCALE, toDecimal, toMinor, type Decimal } from '#shared/money/amount';
import { dividedBy, roundUp, whole } from '#shared/money/fraction';
import type { CheckCause } from '#shared/verification/rules';
import { DAY_SECONDS, later, type Time } from '../clock';
import { recordsOfAccount } from '../customers/records';
import type { User } from '../http/caller';
import type { Office } from '../office/office';
import type { View } from '../office/transact';
import { minorBookRate } from '../rates/valuation';
import { exchangesOf, personOfClaim, totalOf, type GatedClaim } from './exchanges';
import { identitiesOf, identityCovers } from './identities';

/** The least worth that reaches each threshold, in hundredths of the base currency. Null where it is off. */
interface Thresholds {
  /** One claim or deal. */
  single: bigint | null;
  /** A customer's claims and deals over the period. */
  period: bigint | null;
  /** Cash over the counter. */
  cash: bigint;
}

export function thresholdsOf({ settings }: Office): Thresholds {
  const from = (sum: Decimal | null): bigint | null => (sum === null ? null : toMinor(sum, BASE_SCALE));
  const cashUpTo = new Big(settings.idThreshold).toFixed(BASE_SCALE, Big.roundDown);
  return {
    single: from(settings.checkClaimFrom),
    period: from(settings.checkPeriodFrom),
    cash: toMinor(cashUpTo, BASE_SCALE) + 1n,
  };
}

/** Of those that are on. */
export function lowest<First extends bigint | null>(
  first: First,
  ...rest: (bigint | null)[]
): First | bigint {
  return rest.reduce<First | bigint>(
    (low, next) => (next !== null && (low === null || next < low) ? next : low),
    first,
  );
}

export function periodStart({ now, office }: View): Time {
  return later(now, -office.settings.checkPeriodDays * DAY_SECONDS);
}

/** The claim, with all that its customer exchanged in the period. */
export async function periodSumWith(view: View, claim: GatedClaim): Promise<bigint> {
  return (
    claim.baseValue + totalOf(await exchangesOf(view, await personOfClaim(view, claim), periodStart(view)))
  );
}

/** The threshold for which a claim must be checked, unless an approved identity answers for it. */
export async function thresholdReached(view: View, claim: GatedClaim): Promise<CheckCause | null> {
  const { single, period } = thresholdsOf(view.office);
  const isLarge = single !== null && claim.baseValue >= single;
  const isReached = isLarge || (period !== null && (await periodSumWith(view, claim)) >= period);
  if (!isReached || (await identityCovers(view, claim))) return null;
  return isLarge ? 'amount' : 'period';
}

/** Null if no check lies ahead. Only what the account may know of is counted: anyone can type a stranger's card or address. */
async function leastCheckedWorth(view: View, user: User | null): Promise<bigint | null> {
  const { single, period } = thresholdsOf(view.office);
  if (!user || (single ?? period) === null) return lowest(single, period);
  const records = (await recordsOfAccount(view, user.id)).filter(
    ({ userId }) => user.activated || userId === user.id,
  );
  const recordIds = records.map(({ id }) => id);
  if ((await identitiesOf(view, recordIds)).length > 0) return null;
  if (period === null) return single;
  const past = await exchangesOf(
    view,
    { recordIds, email: user.activated ? user.email : null },
    periodStart(view),
  );
  return lowest(single, period - totalOf(past));
}

/** Where a check begins for this caller's next claim. A guest's earlier claims are unknown until an address is given. */
export async function leastCheckedAmounts(
  view: View,
  user: User | null,
): Promise<CallReply<'verification.thresholds'>> {
  const least = await leastCheckedWorth(view, user);
  if (least === null) return [];
  return [...view.office.currencies.values()].map((from) => ({
    currency: from.code,
    give: toDecimal(least > 0n ? roundUp(dividedBy(whole(least), minorBookRate(from))) : 0n, from.scale),
  }));
}
