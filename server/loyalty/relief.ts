import Big from 'big.js';
import { lapsedStatuses } from '#shared/claims/status';
import { toDecimal, type Decimal } from '#shared/money/amount';
import { roundDown } from '#shared/money/fraction';
import { valueOf } from '#shared/rates/pricing';
import type { Pair } from '#shared/rates/schemas';
import type { ClaimRow } from '../claims/tables';
import type { Caller } from '../http/caller';
import type { View } from '../office/transact';
import { rateWithRelief } from '../rates/price-list/stored-price';
import { NO_RELIEF, priceOf, type Price } from '../rates/prices';
import { discountOf } from './discounts';
import { hasUseLeft, usablePromocode } from './promocodes';

/** `relief` is the share of the margin, in percent, that a customer is let off: the discount plus a promo code. */
type Relief = Pick<ClaimRow, 'relief' | 'discount' | 'promocode'>;

function together(discount: Decimal, promocodeValue: Decimal): Decimal {
  const both = new Big(discount).plus(promocodeValue);
  return both.gt(100) ? '100' : both.toFixed();
}

/** Refuses a promo code that cannot be used. A guest with no code costs no query. */
export async function reliefFor(
  view: View,
  { user }: Caller,
  wish: Pair & { promocode?: string | null; email?: string },
): Promise<Relief> {
  const discount = user ? await discountOf(view, user) : NO_RELIEF;
  if (!wish.promocode) return { relief: discount, discount, promocode: null };
  const customer = { userId: user?.id ?? null, email: wish.email ?? user?.email };
  const { code, value } = await usablePromocode(view, wish.promocode, wish, customer);
  return { relief: together(discount, value), discount, promocode: code };
}

/** How much more `give` brings at `price` than with the discount alone, in the to-currency. */
export function savingOf({ office }: View, price: Price, discount: Decimal, give: bigint): Decimal {
  const plain = priceOf(office, price.direction, discount, price.branchId);
  return toDecimal(roundDown(valueOf(price, give)) - roundDown(valueOf(plain, give)), price.to.scale);
}

/** The most that anyone can be let off, now or once a code starts or gets a use back. */
export async function fullestRelief({ db, now, office }: View): Promise<Decimal> {
  const live = await db
    .selectFrom('promocodes')
    .select('value')
    .distinct()
    .where('enabled', '=', true)
    .where((eb) => eb.or([eb('endsAt', 'is', null), eb('endsAt', '>', now)]))
    .execute();
  const best = live.reduce((most, { value }) => (new Big(value).gt(most) ? value : most), NO_RELIEF);
  return together(office.settings.tiers.at(-1)?.discount ?? NO_RELIEF, best);
}

/** What a late payment changes: if the code's last use has gone meanwhile, the claim is priced without it. */
export async function reliefOnReopening(view: View, claim: ClaimRow): Promise<Partial<ClaimRow>> {
  if (!lapsedStatuses.includes(claim.status) || claim.promocode === null || claim.promocodeLost) return {};
  if (await hasUseLeft(view, claim.promocode, claim)) return {};
  const rate = rateWithRelief(view.office, claim, claim.discount);
  return { promocodeLost: true, relief: claim.discount, rateIn: rate.in, rateOut: rate.out };
}
