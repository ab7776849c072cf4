import Big from 'big.js';
import { decimalsOf, trimmed, type Decimal } from '#shared/money/amount';
import { readAmount } from '#shared/money/read-amount';
import { movedTo, spelled, type Prices } from '#shared/rates/price-list';
import {
  MAX_PRICE_DECIMALS,
  NO_ROW,
  type Distance,
  type Follow,
  type PriceList,
  type PriceRow,
  type PriceRowInput,
} from '#shared/rates/price-list-calls';
import type { ListSide } from '#shared/rates/schemas';
import { USUAL_DECIMALS, usualUnit } from '#shared/rates/spelling';
import { common } from '../../i18n/common';
import { language, localize } from '../../i18n/language';
import { p } from './price-texts';

export const sides = ['buy', 'sell'] as const;

/** Where a row's prices come from. `off` is the main list's alone; `main` and `distance` are a branch's. */
export type Manner = 'typed' | 'feed' | 'off' | 'main' | 'distance';

/** All that a manager sets in a row. One that was never listed has empty prices. */
export interface Setting extends Prices {
  manner: Manner;
  follow: Follow | null;
  distance: Distance | null;
}

/** A currency's line on the screen, as the service has it. */
export interface Line extends Pick<PriceRow, 'asset' | 'revision' | 'hasFeed' | 'pause' | 'apart'> {
  stored: Setting;
  /** The market price of one unit. */
  market: Decimal;
}

/** What has been done to a line and not saved. */
export interface Edit {
  /** The line's revision when the editing began. */
  revision: string;
  setting?: Setting;
  /** The cells' text. An empty one leaves its price. */
  typed: Partial<Record<ListSide, string>>;
}

export type Faults = Partial<Record<ListSide, string>>;

function mannerOf({ inherited, distance, follow }: PriceRow): Manner {
  if (inherited) return 'main';
  if (distance) return 'distance';
  return follow ? 'feed' : 'typed';
}

export function linesOf({ rows, unlisted }: PriceList): Line[] {
  const listed = rows.map((row): Line => {
    const { per, decimals, buy, sell, tiers, follow, distance } = row;
    const stored = { manner: mannerOf(row), per, decimals, buy, sell, tiers, follow, distance };
    return { ...row, stored, market: new Big(row.market).div(per).toFixed() };
  });
  const blank = { decimals: USUAL_DECIMALS, buy: '', sell: '', tiers: [], follow: null, distance: null };
  const others = unlisted.map((one): Line => {
    const stored = { ...blank, manner: 'off' as const, per: usualUnit(one.market) };
    return { ...one, stored, revision: NO_ROW, pause: null, apart: [] };
  });
  return [...listed, ...others];
}

/** The row at other prices. Its tiers move with them, and a row kept at a distance stays so, at a new one. */
function repriced(setting: Setting, prices: Record<ListSide, Decimal>): Setting {
  const decimals = Math.max(setting.decimals, ...sides.map((side) => decimalsOf(prices[side])));
  const [buy = '', sell = ''] = sides.map((side) => prices[side] && spelled(prices[side], decimals));
  const moved = setting.buy ? movedTo(setting, { buy, sell }) : { ...setting, buy, sell, decimals };
  const { distance } = setting;
  if (setting.manner !== 'distance' || !distance) return { ...moved, manner: 'typed', follow: null };
  const away = (side: ListSide): Decimal =>
    new Big(moved[side]).minus(setting[side]).plus(distance[side]).toFixed();
  return { ...moved, distance: { buy: away('buy'), sell: away('sell') } };
}

/** The row as saving would leave it, and the cells that cannot be read. */
export function applyEdit({ stored }: Line, edit: Edit | undefined): { wanted: Setting; unreadable: Faults } {
  const setting = edit?.setting ?? stored;
  const prices = { buy: setting.buy, sell: setting.sell };
  const unreadable: Faults = {};
  for (const side of sides) {
    const rules = { scale: MAX_PRICE_DECIMALS, decimalComma: language() === 'ru' };
    const reading = readAmount(edit?.typed[side] ?? '', rules);
    if (reading.ok) prices[side] = reading.amount;
    else if (reading.reason === 'format') unreadable[side] = p.digitsOnly;
    else if (reading.reason !== 'empty') unreadable[side] = localize(reading.message);
  }
  const isSame = sides.every((side) => samePrice(prices[side], setting[side]));
  return { wanted: isSame ? setting : repriced(setting, prices), unreadable };
}

export function samePrice(one: Decimal, other: Decimal): boolean {
  return one && other ? trimmed(one) === trimmed(other) : one === other;
}

/** What is wrong with a pair of prices that are both meant. */
export function faultsOf(prices: Record<ListSide, Decimal>): Faults {
  const faults: Faults = {};
  for (const side of sides) {
    if (!prices[side]) faults[side] = p.bothPrices;
    else if (new Big(prices[side]).lte(0)) faults[side] = common.aboveZero;
  }
  if (faults.buy ?? faults.sell) return faults;
  return new Big(prices.sell).lt(prices.buy) ? { sell: p.sellBelowBuy } : {};
}

/** The lowest price at which the row sells, if that is below `cost`, which is for as many units as the row's prices. */
export function sellingBelow({ manner, sell, tiers }: Setting, cost: Decimal): Decimal | undefined {
  if (manner === 'off' || !sell) return undefined;
  const [lowest] = [sell, ...tiers.map((tier) => tier.sell)].toSorted((one, other) =>
    new Big(one).cmp(other),
  );
  return lowest && new Big(lowest).lt(cost) ? lowest : undefined;
}

/** What is sent for a row, or null for one that is taken off. */
export function requestOf(asset: string, setting: Setting): PriceRowInput | null {
  const { manner, per, decimals, buy, sell, tiers, follow, distance } = setting;
  if (manner === 'off' || manner === 'main') return null;
  if (manner === 'distance') return { asset, per, tiers: [], distance };
  return { asset, per, decimals, buy, sell, tiers, follow: manner === 'feed' ? follow : null };
}

/** Whether saving one setting would leave the other. `92.50` and `92.5` are one price. */
export function sameSetting(one: Setting, other: Setting): boolean {
  const [first, second] = [one, other].map((setting) =>
    JSON.stringify(requestOf('', setting), (_name, value: unknown) =>
      typeof value === 'string' && /^-?\d/.test(value) ? trimmed(value) : value,
    ),
  );
  return first === second;
}
