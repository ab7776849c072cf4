import { makeAutoObservable, observableRef, reaction, runInAction } from 'mobx';
import type { ShownCustomer } from '#shared/customers/shown';
import { MAX_RECEIPT_LINES, netCash } from '#shared/desk/net-cash';
import type { TillDocument } from '#shared/desk/schemas';
import { toDecimal, toMinor, type Decimal } from '#shared/money/amount';
import type { Quote, Side } from '#shared/rates/pricing';
import type { Currency } from '#shared/rates/schemas';
import { busyWhile } from '../../data/busy';
import { Failure } from '../../data/client';
import { Intention } from '../../data/intention';
import type { CatalogueStore } from '../../stores/catalogue-store';
import type { Root } from '../../stores/root';
import { toast } from '../../ui/toast-store';
import { cashCurrencies, cashDirections, type CashDirection } from './cash-directions';
import { DealCustomer } from './deal-customer';
import { DealLine, type SpecialRate } from './deal-line';
import { DeskStore } from './desk-store';
import { t as receipt } from './receipt-texts';
import { t } from './texts';

/** The refusals after which the figures are worked out again. */
const REPRICING = ['rate_changed', 'discount_changed', 'approval_required'];

/** A customer for whom nothing is typed this long has left. */
const IDLE_CUSTOMER_MS = 3 * 60_000;

/** What comes into the till is positive, and what leaves it negative. */
interface NetSum {
  currency: Currency;
  amount: bigint;
}

/** The walk-in deal being typed, of one line or several. The first Enter fixes its figures, and the second books it. */
export class DealStore {
  /** The line in the form. */
  draft = new DealLine(this);
  /** The lines that are already on the receipt. */
  added: readonly DealLine[] = [];
  tendered: Decimal = '';
  /** Stays while the lines change, until the deal is booked or given up. */
  customer: DealCustomer | undefined = undefined;
  /** A discount has changed figures that were already read out. */
  repriced = false;
  /** The first Enter has been pressed. */
  agreed = false;
  /** The deal just booked, shown while its cash is counted out. */
  booked: TillDocument | undefined = undefined;
  pending = false;
  /**
   * Goes up each time the form is cleared. Fields use it as their key, which also clears text that was not a
   * valid amount.
   */
  round = 0;
  error: Failure | undefined = undefined;

  /** Goes up with each look-up and each new deal, so that a late answer is not put on the next person's. */
  private turn = 0;
  private idleTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly intention = new Intention();
  private readonly stops: (() => void)[];

  constructor(private readonly root: Root) {
    makeAutoObservable<this, 'root' | 'turn' | 'idleTimer' | 'intention' | 'stops'>(this, {
      turn: false,
      idleTimer: false,
      root: false,
      intention: false,
      stops: false,
      draft: observableRef,
      added: observableRef,
      customer: observableRef,
      booked: observableRef,
    });
    this.stops = [
      busyWhile(() => this.draft.typed !== '' || this.added.length > 0 || this.locked),
      // A customer's prices are not pushed, but they move whenever the listed ones do.
      reaction(
        () => cashDirections(this.catalogue, undefined),
        () => void this.customer?.refresh(),
      ),
      reaction(
        () => this.draft.typed === '' && this.added.length === 0 && this.customer,
        (idle) => {
          clearTimeout(this.idleTimer);
          if (idle) this.idleTimer = setTimeout(() => this.clear(), IDLE_CUSTOMER_MS);
        },
      ),
    ];
  }

  get catalogue(): CatalogueStore {
    return this.root.catalogue;
  }

  get directions(): CashDirection[] {
    return cashDirections(this.catalogue, this.root.store(DeskStore).shift?.branch.id, (listed) =>
      this.customer?.direction(listed),
    );
  }

  /** All that will be booked. */
  get lines(): readonly DealLine[] {
    return this.draft.figures ? [...this.added, this.draft] : this.added;
  }

  get net(): NetSum[] {
    return this.netWith(this.draft.figures);
  }

