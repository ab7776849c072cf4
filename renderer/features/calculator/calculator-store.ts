import { compareStructural, makeAutoObservable, observableRef, reaction } from 'mobx';
import { decimalsOf, toDecimal, toMinor, trimmed, type Decimal } from '#shared/money/amount';
import {
  breachOf,
  inBranch,
  nearestValid,
  quote,
  rateOf,
  termsOf,
  type Breach,
  type Quote,
  type Side,
  type Terms,
} from '#shared/rates/pricing';
import type { Currency, Direction, Pair } from '#shared/rates/schemas';
import { call, onStale } from '../../data/client';
import { Query } from '../../data/query';
import type { CatalogueStore } from '../../stores/catalogue-store';
import type { Root } from '../../stores/root';
import { stockAt, stockForOneClaim } from '../catalogue/stock';
import type { Ask } from '../rates/ask';
import { describeNextTier } from '../rates/next-tier';

const otherSide = { give: 'get', get: 'give' } as const;

/** The exchange being worked out. A keystroke reads one direction and one reserve, and makes no request. */
export class CalculatorStore {
  /** The side that was typed; the other follows it. */
  side: Side = 'give';
  typed: Decimal = '';

  private chosen: Pair | null = null;
  private chosenBranch: number | undefined = undefined;
  /** While true, the typed side is left as typed, even where banknotes make the quote differ. */
  private typing = false;
  private readonly ownDirection = new Query<Direction>();
  private readonly catalogue: CatalogueStore;

  constructor(private readonly root: Root) {
    this.catalogue = root.catalogue;
    makeAutoObservable<this, 'chosen' | 'ownDirection' | 'catalogue' | 'root'>(this, {
      chosen: observableRef,
      ownDirection: false,
      catalogue: false,
      root: false,
      currencyOn: false,
      amountOn: false,
      decimalOn: false,
    });
  }

  /**
   * The office's first direction until the customer chooses one. If that closes, it is not replaced by
   * another.
   */
  get pair(): Pair {
    if (this.chosen) return this.chosen;
    const from = this.catalogue.sources[0]?.code ?? '';
    return { from, to: this.catalogue.targetsOf(from)[0]?.code ?? '' };
  }

  get ask(): Ask {
    return { ...this.pair, side: this.side, amount: this.typed, branchId: this.branchId };
  }

  /** Whether the price depends on where the cash changes hands. */
  get differsByBranch(): boolean {
    return Boolean(this.listed?.branches?.length);
  }

  /** The branch whose prices are shown: the chosen one, a kiosk's own, or the first. Undefined where that makes no difference. */
  get branchId(): number | undefined {
    const ids = this.catalogue.settings?.branches.map(({ id }) => id) ?? [];
    const wanted = [this.chosenBranch, this.root.state.branchId].find(
      (id) => id !== undefined && ids.includes(id),
    );
    return this.differsByBranch ? (wanted ?? ids[0]) : undefined;
  }

  /** With the customer's discount, once it is known. */
  get direction(): Direction | undefined {
    const own = this.ownDirection.data;
    const isOwn = this.listed && own?.from === this.pair.from && own.to === this.pair.to;
    const direction = isOwn ? own : this.listed;
    return direction && inBranch(direction, this.branchId);
  }

  /** The rate of the tier that the amount reaches. */
  get rate(): string | undefined {
    const { direction, terms, quote: figures } = this;
    return (
      direction && this.catalogue.rate({ ...direction, ...(terms && figures && rateOf(terms, figures)) })
    );
  }

  get nextTier(): string | undefined {
    const { direction, terms, quote: figures } = this;
    return direction && terms && describeNextTier(this.catalogue, direction, terms, figures);
  }

  get discounted(): boolean {
    const { direction, listed } = this;
    if (this.ownDirection.pending || !direction || !listed) return false;
    const usual = inBranch(listed, this.branchId);
    return direction.in !== usual.in || direction.out !== usual.out;
  }

  /** Undefined while it is unknown. */
  get reserve(): Decimal | undefined {
    const { catalogue, pair, branchId = this.root.state.branchId } = this;
    if (!catalogue.reserves.has(pair.to)) return undefined;
    return branchId ? stockAt(catalogue, pair.to, branchId) : stockForOneClaim(catalogue, pair.to);
  }

