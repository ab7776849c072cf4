import type { CallReply } from '#shared/api/table';
import { claimStatuses, fruitlessStatuses, unpaidStatuses } from '#shared/claims/status';
import { toDecimal, toMinor, type Decimal } from '#shared/money/amount';
import { dividedBy, roundUp, whole } from '#shared/money/fraction';
import type { CheckCause } from '#shared/verification/rules';
import type { ClaimRow } from '../claims/tables';
import { DAY_SECONDS, later } from '../clock';
import type { User } from '../http/caller';
import type { View } from '../office/transact';
import { BASE_SCALE, minorBookRate } from '../rates/valuation';

/** Spelled out, so that the index of addresses can go straight to the period. */
const COUNTED = claimStatuses.filter((status) => !fruitlessStatuses.includes(status));

interface Subject {
  userId: number | null;
  email: string | null;
  number?: number;
}

function valueOf(threshold: Decimal | null): bigint | null {
  return threshold === null ? null : toMinor(threshold, BASE_SCALE);
}

/**
 * The customer's other claims of the period, in the base currency. An unpaid claim counts only
 * towards those placed after it: the customer was warned about the later one, not the earlier.
 */
export async function sumBesides(
  { db, now, office }: View,
  { userId, email, number }: Subject,
): Promise<bigint> {
  const since = later(now, -office.settings.checkPeriodDays * DAY_SECONDS);
  let claims = db
    .selectFrom('claims')
    .select((eb) => eb.fn.sum<bigint | null>('baseValue').as('total'))
    .where((eb) =>
      eb.or([
        ...(email ? [eb('email', '=', email)] : []),
        ...(userId === null ? [] : [eb('userId', '=', userId)]),
      ]),
    )
    .where('createdAt', '>', since)
    .where('status', 'in', COUNTED);
  if (number !== undefined) {
    claims = claims
      .where('number', '!=', number)
      .where((eb) => eb.or([eb('status', 'not in', unpaidStatuses), eb('number', '<', number)]));
  }
  return (await claims.executeTakeFirstOrThrow()).total ?? 0n;
}

export async function thresholdReached(view: View, claim: ClaimRow): Promise<CheckCause | null> {
  const single = valueOf(view.office.settings.checkClaimFrom);
  const period = valueOf(view.office.settings.checkPeriodFrom);
  if (single !== null && claim.baseValue >= single) return 'amount';
  return period !== null && claim.baseValue + (await sumBesides(view, claim)) >= period ? 'period' : null;
}

/** Where a check begins for this caller's next claim. A guest's earlier claims are unknown until an address is given. */
export async function leastCheckedAmounts(
  view: View,
  user: User | null,
): Promise<CallReply<'verification.thresholds'>> {
  const { settings, currencies } = view.office;
  const single = valueOf(settings.checkClaimFrom);
  let period = valueOf(settings.checkPeriodFrom);
  if (period !== null && user) {
    // Anyone can sign up with a stranger's address, and must not learn by it what that person has exchanged.
    period -= await sumBesides(view, { userId: user.id, email: user.activated ? user.email : null });
  }
  const least = single !== null && (period === null || single < period) ? single : period;
  if (least === null) return [];
  return [...currencies.values()].map((from) => {
    const rate = minorBookRate(from);
    return {
      currency: from.code,
      give: toDecimal(least > 0n ? roundUp(dividedBy(whole(least), rate)) : 0n, from.scale),
    };
  });
}
