import { dividedBy, roundDown, times, whole, type Fraction } from '#shared/money/fraction';
import { minorRate } from '#shared/rates/pricing';
import { working } from '../catalogue/archived';
import { currencyOf } from '../catalogue/currencies';
import type { CurrencyRow, Office } from '../office/office';
import type { View } from '../office/transact';
import { minorBookRate } from '../rates/valuation';
import { conflict } from '../refusal';

/**
 * The ledger knows only currencies, so referral balances are kept in one of them: the base asset on
 * a rail that a transfer can go by, if the office has one. The first reward fixes it for good.
 */
export async function rewardCurrency({ db, office }: View): Promise<CurrencyRow> {
  const booked = await db
    .selectFrom('balances')
    .select('currency')
    .where('account', '=', 'referrers')
    .executeTakeFirst();
  if (booked) return currencyOf(office, booked.currency);
  const all = [...office.currencies.values()];
  const transferable = all.filter(({ kind }) => kind !== 'cash');
  const currency =
    transferable.find(({ asset }) => asset === office.settings.baseCurrency) ?? transferable[0] ?? all[0];
  if (currency) return currency;
  throw conflict('no_currencies', {
    ru: 'В обменнике пока нет валют',
    en: 'The office has no currencies yet',
  });
}

/** The same asset on every rail that a transfer can go by. */
export function payoutCurrencies(office: Office, { asset }: CurrencyRow): CurrencyRow[] {
  return working(office.currencies.values()).filter(
    (currency) => currency.asset === asset && currency.kind !== 'cash',
  );
}

/** A value in the base currency, in minor units of `currency` at its book rate. */
export function fromBase(currency: CurrencyRow, value: Fraction): bigint {
  return roundDown(dividedBy(value, minorBookRate(currency)));
}

/** An amount of one asset on another of its rails, which may count fewer decimals. */
export function onRail(amount: bigint, from: CurrencyRow, to: CurrencyRow): bigint {
  return roundDown(times(whole(amount), minorRate({ from, to, rate: { in: '1', out: '1' } })), to.step);
}
