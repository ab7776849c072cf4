import { setImmediate } from 'node:timers/promises';
import { repricer } from '#shared/rates/market';
import { pairKey } from '#shared/rates/pair-key';
import type { Direction } from '#shared/rates/schemas';
import type { Cached } from '../cached';
import { canBeServed } from '../catalogue/offered';
import type { Clock, Time } from '../clock';
import type { Database, Db } from '../db/database';
import type { Notice } from '../live/notices';
import type { Office } from '../office/office';
import { inCatalogueOrder } from './direction-store';
import { atMarket } from './market/prices';
import { hasGoneStale } from './pauses';
import { findDirection, isOpen, NO_RELIEF, presentOffer, type DirectionRow } from './prices';

/** The open directions as a guest sees them, by `pairKey`, in the order of their currencies. */
export type RateBook = ReadonlyMap<string, Direction>;

/** A rate book, and the office whose market prices it rests on. */
export interface PricedBook {
  book: RateBook;
  office: Office;
}

declare module '../office/service' {
  interface Service {
    rateBook: LiveRateBook;
  }
}

const PAGE_SIZE = 500;

interface Entry {
  row: DirectionRow;
  shown: Direction;
}

function entryOf(office: Office, row: DirectionRow): Entry {
  return { row, shown: presentOffer(office, row, NO_RELIEF) };
}

/** Brings the entries to the office's present market prices. Most need only what a client does for itself. */
function followMarket(office: Office, entries: Map<string, Entry>): void {
  const prices = Object.fromEntries(Array.from(office.market.values(), ({ asset, price }) => [asset, price]));
  const reprice = repricer(prices, (code) => office.currencies.get(code)?.asset);
  for (const [key, { row: before, shown }] of entries) {
    const row = atMarket(office, before);
    if (!row.followsMarket && !row.onPriceList) continue;
    entries.set(key, row.onPriceList || shown.tiers ? entryOf(office, row) : { row, shown: reprice(shown) });
  }
}

/** Reads and prices every direction, a page at a time. Other callers are served between the pages. */
async function readEntries(db: Db, office: Office): Promise<Map<string, Entry>> {
  const entries = new Map<DirectionRow, Entry>();
  const ordered = db.selectFrom('directions').selectAll().orderBy('from').orderBy('to').limit(PAGE_SIZE);
  for (let page = await ordered.execute(); ;) {
    for (const row of inCatalogueOrder(office, page))
      entries.set(row, entryOf(office, atMarket(office, row)));
    const last = page[PAGE_SIZE - 1];
    if (!last) break;
    await setImmediate();
    page = await ordered
      .where((eb) => eb(eb.refTuple('from', 'to'), '>', eb.tuple(last.from, last.to)))
      .execute();
  }
  return new Map(
    inCatalogueOrder(office, [...entries.keys()]).map((row) => [pairKey(row), entries.get(row) as Entry]),
  );
}

/**
 * Keeps the rate book in memory. After a notice that names one direction, only that row is read again;
 * after one about market prices, none is.
 */
export class LiveRateBook {
  private entries = new Map<string, Entry>();
  private reading: Promise<PricedBook> | undefined;
  /** What must be read before the next answer. */
  private outdated: Set<string> | 'all' | null = 'all';
  /** When the first of the open directions goes stale. */
  private freshUntil: Time | null = null;
  /** When the book was last judged. If the clock is put back from there, it is judged again. */
  private judgedAt: Time | null = null;

  constructor(
    private readonly database: Database,
    private readonly office: Cached<Office>,
    private readonly clock: Clock,
  ) {}

  async get(): Promise<RateBook> {
    return (await this.priced()).book;
  }

  priced(): Promise<PricedBook> {
    const age = { fetchedAt: this.judgedAt, freshUntil: this.freshUntil };
    if (!this.reading || this.outdated || hasGoneStale(age, this.clock())) {
      const outdated = this.outdated ?? new Set();
      this.outdated = null;
      this.freshUntil = null;
      // One reading at a time, so that an older one cannot finish last.
      this.reading = Promise.resolve(this.reading).then(
        (last) => this.read(outdated, last?.office),
        () => this.read('all'),
      );
      this.reading.catch(() => (this.outdated = 'all'));
    }
    return this.reading;
  }

  /** Every direction, open or not, in the book's order. */
  async rows(): Promise<DirectionRow[]> {
    await this.get();
    return Array.from(this.entries.values(), ({ row }) => row);
  }

  hear({ topic, key }: Notice): void {
    if (topic === 'market') this.outdated ??= new Set();
    if (topic !== 'rates' && topic !== 'catalogue') return;
    const whole = topic === 'catalogue' || key === undefined || this.outdated === 'all';
    this.outdated = whole ? 'all' : new Set(this.outdated).add(key);
  }

  private async read(outdated: Set<string> | 'all', last?: Office): Promise<PricedBook> {
    const office = await this.office.get();
    // A new direction has to find its place in the order.
    if (outdated === 'all' || [...outdated].some((key) => !this.entries.has(key))) {
      this.entries = await this.database.snapshot((db) => readEntries(db, office));
    } else {
      if (office !== last) followMarket(office, this.entries);
      for (const key of outdated) {
        const known = this.entries.get(key);
        const row = known && (await findDirection({ db: this.database.reader, office }, known.row));
        if (row) this.entries.set(key, entryOf(office, row));
        else this.entries.delete(key);
      }
    }
    return { book: this.openOnes(office), office };
  }

  private openOnes(office: Office): RateBook {
    const isServed = canBeServed(office);
    const now = this.clock();
    const book = new Map<string, Direction>();
    this.judgedAt = now;
    this.freshUntil = null;
    for (const [key, { row, shown }] of this.entries) {
      if (!isOpen(row, now) || !isServed(row)) continue;
      book.set(key, shown);
      if (row.freshUntil && (!this.freshUntil || row.freshUntil < this.freshUntil)) {
        this.freshUntil = row.freshUntil;
      }
    }
    return book;
  }
}
