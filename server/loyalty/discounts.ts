import { BASE_SCALE, toDecimal, type Decimal } from '#shared/money/amount';
import { recordsOfAccount } from '../customers/records';
import { discountAt, thresholdOf, turnoverIn } from '../customers/turnover';
import type { User } from '../http/caller';
import type { Handlers } from '../http/handler';
import type { View } from '../office/transact';
import { findMember } from './members';

type Account = Pick<User, 'id' | 'activated'>;

/** Until its address is confirmed, an account counts only its own claims, whatever staff have joined to it. */
async function turnoverOf(view: View, { id, activated }: Account): Promise<bigint> {
  if (!activated) return (await findMember(view.db, id))?.turnover ?? 0n;
  return turnoverIn(await recordsOfAccount(view, id));
}

export async function discountOf(view: View, account: Account): Promise<Decimal> {
  return discountAt(view, await turnoverOf(view, account));
}

export const discountHandlers = {
  'loyalty.discounts': async ({ view, caller: { user } }) => {
    const { tiers } = view.office.settings;
    if (!user) return { tiers, mine: null };
    const turnover = await turnoverOf(view, user);
    const next = tiers.find((tier) => thresholdOf(tier) > turnover);
    return {
      tiers,
      mine: {
        turnover: toDecimal(turnover, BASE_SCALE),
        discount: discountAt(view, turnover),
        next: next ? { ...next, left: toDecimal(thresholdOf(next) - turnover, BASE_SCALE) } : null,
      },
    };
  },
} satisfies Handlers;
