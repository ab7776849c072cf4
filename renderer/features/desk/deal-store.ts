import { makeAutoObservable, observableRef, runInAction } from 'mobx';
import type { BookedDeal, NewDeal } from '#shared/desk/calls';
import type { CustomerId, TillDocument } from '#shared/desk/schemas';
import { toDecimal, toMinor, type Decimal } from '#shared/money/amount';
import {
  breachOf,
  quote,
  rateOf,
  termsOf,
  type Quote,
  type Rate,
  type Side,
  type Terms,
} from '#shared/rates/pricing';
import { pairKey } from '#shared/rates/schemas';
import { busyWhile } from '../../data/busy';
import { Failure } from '../../data/client';
import { Intention } from '../../data/intention';
import type { Root } from '../../stores/root';
import { toast } from '../../ui/toast-store';
import { cashDirections, type CashDirection } from './cash-directions';
import { DeskStore } from './desk-store';
import { t } from './texts';

export interface SpecialRate {
  rate: Rate;
  approvalId?: number;
}

/** The walk-in deal being typed. The first Enter fixes its figures, and the second books it. */
export class DealStore {
  side: Side = 'give';
  typed: Decimal = '';
  tendered: Decimal = '';
  special: SpecialRate | undefined = undefined;
  customer: CustomerId | undefined = undefined;
  /** The figures that the cashier has read out. A moving rate does not change them behind their back. */
  agreed: Quote | undefined = undefined;
  /** The deal just booked, shown while its cash is counted out. */
  booked: TillDocument | undefined = undefined;
  pending = false;
  /**
   * Goes up each time the form is cleared. Fields use it as their key, which also clears text that was not a
   * valid amount.
   */
  round = 0;
  error: Failure | undefined = undefined;

  private chosen = '';
  private readonly intention = new Intention();
  private readonly stopBeingBusy = busyWhile(() => this.typed !== '' || this.locked);

  constructor(private readonly root: Root) {
    makeAutoObservable<this, 'root' | 'intention' | 'stopBeingBusy'>(this, {
      root: false,
      intention: false,
      stopBeingBusy: false,
      special: observableRef,
      customer: observableRef,
      agreed: observableRef,
      booked: observableRef,
    });
  }

  get directions(): CashDirection[] {
    return cashDirections(this.root.catalogue, this.root.store(DeskStore).shift?.branch.id);
  }

  /**
   * Undefined if the chosen direction has closed. Falling back to another would put the typed amount in the
   * wrong currency.
   */
  get current(): CashDirection | undefined {
    const { chosen, directions } = this;
    return chosen ? directions.find(({ direction }) => pairKey(direction) === chosen) : directions[0];
  }

  get terms(): Terms | undefined {
    return this.termsAt(this.special?.rate);
  }

  /** The rate that the figures are dealt at: a special one, or that of the tier which they reach. */
  get rate(): string | undefined {
    const { current, terms, figures } = this;
    if (!current || !terms) return undefined;
    return this.root.catalogue.rate({
      ...current.direction,
      ...(figures ? rateOf(terms, figures) : terms.rate),
    });
  }

  get figures(): Quote | undefined {
    return this.agreed ?? (this.terms && this.figuresAt(this.terms));
  }

  /** What the customer handed over. Someone who offers 10 000 for notes worth 9 973 has handed over 10 000. */
  get handedOver(): bigint | undefined {
    const amount = this.tendered || (this.side === 'give' ? this.typed : '');
    return amount && this.terms ? toMinor(amount, this.terms.from.scale) : undefined;
  }

  get change(): bigint {
    const { handedOver, figures } = this;
    return handedOver !== undefined && figures ? handedOver - figures.give : 0n;
  }

  get obstacle(): string | undefined {
    return this.obstacleTo(this.terms, this.figures);
  }

