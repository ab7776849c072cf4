import { randomUUID } from 'node:crypto';
import type { Selectable } from 'kysely';
import { dayIn } from '#shared/desk/days';
import type { Decimal } from '#shared/money/amount';
import { addDays } from '#shared/reports/period';
import { defaultSettings, type Settings } from '#shared/settings/settings';
import type { Time } from '../clock';
import type { Db } from '../db/database';
import { countOf } from '../db/paging';
import type { Tables } from '../db/tables';
import { groupedBy } from '../grouped';
import type { Notice } from '../live/notices';
import { readFact, writeFact } from './facts';

export type CurrencyRow = Selectable<Tables['currencies']> & {
  /** Its asset's market price. */
  bookRate: Decimal;
};
export type MarketPriceRow = Selectable<Tables['marketPrices']>;
export type PriceListRow = Selectable<Tables['priceRows']>;
export type BranchRow = Selectable<Tables['branches']>;
export type TillRow = Selectable<Tables['tills']>;
export type MoneyAccountRow = Selectable<Tables['depositAccounts']>;

/** What nearly every request needs and few change. Whoever changes it sends a `settings`, `catalogue` or `market` notice. */
export interface Office {
  /** Changes with anything here. */
  stamp: string | undefined;
  /** Changes with anything but the market prices, which move by themselves. */
  revision: string | undefined;
  /** A restore has put some numbers out of use; see `numbers.ts`. */
  skipsNumbers: boolean;
  /** The last day of the last closed month. */
  closedThrough: string | undefined;
  settings: Settings;
  /** In the order in which customers see them. */
  currencies: ReadonlyMap<string, CurrencyRow>;
  /** By asset, in the order of the currencies. */
  market: ReadonlyMap<string, MarketPriceRow>;
  /** By asset: the main list's row and those of the branches. It changes with a `market` notice. */
  priceList: ReadonlyMap<string, readonly PriceListRow[]>;
  branches: readonly BranchRow[];
  tills: readonly TillRow[];
  moneyAccounts: readonly MoneyAccountRow[];
}

export function isFounded({ branches, currencies }: Office): boolean {
  return branches.length > 0 || currencies.size > 0;
}

export function changesOffice({ topic }: Notice): boolean {
  return topic === 'settings' || topic === 'catalogue' || topic === 'market';
}

const STAMP = 'stamp';
const REVISION = 'revision';
export const CLOSED_THROUGH = 'closedThrough';

export async function readOffice(db: Db): Promise<Office> {
  const stamp = await readFact(db, STAMP);
  const revision = await readFact(db, REVISION);
  const stored = await db.selectFrom('settings').selectAll().execute();
  const currencies = await db
    .selectFrom('currencies')
    .innerJoin('marketPrices', 'marketPrices.asset', 'currencies.asset')
    .selectAll('currencies')
    .select('price as bookRate')
    .orderBy('position')
    .orderBy('code')
    .execute();
  const prices = await db.selectFrom('marketPrices').selectAll().execute();
  const dealtIn = currencies.flatMap(({ asset }) => prices.find((price) => price.asset === asset) ?? []);
  const priceList = groupedBy(await db.selectFrom('priceRows').selectAll().execute(), ({ asset }) => asset);
  const changed = stored.map(({ name, value }): [string, unknown] => [name, JSON.parse(value)]);
  return {
    stamp,
    revision,
    skipsNumbers: (await countOf(db.selectFrom('installation').where('name', 'like', 'skipped:%'))) > 0,
    closedThrough: await readFact(db, CLOSED_THROUGH),
    settings: { ...defaultSettings, ...Object.fromEntries(changed) },
    currencies: new Map(currencies.map((currency) => [currency.code, currency])),
    market: new Map(dealtIn.map((price) => [price.asset, price])),
    priceList,
    branches: await db.selectFrom('branches').selectAll().orderBy('id').execute(),
    tills: await db.selectFrom('tills').selectAll().orderBy('id').execute(),
    moneyAccounts: await db.selectFrom('depositAccounts').selectAll().orderBy('id').execute(),
  };
}

/** `known`, unless a writer, here or on another instance, has changed the office since. */
export async function currentOffice(db: Db, known: Office | undefined): Promise<Office> {
  return known && known.stamp === (await readFact(db, STAMP)) ? known : readOffice(db);
}

export async function reviseOffice(db: Db, notices: Notice[]): Promise<Office> {
  const stamp = await writeFact(db, STAMP, randomUUID());
  if (notices.filter(changesOffice).some(({ topic }) => topic !== 'market'))
    await writeFact(db, REVISION, stamp);
  return readOffice(db);
}

/** The office's days are those of its first branch. */
export function officeZone({ branches }: Office): string {
  return branches[0]?.timeZone ?? 'UTC';
}

export function officeDay(office: Office, time: Time): string {
  return dayIn(time, officeZone(office));
}

/** The day that an entry or a price gets in the books: the office's own, unless a clock or a zone has put that in a closed month. */
export function bookDay(office: Office, time: Time): string {
  const day = officeDay(office, time);
  return office.closedThrough && day <= office.closedThrough ? addDays(office.closedThrough, 1) : day;
}