  /** The net sum that change is given from: the one in the base currency, or else the last. */
  get due(): NetSum | undefined {
    const owed = this.net.filter(({ amount }) => amount > 0n);
    const base = this.catalogue.settings?.office.baseCurrency;
    return owed.find(({ currency }) => currency.asset === base) ?? owed.at(-1);
  }

  /** Someone who offers 10 000 for notes worth 9 973 has handed over 10 000, unless another sum is typed. */
  get change(): bigint {
    const { due, lines } = this;
    const only = lines.length === 1 ? lines[0] : undefined;
    const handedOver = this.tendered || (only?.side === 'give' ? only.typed : '');
    return due && handedOver ? toMinor(handedOver, due.currency.scale) - due.amount : 0n;
  }

  get obstacle(): string | undefined {
    return this.obstacleTo(this.draft.figures);
  }

  /** Why the receipt cannot be booked with these figures in the form, as far as the desk can tell by itself. */
  obstacleTo(figures: Quote | undefined): string | undefined {
    for (const [index, line] of this.added.entries()) {
      const breach = line.breachAt(line.figures);
      if (breach) return receipt.atLine(index + 1, breach);
    }
    return (
      this.draft.breachAt(figures) ??
      this.netWith(figures)
        .map((sum) => this.shortageOf(sum))
        .find(Boolean)
    );
  }

  /** The deal was sent and got no answer. No other is taken until its outcome is known. */
  get unanswered(): boolean {
    return this.intention.unanswered;
  }

  get locked(): boolean {
    return this.pending;
  }

  get canGoOn(): boolean {
    return this.root.state.online && this.lines.length > 0 && !this.obstacle;
  }

  /** A shortage in the till does not stop this, since the next line may bring that currency in. */
  get canAdd(): boolean {
    const { draft } = this;
    const hasRoom = this.added.length < MAX_RECEIPT_LINES - 1;
    return hasRoom && !this.locked && draft.figures !== undefined && !draft.breachAt(draft.figures);
  }

  choose(next: CashDirection): void {
    const { current, side, typed } = this.draft;
    const sameScales = current?.from.scale === next.from.scale && current.to.scale === next.to.scale;
    this.revise(new DealLine(this, next, side, sameScales ? typed : ''));
  }

  step(by: 1 | -1): void {
    const { directions } = this;
    const { current } = this.draft;
    const next = directions.at(((current ? directions.indexOf(current) : -1) + by) % directions.length);
    if (next) this.choose(next);
  }

  type(side: Side, typed: Decimal): void {
    this.revise(new DealLine(this, this.draft.current ?? this.draft.chosen, side, typed));
  }

  tender(amount: Decimal): void {
    if (!this.locked) this.tendered = amount;
  }

  /** Puts the form's line on the receipt at the figures shown, and frees the form for another. */
  add(): void {
    if (!this.canAdd) return;
    this.draft.agreed = this.draft.figures;
    this.startLine([...this.added, this.draft]);
  }

  remove(line: DealLine | undefined): void {
    if (!line || this.locked) return;
    if (line === this.draft) return this.startLine(this.added);
    this.draft.agreed = undefined;
    this.revise(
      this.draft,
      this.added.filter((other) => other !== line),
    );
  }

  /** Clears the form, and if that is empty or the only line, the receipt and its customer. */
  stepBack(): void {
    if (this.draft.typed && this.added.length > 0) this.startLine(this.added);
    else this.clear();
  }

  /** Looks the customer up, and prices the deal with their discount. Null makes it nobody's, and so does a failure. */
  async identify(shown: ShownCustomer | null): Promise<void> {
    const turn = ++this.turn;
    let customer;
    try {
      customer = shown ? await DealCustomer.of(shown) : undefined;
    } finally {
      if (turn === this.turn) this.serve(customer);
    }
  }

  clear(): void {
    if (this.locked) return;
    this.turn += 1;
    this.customer = undefined;
    this.startLine([]);
  }