  /** Why these figures cannot be booked, as far as the desk can tell by itself. */
  obstacleTo(terms: Terms | undefined, figures: Quote | undefined): string | undefined {
    const { current } = this;
    if (!current || !terms || !figures) return undefined;
    const { catalogue } = this.root;
    const { from, to, min, max } = current.direction;
    const breach = breachOf(terms, figures);
    if (breach === 'below_min') return t.belowMin(catalogue.money(min, from));
    if (breach === 'above_max') return t.aboveMax(catalogue.money(max, from));
    const cash = this.root.store(DeskStore).own.data?.cash.find(({ currency }) => currency === to);
    if (!cash || figures.get <= toMinor(cash.payable, terms.to.scale)) return undefined;
    return figures.get > toMinor(cash.amount, terms.to.scale)
      ? t.tillLacks(current.to.asset)
      : t.heldForBookings(current.to.asset);
  }

  /** The deal was sent and got no answer. No other is taken until its outcome is known. */
  get unanswered(): boolean {
    return this.intention.unanswered;
  }

  get locked(): boolean {
    return this.pending;
  }

  get canGoOn(): boolean {
    return this.root.state.online && this.figures !== undefined && !this.obstacle;
  }

  /** A special rate holds for the whole deal, whatever its size. */
  termsAt(special: Rate | undefined): Terms | undefined {
    const { current } = this;
    if (!current) return undefined;
    const terms = termsOf(current.direction, current.from, current.to);
    return special ? { ...terms, rate: special, tiers: [] } : terms;
  }

  figuresAt(terms: Terms): Quote | undefined {
    const { scale } = this.side === 'give' ? terms.from : terms.to;
    const amount = this.typed ? toMinor(this.typed, scale) : 0n;
    return amount > 0n ? quote(terms, this.side, amount) : undefined;
  }

  choose(next: CashDirection): void {
    if (this.locked) return;
    const { from, to } = this.current ?? next;
    const sameScales = from.scale === next.from.scale && to.scale === next.to.scale;
    this.type(this.side, sameScales && this.current ? this.typed : '');
    this.chosen = pairKey(next.direction);
  }

  step(by: 1 | -1): void {
    const { directions, current } = this;
    const next = directions.at(((current ? directions.indexOf(current) : -1) + by) % directions.length);
    if (next) this.choose(next);
  }

  type(side: Side, typed: Decimal): void {
    if (this.locked) return;
    if (this.current) this.chosen = pairKey(this.current.direction);
    Object.assign(this, { side, typed, tendered: '' });
    this.agreed = this.special = this.customer = this.booked = this.error = undefined;
  }

  tender(amount: Decimal): void {
    if (!this.locked) this.tendered = amount;
  }

  clear(): void {
    if (this.locked) return;
    this.type('give', '');
    this.round += 1;
  }

  agree(special = this.special): void {
    this.special = special;
    this.agreed = this.error = undefined;
    if (this.canGoOn) this.agreed = this.figures;
  }

  async book(customer = this.customer): Promise<void> {
    if (this.pending) return this.intention.askNow();
    const request = this.requestFor(customer);
    if (!request) return;
    Object.assign(this, { customer, pending: true, error: undefined });
    try {
      this.finish(await this.intention.send('desk.deal', { body: request }));
    } catch (thrown) {
      this.fail(Failure.from(thrown));
    } finally {
      runInAction(() => (this.pending = false));
    }
    // An outcome can take long, and the cashier may have turned to other work.
    if (this.root.session.signedIn && window.location.pathname !== '/desk/deal') toast.info(t.outcomeKnown);
  }

  dispose(): void {
    this.stopBeingBusy();
    this.intention.attend(false);
  }

  private requestFor(customer: CustomerId | undefined): NewDeal | undefined {
    const { current, agreed, change } = this;
    if (!current || !agreed || !this.canGoOn || change < 0n) return undefined;
    const { from, to } = current;
    return {
      from: from.code,
      to: to.code,
      give: toDecimal(agreed.give, from.scale),
      get: toDecimal(agreed.get, to.scale),
      tendered: change > 0n ? toDecimal(agreed.give + change, from.scale) : undefined,
      customer,
      ...this.special,
    };
  }

  private finish({ receipt }: BookedDeal): void {
    this.pending = false;
    this.clear();
    this.booked = receipt;
  }

  private fail(failure: Failure): void {
    this.error = failure;
    if (failure.code === 'approval_required') this.special = undefined;
    if (failure.code === 'rate_changed' || failure.code === 'approval_required') this.agreed = undefined;
  }
}
