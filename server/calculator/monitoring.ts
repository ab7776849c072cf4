import Big from 'big.js';
import type { FileReply } from '#shared/api/file';
import { trimmed, type Decimal } from '#shared/money/amount';
import { inBranch } from '#shared/rates/pricing';
import type { Direction, Reserve } from '#shared/rates/schemas';
import { currencyOf } from '../catalogue/currencies';
import { offeredBranches } from '../catalogue/offered';
import { leastCheckedAmounts } from '../gate/thresholds';
import { readReserves } from '../ledger/reserves';
import type { Office } from '../office/office';
import type { View } from '../office/transact';
import { hoursAt } from '../rates/opening-hours';
import type { RateBook } from '../rates/rate-book';

interface Context {
  office: Office;
  reserves: ReadonlyMap<string, Reserve>;
  /** By currency: the least amount given that leads to an identity check. */
  checkedFrom: ReadonlyMap<string, Decimal>;
  format: Format;
}

type Elements = Record<string, string>;

/** What an item says after its rate and reserve. */
interface Terms {
  min: Decimal;
  max: Decimal;
  /** Empty where there is none. */
  fee: Decimal;
  feeAsset: string;
  marks: string[];
}

type Format = (terms: Terms) => Elements;

const classic: Format = ({ min, max, fee, feeAsset, marks }) => ({
  minamount: min,
  maxamount: max,
  tofee: fee && `${fee} ${feeAsset}`,
  param: marks.join(', '),
});

/** Version 1.1 has bare numbers, and an element for each mark. */
const newer: Format = ({ min, max, fee, marks }) => ({
  frommin: min,
  frommax: max,
  tofee: fee,
  ...Object.fromEntries(marks.map((mark) => [mark, 'true'])),
});

interface Place {
  branchId: number | null;
  available: Decimal;
}

/**
 * Where each city's customers are served. A direction without cash has no city, nor has a branch without a code.
 * A claim draws on one branch, so a city has the price and the reserve of its richest.
 */
function placesByCity(office: Office, { from, to }: Direction, reserve?: Reserve): Map<string, Place> {
  const inCash = [from, to].some((code) => currencyOf(office, code).kind === 'cash');
  const cities = new Map<string, Place>();
  for (const branchId of inCash ? offeredBranches(office).map(({ id }) => id) : [null]) {
    const city = (branchId && office.settings.exportCodes.cities[branchId]) || '';
    const { available = '0' } =
      reserve?.branches?.find((branch) => branch.branchId === branchId) ?? reserve ?? {};
    const richest = cities.get(city);
    if (!richest || new Big(available).gt(richest.available)) cities.set(city, { branchId, available });
  }
  return cities;
}

/** Every value is a number or a code of Latin letters and digits, so none needs escaping. */
function itemsOf({ office, reserves, checkedFrom, format }: Context, direction: Direction): string[] {
  const codeOf = (code: string): string => office.settings.exportCodes.currencies[code] ?? code;
  const checked = checkedFrom.get(direction.from);
  const verifying = checked !== undefined && new Big(direction.max).gte(checked);
  const terms = format({
    min: trimmed(direction.min),
    max: trimmed(direction.max),
    fee: new Big(direction.fee).gt(0) ? trimmed(direction.fee) : '',
    feeAsset: currencyOf(office, direction.to).asset,
    // A cashier makes every payout.
    marks: verifying ? ['manual', 'verifying'] : ['manual'],
  });
  return Array.from(
    placesByCity(office, direction, reserves.get(direction.to)),
    ([city, { branchId, available }]) => {
      const rate = inBranch(direction, branchId);
      const elements = {
        from: codeOf(direction.from),
        to: codeOf(direction.to),
        in: trimmed(rate.in),
        out: trimmed(rate.out),
        amount: new Big(available).gt(0) ? trimmed(available) : '0',
        ...terms,
        city,
      };
      const tags = Object.entries(elements).map(([tag, value]) => value && `<${tag}>${value}</${tag}>`);
      return `<item>${tags.join('')}</item>`;
    },
  );
}

/** The calculator's own directions and reserves. Monitors ask that an office which takes no claims list none. */
export async function monitoringFile(view: View, book: RateBook, version: string): Promise<FileReply> {
  const { office } = view;
  const closed = office.settings.maintenance || hoursAt(view).resumesAt;
  const context: Context = {
    office,
    reserves: new Map((await readReserves(view, 'public')).map((reserve) => [reserve.currency, reserve])),
    checkedFrom: new Map(
      (await leastCheckedAmounts(view, null)).map(({ currency, give }) => [currency, give]),
    ),
    format: version === '1.1' ? newer : classic,
  };
  const items = closed ? [] : [...book.values()].flatMap((direction) => itemsOf(context, direction));
  const lines = ['<?xml version="1.0" encoding="UTF-8"?>', '<rates>', ...items, '</rates>', ''];
  return { name: 'rates.xml', type: 'application/xml; charset=utf-8', bytes: Buffer.from(lines.join('\n')) };
}
