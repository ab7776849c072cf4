/* The journal in hledger's format: https://hledger.org/hledger.html#journal */
import { BASE_SCALE, toDecimal, type Decimal } from '#shared/money/amount';
import { placeTitle } from '#shared/reports/names';
import { addDays, type Period } from '#shared/reports/period';
import { currencyOf } from '../catalogue/currencies';
import type { Leg } from '../ledger/post';
import { bookDay, type Office } from '../office/office';
import { Books } from '../reports/books/books';
import { closingPrice } from '../reports/books/prices';
import type { Pocket } from '../reports/books/totals';
import { inSheetOrder, placeOf } from '../reports/places';
import type { TaskView } from '../tasks/task';
import { chartName } from './chart';
import { transactionsOf, type NamedTransaction } from './transactions';
import { entryName, subjectName } from './words';

/** A line break would start a new directive, and a semicolon a comment, in which hledger reads tags. */
const inert = (text: string): string => text.replace(/[\p{Cc}\s]+/gu, ' ').replaceAll(';', ',');

/** One with a digit in it must be quoted. */
const commodity = (asset: string): string => (/\d/.test(asset) ? `"${asset}"` : asset);

function posting(office: Office, name: string, { amount, currency }: Omit<Leg, 'account'>): string {
  const { asset, scale } = currencyOf(office, currency);
  return `    ${name.padEnd(36)}  ${toDecimal(amount, scale).padStart(18)} ${commodity(asset)}`;
}

/** They fix the decimal mark, and show an asset with the decimals of its finest rail. */
function commodities(office: Office): string[] {
  const scales = new Map([[office.settings.baseCurrency, BASE_SCALE]]);
  for (const { asset, scale } of office.currencies.values())
    scales.set(asset, Math.max(scale, scales.get(asset) ?? 0));
  return [...scales].map(([asset, scale]) => `commodity 1000.${'0'.repeat(scale)} ${commodity(asset)}`);
}

function legend(office: Office, pockets: Pocket[]): string[] {
  return inSheetOrder(pockets).map(([account, currency]) => {
    const title = placeTitle(placeOf(office, [account, currency]), 'en');
    return `; ${chartName({ account, currency }).padEnd(36)}  ${inert(title)}`;
  });
}

function opening(office: Office, day: string, balances: Leg[]): string[] {
  return [
    `${day} Opening balances`,
    ...balances.map((leg) => posting(office, chartName(leg), leg)),
    '    equity:opening',
  ];
}

function entry(office: Office, transaction: NamedTransaction): string[] {
  const { id, day, kind, reverses, subject, note, legs } = transaction;
  const what = [entryName(kind, 'en'), subjectName(subject, 'en'), reverses && `reversal of ${reverses}`];
  return [
    inert(`${day} (${id}) ${what.filter(Boolean).join(', ')}${note ? ` | ${note}` : ''}`),
    ...legs.map((leg) => posting(office, chartName(leg, transaction), leg)),
  ];
}

/** The days of the period on which a price may have moved. */
async function pricedDays({ db, office, now }: TaskView, { from, to }: Period): Promise<string[]> {
  const rows = await db
    .selectFrom('marketHistory')
    .select('day')
    .distinct()
    .where('day', '>=', from)
    .where('day', '<=', to)
    .execute();
  return [...rows.map(({ day }) => day), bookDay(office, now)].filter((day) => day >= from && day <= to);
}

/** `booked` are the period's days that have entries. hledger knows one price a day, and is given the last. */
export async function writeHledger(view: TaskView, period: Period, booked: string[]): Promise<void> {
  const { office } = view;
  const base = office.settings.baseCurrency;
  const write = (...blocks: string[][]): void =>
    view.write(Buffer.from(blocks.map((lines) => (lines[0] ? `${lines.join('\n')}\n\n` : '')).join('')));

  const books = await Books.open(view);
  const pockets = (await books.closing(period.to)).balances.rows.map(({ key }) => key);
  const assets = new Set(pockets.map(([, currency]) => currencyOf(office, currency).asset));
  assets.delete(base);
  const prices = new Map<string, Decimal>();
  async function newPrices(day: string): Promise<string[]> {
    const lines: string[] = [];
    for (const asset of assets) {
      const price = await closingPrice(view, asset, day);
      if (price !== prices.get(asset)) lines.push(`P ${day} ${commodity(asset)} ${price} ${commodity(base)}`);
      prices.set(asset, price);
    }
    return lines;
  }

  write([`; The journal from ${period.from} to ${period.to}`], commodities(office), legend(office, pockets));
  const eve = addDays(period.from, -1);
  const balances = (await books.closing(eve)).balances.rows
    .map(({ key: [account, currency], sums: { amount } }) => ({ account, currency, amount }))
    .filter(({ amount }) => amount !== 0n);
  if (balances.length > 0) write(await newPrices(eve), opening(office, eve, balances));

  const days = [...new Set([...booked, ...(await pricedDays(view, period))])].toSorted();
  for (const [done, day] of days.entries()) {
    view.progress.report(done, days.length);
    write(await newPrices(day));
    for await (const page of transactionsOf(view, day)) write(...page.map((one) => entry(office, one)));
  }
}
