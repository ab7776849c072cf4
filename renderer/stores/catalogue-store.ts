import {
  action,
  compareStructural,
  computed,
  makeObservable,
  observable,
  observableRef,
  observableStruct,
} from 'mobx';
import type { LiveEvent } from '#shared/api/events';
import type { Decimal } from '#shared/money/amount';
import { repricer, type MovedPrices } from '#shared/rates/market';
import { pairKey } from '#shared/rates/pair-key';
import type { Branch, Currency, Direction, Pair, Reserve } from '#shared/rates/schemas';
import { spellPrice, type SpelledRate, type Spelling } from '#shared/rates/spelling';
import { call, onLive, onStale, type Failure, type Reply } from '../data/client';
import { Query } from '../data/query';
import { formatMoney, formatRate } from '../i18n/numbers';

/** The reply of calculator-init without its `pair`, which may carry an account's discount. */
type Snapshot = Omit<Reply<'/front-api/calculator/init'>, 'pair'>;

const CACHE_KEY = 'directions';

/**
 * What the office deals in, kept live. Each direction and reserve is observed by itself, so a push
 * redraws only what shows it. Pages inside the layout are drawn once this has loaded.
 */
export class CatalogueStore {
  currencies: readonly Currency[] = [];
  settings: Snapshot['settings'] | undefined = undefined;
  tech: Snapshot['tech'] | undefined = undefined;
  chat: Snapshot['chat'] | undefined = undefined;

  /** By `FROM/TO`, in the office's order. */
  readonly directions = observable.map<string, Direction>([], { deep: false });
  /** By currency code. Empty while they are unknown: an old figure may be more than is there, so none is cached. */
  readonly reserves = observable.map<string, Reserve>([], { deep: false });

  private readonly request = new Query<void>();
  /** Pushes that came while a snapshot was on its way, and may be newer than it. */
  private pushedMeanwhile: LiveEvent[] = [];

  constructor() {
    makeObservable<this, 'byCode' | 'targets' | 'adopt' | 'apply'>(this, {
      currencies: observableRef,
      settings: observableStruct,
      tech: observableStruct,
      chat: observableStruct,
      everyBranch: computed({ keepAlive: true }),
      byCode: computed({ keepAlive: true }),
      targets: computed({ keepAlive: true }),
      sources: computed({ keepAlive: true }),
      adopt: action,
      forgetReserves: action,
      apply: action,
    });
  }

  get loaded(): boolean {
    return this.settings !== undefined;
  }

  /** False during maintenance and outside opening hours. */
  get takesClaims(): boolean {
    return !this.tech?.maintenance && !this.tech?.resumesAt;
  }

  /** Why the last attempt to load failed. */
  get error(): Failure | undefined {
    return this.request.error;
  }

  /** For history: archived ones too. Customers are offered `settings.branches`. */
  get everyBranch(): readonly (Branch & { archived?: boolean })[] {
    const { branches = [], otherBranches = [] } = this.settings ?? {};
    return [...branches, ...otherBranches].sort((a, b) => a.id - b.id);
  }

  /** Those that staff work with, whether or not they have a till. */
  get branches(): readonly Branch[] {
    return this.everyBranch.filter(({ archived }) => !archived);
  }

  /** The currencies that a customer can give. */
  get sources(): readonly Currency[] {
    return this.currencies.filter(({ code }) => this.targets.has(code));
  }

  /** The links whose pages have something on them. */
  worthOpening<L extends { path: string }>(links: readonly L[]): L[] {
    return links.filter(({ path }) => !this.settings?.emptyPages?.includes(path));
  }

  /** The currencies that a customer can get for `from`. */
  targetsOf(from: string): readonly Currency[] {
    return this.targets.get(from) ?? [];
  }

  /** An archived one too, which history still names. */
  currency(code: string): Currency | undefined {
    return this.byCode.get(code);
  }

  direction(from: string, to: string): Direction | undefined {
    return this.directions.get(pairKey({ from, to }));
  }

