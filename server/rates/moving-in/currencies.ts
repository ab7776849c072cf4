import Big from 'big.js';
import { describeCurrency, isoAssets, knownCurrencies } from '#shared/catalogue/known-currencies';
import { MAX_AMOUNT, MAX_SCALE, toDecimal, type Decimal } from '#shared/money/amount';
import { ratioOf } from '#shared/rates/market';
import type { Currency } from '#shared/rates/schemas';
import type { Office } from '../../office/office';
import type { NewCurrency } from '../sheet/sheet';
import type { Offer } from './offers';

const AMOUNT_DIGITS = String(MAX_AMOUNT).length - 1;
/** Coins whose codes end like a bank's in dollars. */
const DOLLAR_COINS = ['TUSD', 'BUSD', 'GUSD', 'FDUSD', 'PYUSD', 'RLUSD'];

/** Monitoring codes end with their currency, as in `QWRUB`, or start with their coin, as in `USDTPOLYGON`. */
function guess(code: string): Currency {
  const fiat =
    code.length > 4 && !DOLLAR_COINS.includes(code) && isoAssets.find((asset) => code.endsWith(asset));
  const account = fiat && describeCurrency(`WIRE${fiat}`);
  const names = { code, name: code, nameEn: code };
  if (account) return { ...account, ...names };
  const asset = /^(USDT|USDC|BTC|ETH(?!W))../.exec(code)?.[1] ?? code;
  return {
    ...names,
    asset,
    kind: 'crypto',
    scale: MAX_SCALE,
    step: toDecimal(1n, MAX_SCALE),
    requisite: 'text',
  };
}

/** A coin that is dealt in by the billion gets fewer decimals, so that its amounts fit the books. */
function fitted(currency: Currency, offers: readonly Offer[]): Currency {
  if (currency.kind !== 'crypto' || knownCurrencies.includes(currency)) return currency;
  const reserves = offers.flatMap(({ to, reserve }) => (to === currency.code && reserve) || []);
  const maxima = offers.flatMap(({ from, max }) => (from === currency.code && max?.value) || []);
  const digits = [...reserves, ...maxima].reduce((most, amount) => Math.max(most, amount.e + 1), 0);
  const scale = Math.max(0, Math.min(currency.scale, AMOUNT_DIGITS - digits));
  return { ...currency, scale, step: toDecimal(1n, scale) };
}

function median(prices: Big[]): Big | undefined {
  return prices.sort((a, b) => a.cmp(b))[Math.floor(prices.length / 2)];
}

/** Prices every asset that a chain of offers ties to a priced one: between what it is usually bought and sold for. */
function spread(
  prices: Map<string, Decimal>,
  offers: readonly Offer[],
  assetOf: (code: string) => string,
): void {
  for (let known = 0; known < prices.size;) {
    known = prices.size;
    const found = new Map<string, Record<'from' | 'to', Big[]>>();
    for (const offer of offers) {
      const [from, to] = [prices.get(assetOf(offer.from)), prices.get(assetOf(offer.to))];
      const other = from ?? to;
      if (!other || (from && to)) continue;
      const [side, own, others] = from
        ? (['to', offer.out, offer.in] as const)
        : (['from', offer.in, offer.out] as const);
      const sides = found.get(assetOf(offer[side])) ?? { from: [], to: [] };
      sides[side].push(others.times(other).div(own));
      found.set(assetOf(offer[side]), sides);
    }
    for (const [asset, sides] of found) {
      const [low, high = low] = [sides.from, sides.to].flatMap((each) => median(each) ?? []);
      const middle = low && high && ratioOf(low.plus(high).toFixed(), '2');
      if (middle && new Big(middle).gt(0)) prices.set(asset, middle);
    }
  }
}

/** The currencies that the offers name and the office lacks. One that no rate ties to the office's own cannot be valued, and is not among them. */
export function newCurrencies(
  office: Office,
  codes: readonly string[],
  offers: readonly Offer[],
): NewCurrency[] {
  const described = new Map(
    codes.map((code) => [code, fitted(describeCurrency(code) ?? guess(code), offers)]),
  );
  const assetOf = (code: string): string =>
    (described.get(code) ?? office.currencies.get(code))?.asset ?? code;

  // The file's own rates first: the office's prices may be from another day.
  const prices = new Map([[office.settings.baseCurrency, '1']]);
  spread(prices, offers, assetOf);
  for (const [asset, { price }] of office.market) prices.set(asset, price);
  spread(prices, offers, assetOf);

  return [...described.values()].flatMap((currency) => {
    const price = prices.get(currency.asset);
    return price ? { ...currency, price, unchecked: !describeCurrency(currency.code) } : [];
  });
}
