import Big from 'big.js';
import { toDecimal } from '#shared/money/amount';
import { pairKey } from '#shared/rates/pair-key';
import { sameRate } from '#shared/rates/pricing';
import type { Pair } from '#shared/rates/schemas';
import { currencyOf } from '../../catalogue/currencies';
import type { Office } from '../../office/office';
import { opposite } from '../direction-store';
import { pricesIn, sideOf } from '../price-list/rows';
import { NO_RELIEF, priceOf, type DirectionRow } from '../prices';
import { priceOfRate } from '../sheet/plan-prices';
import type { PriceLine, RateSheet, SheetLine } from '../sheet/sheet';
import type { Meanings } from './meanings';
import type { Notes } from './notes';
import type { Terms } from './terms';

const ROUND_UNITS = /^10{0,6}$/;

/** One pair's terms in each city that the file lists it for. */
type Cities = [Terms, ...Terms[]];

export function nameOf({ from, to }: Pair): string {
  return `${from} → ${to}`;
}

function leastPaying(all: Cities): Terms {
  return all.reduce((least, each) =>
    new Big(each.out).times(least.in).lt(new Big(least.out).times(each.in)) ? each : least,
  );
}

/** Turns a file's terms into lines for the directions and for the price list, which is where a city's own prices can be kept. */
export class LineMaker {
  private readonly pairs = new Map<string, Cities>();
  private readonly prices = new Map<string, PriceLine>();

  constructor(
    private readonly office: Office,
    private readonly standing: ReadonlyMap<string, DirectionRow>,
    private readonly meanings: Meanings,
    private readonly notes: Notes,
  ) {}

  add(terms: Terms): void {
    const fault = this.faultOf(terms);
    if (fault) return this.notes.add(fault, nameOf(terms));
    const cities = this.pairs.get(pairKey(terms));
    if (cities) cities.push(terms);
    else this.pairs.set(pairKey(terms), [terms]);
  }

  make(): Pick<RateSheet, 'lines' | 'prices'> {
    const lines = Array.from(this.pairs.values(), (all) => {
      const cities = this.nearest(all);
      return this.isListable(all[0]) ? this.listedLine(cities) : this.ownLine(cities);
    });
    return { lines, prices: [...this.prices.values()] };
  }

  private faultOf(terms: Terms): 'noMax' | 'crossedLimits' | undefined {
    const before = this.standing.get(pairKey(terms));
    const { scale } = currencyOf(this.office, terms.from);
    const min = terms.min ?? toDecimal(before?.min ?? 0n, scale);
    const max = terms.max ?? (before ? toDecimal(before.max, scale) : terms.covered);
    if (!max) return 'noMax';
    return new Big(max).lt(min) ? 'crossedLimits' : undefined;
  }

  /** Those for the office's own cities, or for none; failing that, all. */
  private nearest(all: Cities): Cities {
    const [first, ...others] = all.filter(({ city }) => !city || this.meanings.branchesIn(city).length > 0);
    return first ? [first, ...others] : all;
  }

  /** Whether the office already deals at this rate in that city. */
  private holds(terms: Terms): boolean {
    const direction = this.standing.get(pairKey(terms));
    if (!direction) return false;
    const branches = this.meanings.branchesIn(terms.city);
    const places = terms.city && branches.length > 0 ? branches : [null, ...branches];
    return places.some((id) => sameRate(priceOf(this.office, direction, NO_RELIEF, id).rate, terms));
  }

  /** Cash against the base currency's cash, with both its buying and its selling price known. */
  private isListable(pair: Pair): boolean {
    const sides = [pair.from, pair.to].map((code) => currencyOf(this.office, code));
    const inBase = sides.filter(({ asset }) => asset === this.office.settings.baseCurrency);
    if (inBase.length !== 1 || sides.some(({ kind }) => kind !== 'cash')) return false;
    const { asset } = sideOf(this.office, pair).listed;
    return this.pairs.has(pairKey(opposite(pair))) || pricesIn(this.office, asset, null) !== undefined;
  }

  /** The file's rate has the margin inside it. */
  private lineOf(terms: Terms, withRate: boolean): SheetLine {
    const { row, from, to, fee, min, max, covered } = terms;
    const rate = withRate && { in: terms.in, out: terms.out, margin: '0' };
    const isNew = !this.standing.has(pairKey(terms));
    return { row, from, to, ...rate, fee, min, max: max ?? (isNew ? covered : undefined), enabled: true };
  }

  private ownLine(cities: Cities): SheetLine {
    const terms = leastPaying(cities);
    const changes = !cities.every((each) => this.holds(each));
    if (changes && cities.some((each) => !sameRate(each, terms))) this.notes.add('oneRate', nameOf(terms));
    return this.lineOf(terms, changes);
  }

  /** The terms for the main list: those for no city, or else for the first branch's. */
  private leading(cities: Cities): Terms {
    const ofBranches = this.office.branches.flatMap(
      ({ id }) => cities.find(({ city }) => this.meanings.branchesIn(city).includes(id)) ?? [],
    );
    return cities.find(({ city }) => !city) ?? ofBranches[0] ?? leastPaying(cities);
  }

  private listedLine(cities: Cities): SheetLine {
    const lead = this.leading(cities);
    const { side, listed } = sideOf(this.office, lead);
    const { asset } = listed;
    const main = pricesIn(this.office, asset, null);
    // A new row is written whole, so it needs both sides even if only one has changed.
    const concerned = main ? [lead] : [...cities, ...(this.pairs.get(pairKey(opposite(lead))) ?? [])];
    const setsMain = !concerned.every((each) => this.holds(each));

    const set = (terms: Terms, branchId?: number): void => {
      const units = side === 'buy' ? terms.in : terms.out;
      const key = `${asset} ${branchId ?? ''}`;
      const per = main?.per ?? this.prices.get(`${asset} `)?.per ?? (ROUND_UNITS.test(units) ? units : '1');
      this.prices.set(key, {
        row: terms.row,
        asset,
        branchId,
        ...this.prices.get(key),
        per,
        [side]: priceOfRate(terms, side, per),
      });
    };
    if (setsMain) set(lead);
    for (const terms of cities.filter((each) => each.city && (setsMain || !this.holds(each))))
      for (const branchId of this.meanings.branchesIn(terms.city)) set(terms, branchId);
    // A row that does not change would leave a direction with a rate of its own as it is.
    const before = this.standing.get(pairKey(lead));
    return this.lineOf(lead, !before || (main !== undefined && !before.onPriceList && setsMain));
  }
}
