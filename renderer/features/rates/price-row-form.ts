import Big from 'big.js';
import { decimalsOf, trimmed, type Decimal } from '#shared/money/amount';
import { readAmount } from '#shared/money/read-amount';
import { followed, movedTo, shifted, spelled, type BuyAndSell } from '#shared/rates/price-list';
import { MAX_PRICE_DECIMALS, type Follow, type PriceTier } from '#shared/rates/price-list-calls';
import type { ListSide } from '#shared/rates/schemas';
import { language } from '../../i18n/language';
import { faultsOf, sides, type Line, type Setting } from './price-line';
import { p } from './price-texts';

/** A row's settings as its dialog holds them. `buyAway` and `sellAway` are the text of a distance from the main list. */
export interface RowValues extends Omit<Setting, 'follow' | 'distance'> {
  unit: Follow['unit'];
  below: Decimal;
  above: Decimal;
  buyAway: string;
  sellAway: string;
}

export type RowProblems = Partial<Record<keyof RowValues, string>>;

function signedText(amount: Decimal = '0'): string {
  const text = language() === 'ru' ? trimmed(amount).replace('.', ',') : trimmed(amount);
  return new Big(amount).gt(0) ? `+${text}` : text;
}

function readSigned(text: string): Decimal | undefined {
  const [, sign = '', digits = ''] = /^\s*([+−\p{Pd}]?)(.*)$/u.exec(text) ?? [];
  const reading = readAmount(digits, { scale: MAX_PRICE_DECIMALS, decimalComma: language() === 'ru' });
  if (!reading.ok) return undefined;
  return sign === '' || sign === '+' || reading.amount === '0' ? reading.amount : `-${reading.amount}`;
}

export function valuesOf({ follow, distance, ...setting }: Setting): RowValues {
  return {
    ...setting,
    unit: follow?.unit ?? 'percent',
    below: follow?.buy ?? '',
    above: follow?.sell ?? '',
    buyAway: signedText(distance?.buy),
    sellAway: signedText(distance?.sell),
  };
}

/** The same prices for another number of units, with as many more decimals as that takes. */
export function inUnit(values: RowValues, per: Decimal): RowValues {
  const scaled = (price: Decimal): Decimal =>
    price && new Big(price).times(per).div(values.per).round(MAX_PRICE_DECIMALS).toFixed();
  const both = <T extends BuyAndSell>(prices: T): T => ({
    ...prices,
    buy: scaled(prices.buy),
    sell: scaled(prices.sell),
  });
  const next = { ...both(values), per, tiers: values.tiers.map(both) };
  const decimals = Math.max(
    values.decimals,
    ...[next, ...next.tiers].flatMap((one) => sides.map((side) => decimalsOf(one[side]))),
  );
  const away = values.unit === 'amount' && { below: scaled(values.below), above: scaled(values.above) };
  return { ...next, ...away, decimals };
}

/** The values with the prices that the feed gives now. Tiers are typed against these. */
export function atFeed(values: RowValues, line: Line): RowValues {
  const { manner, unit, below, above, per, decimals, buy, sell } = values;
  if (manner !== 'feed' || !below || !above) return values;
  const prices = followed(
    new Big(line.market).times(per).toFixed(),
    { unit, buy: below, sell: above },
    decimals,
  );
  const canMove = buy && sell && values.tiers.every((tier) => tier.buy && tier.sell);
  return { ...values, ...prices, tiers: canMove ? movedTo(values, prices).tiers : values.tiers };
}

function tierProblem(prices: BuyAndSell, tiers: readonly PriceTier[]): string | undefined {
  if (tiers.some(({ from, buy, sell }) => !from || !buy || !sell || new Big(from).eq(0)))
    return p.tierIncomplete;
  let before = { ...prices, from: '0' };
  for (const tier of tiers.toSorted((one, other) => new Big(one.from).cmp(other.from))) {
    if (new Big(tier.from).eq(before.from)) return p.tierRepeated(tier.from);
    if (new Big(tier.buy).lt(before.buy) || new Big(tier.sell).gt(before.sell)) return p.tierWorse(tier.from);
    if (new Big(tier.sell).lt(tier.buy)) return p.tierCrossed(tier.from);
    before = tier;
  }
  return undefined;
}

function ownSetting(values: RowValues): { setting?: Setting; problems: RowProblems } {
  const { manner, per, decimals, unit, below, above } = values;
  if (manner === 'feed' && (!below || !above))
    return { problems: { [below ? 'above' : 'below']: p.needDistance } };
  const faults = faultsOf(values);
  if (faults.buy ?? faults.sell) return { problems: manner === 'feed' ? { below: p.tooFar } : faults };
  const tooFine = (prices: BuyAndSell): ListSide | undefined =>
    sides.find((side) => decimalsOf(prices[side]) > decimals);
  const field = tooFine(values) ?? (values.tiers.some(tooFine) && 'tiers');
  if (field) return { problems: { [field]: p.tooFine(decimals) } };
  const tiers = tierProblem(values, values.tiers);
  if (tiers) return { problems: { tiers } };
  const both = ({ buy, sell }: BuyAndSell): BuyAndSell => ({
    buy: spelled(buy, decimals),
    sell: spelled(sell, decimals),
  });
  const sorted = values.tiers.toSorted((one, other) => new Big(one.from).cmp(other.from));
  const follow = manner === 'feed' ? { unit, buy: below, sell: above } : null;
  const prices = {
    per,
    decimals,
    ...both(values),
    tiers: sorted.map((tier) => ({ from: tier.from, ...both(tier) })),
  };
  return { setting: { ...prices, manner, follow, distance: null }, problems: {} };
}

/** The setting that the values stand for, or what is wrong with them. `main` is the row in the main list. */
export function settingOf(values: RowValues, main: Setting): { setting?: Setting; problems: RowProblems } {
  const { manner } = values;
  const plain = { ...main, manner, follow: null, distance: null };
  if (manner === 'off' || manner === 'main') return { setting: plain, problems: {} };
  if (manner !== 'distance') return ownSetting(values);
  const [buy, sell] = [readSigned(values.buyAway), readSigned(values.sellAway)];
  if (!buy || !sell) return { problems: { [buy ? 'sellAway' : 'buyAway']: p.signedDigits } };
  const setting = { ...shifted(plain, { buy, sell }), distance: { buy, sell } };
  const faults = faultsOf(setting);
  return (faults.buy ?? faults.sell)
    ? { problems: { buyAway: faults.buy, sellAway: faults.sell } }
    : { setting, problems: {} };
}
