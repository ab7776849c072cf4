import Big from 'big.js';
import type { FileReply } from '#shared/api/file';
import { trimmed, type Decimal } from '#shared/money/amount';
import type { Direction, Reserve } from '#shared/rates/schemas';
import { currencyOf } from '../catalogue/currencies';
import { readReserves } from '../ledger/reserves';
import type { Office } from '../office/office';
import type { View } from '../office/transact';
import { hoursAt } from '../rates/opening-hours';
import type { RateBook } from '../rates/rate-book';
import { leastCheckedAmounts } from '../verification/thresholds';

interface Context {
  office: Office;
  reserves: ReadonlyMap<string, Reserve>;
  /** By currency: the least amount given that leads to an identity check. */
  checkedFrom: ReadonlyMap<string, Decimal>;
  /** What this version of the format calls the limits. */
  limits: [min: string, max: string];
}

/**
 * What can be paid out, by city. A direction without cash has no city, nor has a branch without a code.
 * A claim draws on one branch, so a city's reserve is that of its richest.
 */
function reservesByCity(office: Office, { from, to }: Direction, reserve?: Reserve): Map<string, Decimal> {
  const inCash = [from, to].some((code) => currencyOf(office, code).kind === 'cash');
  const places = inCash ? office.branches.map(({ id }) => id) : [null];
  const cities = new Map<string, Decimal>();
  for (const id of places) {
    const city = (id && office.settings.exportCodes.cities[id]) || '';
    const available =
      (reserve?.branches?.find(({ branchId }) => branchId === id) ?? reserve)?.available ?? '0';
    const most = cities.get(city) ?? '0';
    cities.set(city, new Big(available).gt(most) ? trimmed(available) : most);
  }
  return cities;
}

/** Every value is a number or a code of Latin letters and digits, so none needs escaping. */
function itemsOf({ office, reserves, checkedFrom, limits }: Context, direction: Direction): string[] {
  const codeOf = (code: string): string => office.settings.exportCodes.currencies[code] ?? code;
  const checked = checkedFrom.get(direction.from);
  const verifying = checked !== undefined && new Big(direction.max).gte(checked);
  return Array.from(reservesByCity(office, direction, reserves.get(direction.to)), ([city, amount]) => {
    const elements = {
      from: codeOf(direction.from),
      to: codeOf(direction.to),
      in: trimmed(direction.in),
      out: trimmed(direction.out),
      amount,
      [limits[0]]: trimmed(direction.min),
      [limits[1]]: trimmed(direction.max),
      tofee: trimmed(direction.fee),
      // A cashier makes every payout.
      param: verifying ? 'manual, verifying' : 'manual',
      city,
    };
    const tags = Object.entries(elements).map(([tag, value]) => value && `<${tag}>${value}</${tag}>`);
    return `<item>${tags.join('')}</item>`;
  });
}

/** The calculator's own directions and reserves. Monitors ask that an office which takes no claims list none. */
export async function monitoringFile(view: View, book: RateBook, version: string): Promise<FileReply> {
  const { office } = view;
  const closed = office.settings.maintenance || hoursAt(view).resumesAt;
  const context: Context = {
    office,
    reserves: new Map((await readReserves(view)).map((reserve) => [reserve.currency, reserve])),
    checkedFrom: new Map(
      (await leastCheckedAmounts(view, null)).map(({ currency, give }) => [currency, give]),
    ),
    limits: version === '1.1' ? ['frommin', 'frommax'] : ['minamount', 'maxamount'],
  };
  const items = closed ? [] : [...book.values()].flatMap((direction) => itemsOf(context, direction));
  const lines = ['<?xml version="1.0" encoding="UTF-8"?>', '<rates>', ...items, '</rates>', ''];
  return { name: 'rates.xml', type: 'application/xml; charset=utf-8', bytes: Buffer.from(lines.join('\n')) };
}