  /** A sum of a currency (`SBERRUB`) or of an asset (`RUB`). One no longer dealt in is written with its code. */
  money(amount: Decimal, code: string, signed = false): string {
    const known = this.currency(code) ?? [...this.byCode.values()].find(({ asset }) => asset === code);
    return formatMoney(amount, known ?? { asset: code, kind: 'bank' }, signed);
  }

  /** The price of a direction, a quote or a claim, for a screen that sets its parts apart. */
  spelling(exchange: Pair & SpelledRate): Spelling {
    const [from, to] = [this.assetOf(exchange.from), this.assetOf(exchange.to)];
    return spellPrice(exchange, from.asset, to.asset, this.settings?.office.baseCurrency);
  }

  /** The same in a line: "100 KZT = 17,44 RUB". */
  rate(exchange: Pair & SpelledRate): string {
    const [from, to] = [this.assetOf(exchange.from), this.assetOf(exchange.to)];
    return formatRate(exchange, from, to, this.settings?.office.baseCurrency);
  }

  /** Shows the cached catalogue at once, checks it against the service, and follows the pushes from then on. */
  start(): void {
    const cached = sessionStorage.getItem(CACHE_KEY);
    if (cached) this.adopt(JSON.parse(cached) as Snapshot);
    onLive((event) => {
      if (this.request.pending) this.pushedMeanwhile.push(event);
      this.apply(event);
    });
    onStale({ topics: ['catalogue', 'content', 'settings'] }, this.request.refresh);
    void this.reload();
  }

  reload(): Promise<void> {
    return this.request.load(async () => {
      this.pushedMeanwhile = [];
      const { pair: _personal, ...snapshot } = await call('/front-api/calculator/init', {});
      this.adopt(snapshot);
      sessionStorage.setItem(CACHE_KEY, JSON.stringify({ ...snapshot, reserves: [] }));
    });
  }

  /** Until the next snapshot, which a new event stream sets off. */
  forgetReserves(): void {
    this.reserves.clear();
  }

  private assetOf(code: string): Pick<Currency, 'asset'> {
    return this.currency(code) ?? { asset: code };
  }

  private get byCode(): Map<string, Currency> {
    const all = [...this.currencies, ...(this.settings?.archivedCurrencies ?? [])];
    return new Map(all.map((currency) => [currency.code, currency]));
  }

  /** Reads the keys alone, so it is worked out again when a direction opens or closes, not when a rate moves. */
  private get targets(): Map<string, Currency[]> {
    const targets = new Map<string, Currency[]>();
    for (const key of this.directions.keys()) {
      const [from = '', to = ''] = key.split('/');
      const target = this.currency(to);
      if (!target) continue;
      if (!targets.has(from)) targets.set(from, []);
      targets.get(from)?.push(target);
    }
    return targets;
  }

  private adopt({ currencies, directions, reserves, settings, tech, chat }: Snapshot): void {
    if (!compareStructural(this.currencies, currencies)) this.currencies = currencies;
    Object.assign(this, { settings, tech, chat });
    this.directions.replace(directions.map((direction) => [pairKey(direction), direction]));
    this.reserves.replace(reserves.map((reserve) => [reserve.currency, reserve]));
    for (const event of this.pushedMeanwhile) this.apply(event);
  }

  private follow(prices: MovedPrices): void {
    const reprice = repricer(prices, (code) => this.currency(code)?.asset);
    for (const [key, direction] of this.directions) this.directions.set(key, reprice(direction));
  }

  private apply(event: LiveEvent): void {
    if (event.type === 'rates') {
      if (event.prices) this.follow(event.prices);
      for (const direction of event.changed) this.directions.set(pairKey(direction), direction);
      for (const pair of event.removed) this.directions.delete(pairKey(pair));
    } else if (event.type === 'reserves') {
      for (const reserve of event.reserves) this.reserves.set(reserve.currency, reserve);
    }
  }
}