  agree(special: SpecialRate | undefined = this.draft.special): void {
    Object.assign(this.draft, { special, agreed: undefined });
    Object.assign(this, { error: undefined, repriced: false });
    this.agreed = this.canGoOn;
    if (this.agreed) for (const line of this.lines) line.agreed = line.figures;
  }

  async book(): Promise<void> {
    if (this.pending) return this.intention.askNow();
    if (!this.agreed || !this.canGoOn || this.change < 0n) return;
    Object.assign(this, { pending: true, error: undefined });
    try {
      this.finish(await this.send());
    } catch (thrown) {
      this.fail(Failure.from(thrown));
    } finally {
      runInAction(() => (this.pending = false));
    }
    // An outcome can take long, and the cashier may have turned to other work.
    if (this.root.session.signedIn && window.location.pathname !== '/desk/deal') toast.info(t.outcomeKnown);
  }

  dispose(): void {
    for (const stop of this.stops) stop();
    clearTimeout(this.idleTimer);
    this.intention.attend(false);
  }

  private netWith(drafted: Quote | undefined): NetSum[] {
    const exchanges = [...this.added, { chosen: this.draft.chosen, figures: drafted }].flatMap(
      ({ chosen, figures }) =>
        chosen && figures ? { from: chosen.from.code, to: chosen.to.code, ...figures } : [],
    );
    const net = netCash(exchanges);
    return cashCurrencies(this.catalogue).flatMap((currency) => {
      const amount = net.get(currency.code);
      return amount ? { currency, amount } : [];
    });
  }

  private shortageOf({ currency: { code, asset, scale }, amount }: NetSum): string | undefined {
    const cash = this.root.store(DeskStore).own.data?.cash.find(({ currency }) => currency === code);
    if (!cash || -amount <= toMinor(cash.payable, scale)) return undefined;
    return -amount > toMinor(cash.amount, scale) ? t.tillLacks(asset) : t.heldForBookings(asset);
  }

  private serve(customer: DealCustomer | undefined): void {
    if (this.locked) return;
    const [before, now] = [this.customer, customer].map((each) => Number(each?.known.discount ?? 0));
    this.customer = customer;
    this.booked = this.error = undefined;
    if (before === now) return;
    this.repriced = this.agreed || this.added.length > 0;
    this.unfix();
  }

  /** The figures follow the prices again, until the next Enter. */
  private unfix(): void {
    for (const line of this.lines) line.agreed = undefined;
    this.agreed = false;
  }

  /** Any change to the lines takes the deal back to before the first Enter. */
  private revise(draft: DealLine, added = this.added): void {
    if (this.locked) return;
    Object.assign(this, { draft, added, tendered: '', agreed: false, repriced: false });
    this.booked = this.error = undefined;
  }

  private startLine(added: readonly DealLine[]): void {
    if (this.locked) return;
    this.revise(new DealLine(this, this.draft.current ?? this.draft.chosen), added);
    this.round += 1;
  }

  private async send(): Promise<TillDocument> {
    const { due, change, intention } = this;
    const lines = this.lines.flatMap((line) => line.asked ?? []);
    const tendered =
      due && change > 0n
        ? { currency: due.currency.code, amount: toDecimal(due.amount + change, due.currency.scale) }
        : undefined;
    const customer = this.customer?.asked ?? { customer: null };
    const [only] = lines;
    if (!only || lines.length > 1)
      return intention.send('desk.jointDeal', { body: { lines, tendered, ...customer } });
    return (
      await intention.send('desk.deal', {
        body: { ...only, tendered: tendered?.amount, ...customer },
      })
    ).receipt;
  }

  private finish(document: TillDocument): void {
    this.pending = false;
    this.clear();
    this.booked = document;
  }

  private fail(failure: Failure): void {
    this.error = failure;
    if (!REPRICING.includes(failure.code)) return;
    const refused = this.lines[(failure.reply as { line?: number }).line ?? 0];
    if (refused && failure.code === 'approval_required') refused.special = undefined;
    void this.customer?.refresh();
    this.unfix();
  }
}
