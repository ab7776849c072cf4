import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { pairKey, type Direction, type Pair } from '#shared/rates/schemas';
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

/** Keeps the rate book in memory. After a notice that names one direction, only that row is read again. */
export class LiveRateBook {
  private entries = new Map<string, Entry>();
  private book: Promise<RateBook> = Promise.resolve(new Map());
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

  get(): Promise<RateBook> {
    const age = { fetchedAt: this.judgedAt, freshUntil: this.freshUntil };
    if (this.outdated || hasGoneStale(age, this.clock())) {
      const outdated = this.outdated ?? new Set();
      this.outdated = null;
      this.freshUntil = null;
      // One reading at a time, so that an older one cannot finish last.
      this.book = this.book.then(
        () => this.read(outdated),
        () => this.read('all'),
      );
      this.book.catch(() => (this.outdated = 'all'));
    }
    return this.book;
  }

  /** Every direction, open or not, in the book's order. */
  async rows(): Promise<DirectionRow[]> {
    await this.get();
    return Array.from(this.entries.values(), ({ row }) => row);
  }

  hear({ topic, key }: Notice): void {
    if (topic !== 'rates' && topic !== 'catalogue' && topic !== 'market') return;
    const whole = topic === 'catalogue' || key === undefined || this.outdated === 'all';
    this.outdated = whole ? 'all' : new Set(this.outdated).add(key);
  }

  private async read(outdated: Set<string> | 'all'): Promise<RateBook> {
    const office = await this.office.get();
    // A new direction has to find its place in the order.
    if (outdated === 'all' || [...outdated].some((key) => !this.entries.has(key))) {
      this.entries = await this.database.snapshot((db) => readEntries(db, office));
    } else {
      for (const key of outdated) {
        const known = this.entries.get(key);
        const row = known && (await findDirection({ db: this.database.reader, office }, known.row));
        if (row) this.entries.set(key, entryOf(office, row));
        else this.entries.delete(key);
      }
    }
    return this.openOnes(office);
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

export function changesBetween(before: RateBook, after: RateBook): { changed: Direction[]; removed: Pair[] } {
  return {
    changed: [...after]
      .filter(([key, now]) => !isDeepStrictEqual(before.get(key), now))
      .map(([, now]) => now),
    removed: [...before].filter(([key]) => !after.has(key)).map(([, { from, to }]) => ({ from, to })),
  };
}
