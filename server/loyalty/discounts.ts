import type { Tier } from '#shared/loyalty/settings';
import { toDecimal, toMinor, type Decimal } from '#shared/money/amount';
import type { Handlers } from '../http/handler';
import type { View } from '../office/transact';
import { NO_RELIEF } from '../rates/prices';
import { BASE_SCALE } from '../rates/valuation';
import { findMember } from './members';

function thresholdOf(tier: Tier): bigint {
  return toMinor(tier.turnover, BASE_SCALE);
}

function discountAt(tiers: Tier[], turnover: bigint): Decimal {
  return tiers.findLast((tier) => thresholdOf(tier) <= turnover)?.discount ?? NO_RELIEF;
}

async function turnoverOf({ db }: View, userId: number): Promise<bigint> {
  return (await findMember(db, userId))?.turnover ?? 0n;
}

export async function discountOf(view: View, userId: number): Promise<Decimal> {
  return discountAt(view.office.settings.tiers, await turnoverOf(view, userId));
}

export const discountHandlers = {
  'loyalty.discounts': async ({ view, caller: { user } }) => {
    const { tiers } = view.office.settings;
    if (!user) return { tiers, mine: null };
    const turnover = await turnoverOf(view, user.id);
    const next = tiers.find((tier) => thresholdOf(tier) > turnover);
    return {
      tiers,
      mine: {
        turnover: toDecimal(turnover, BASE_SCALE),
        discount: discountAt(tiers, turnover),
        next: next ? { ...next, left: toDecimal(thresholdOf(next) - turnover, BASE_SCALE) } : null,
      },
    };
  },
} satisfies Handlers;