  get quote(): Quote | undefined {
    const { terms, side, typed } = this;
    const scale = this.currencyOn(side)?.scale ?? 0;
    if (!terms || typed === '' || decimalsOf(typed) > scale) return undefined;
    return quote(terms, side, toMinor(typed, scale));
  }

  /** Why the amount cannot be dealt in, and the closest one that can. */
  get objection(): { breach: Breach; nearest: Quote | null } | undefined {
    const { terms, quote: wanted } = this;
    if (!terms || !wanted) return undefined;
    const available = this.reserve === undefined ? undefined : toMinor(this.reserve, terms.to.scale);
    const breach = breachOf(terms, wanted, available);
    return breach ? { breach, nearest: nearestValid(terms, wanted, available) } : undefined;
  }

  /** What the typed side comes to in whole banknotes, where that is not what was typed. */
  get rounded(): Decimal | undefined {
    const final = this.quote && this.decimalOn(this.side, this.quote);
    return final && !this.objection && trimmed(final) !== trimmed(this.typed) ? final : undefined;
  }

  get canSwap(): boolean {
    return this.catalogue.direction(this.pair.to, this.pair.from) !== undefined;
  }

  currencyOn(side: Side): Currency | undefined {
    return this.catalogue.currency(side === 'give' ? this.pair.from : this.pair.to);
  }

  /** What a side's field shows. */
  amountOn(side: Side): Decimal {
    if (side === this.side) return this.typing ? this.typed : (this.rounded ?? this.typed);
    return this.quote ? this.decimalOn(side, this.quote) : '';
  }

  /** Kopecks and cents are written in full or not at all; a coin's trailing zeros are dropped. */
  decimalOn(side: Side, figures: Quote): Decimal {
    const scale = this.currencyOn(side)?.scale ?? 0;
    const amount = toDecimal(figures[side], scale);
    return scale === 2 && decimalsOf(amount) > 0 ? amount : trimmed(amount);
  }

  /** Takes what an address gives. With one currency only, the other is the first that goes with it. */
  open({ from, to, side, amount, branchId }: Ask): void {
    if (branchId) this.chosenBranch = branchId;
    if (from && to) this.chosen = { from, to };
    else if (from) this.choose('give', from);
    else if (to) {
      const source = this.catalogue.sources.find(({ code }) => this.catalogue.direction(code, to));
      this.chosen = { from: source?.code ?? '', to };
    }
    if (from || to || amount) Object.assign(this, { side, typed: amount, typing: false });
  }

  type(side: Side, amount: Decimal): void {
    Object.assign(this, { chosen: this.pair, side, typed: amount, typing: true });
  }

  stopTyping(): void {
    this.typing = false;
  }

  choose(side: Side, code: string): void {
    const { from, to } = this.pair;
    if (side === 'get') this.chosen = { from, to: code };
    else if (code === to && this.canSwap) this.swap();
    else if (this.catalogue.direction(code, to)) this.chosen = { from: code, to };
    else this.chosen = { from: code, to: this.catalogue.targetsOf(code)[0]?.code ?? '' };
  }

  chooseBranch(branchId: number): void {
    this.chosenBranch = branchId;
  }

  /** Swaps the currencies. The typed amount moves to the other side with its currency. */
  swap(): void {
    this.chosen = { from: this.pair.to, to: this.pair.from };
    this.side = otherSide[this.side];
  }

  adopt(figures: Quote): void {
    Object.assign(this, { side: 'give', typed: this.decimalOn('give', figures), typing: false });
  }

  /**
   * Reloads a signed-in customer's discounted rate when the listed one changes, until the returned function
   * is called.
   */
  followOwnDirection(): () => void {
    const stopReacting = reaction(
      () => this.root.session.signedIn && this.listed,
      (listed) => {
        if (!listed) return;
        void this.ownDirection.load(() =>
          call('calculator.course', { params: { from: listed.from, to: listed.to } }),
        );
      },
      { fireImmediately: true, equals: compareStructural },
    );
    const stopWatching = onStale({ topics: ['loyalty'] }, this.ownDirection.refresh);
    return () => {
      stopReacting();
      stopWatching();
    };
  }

  private get listed(): Direction | undefined {
    return this.catalogue.direction(this.pair.from, this.pair.to);
  }

  private get terms(): Terms | undefined {
    const [from, to] = [this.currencyOn('give'), this.currencyOn('get')];
    return this.direction && from && to && termsOf(this.direction, from, to);
  }
}
