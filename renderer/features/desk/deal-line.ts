import { makeAutoObservable, observableRef } from 'mobx';
import type { DealLine as AskedLine } from '#shared/desk/calls';
import { toDecimal, toMinor, type Decimal } from '#shared/money/amount';
import { pairKey } from '#shared/rates/pair-key';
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
import type { CatalogueStore } from '../../stores/catalogue-store';
import type { CashDirection } from './cash-directions';
import { t } from './texts';

export interface SpecialRate {
  rate: Rate;
  approvalId?: number;
}

/** Where a line finds the prices of the moment. */
interface Counter {
  readonly directions: CashDirection[];
  readonly catalogue: CatalogueStore;
}

/** One exchange of a walk-in deal: what was typed, and the figures that come of it. */
export class DealLine {
  /** The figures that the cashier has read out. A moving rate does not change them behind their back. */
  agreed: Quote | undefined = undefined;
  special: SpecialRate | undefined = undefined;

  constructor(
    private readonly counter: Counter,
    /** Undefined until the cashier has chosen or typed. */
    readonly chosen?: CashDirection,
    readonly side: Side = 'give',
    readonly typed: Decimal = '',
  ) {
    makeAutoObservable<this, 'counter'>(this, {
      counter: false,
      chosen: false,
      agreed: observableRef,
      special: observableRef,
    });
  }

  /**
   * The direction at its present prices, or undefined if it has closed. Falling back to another would put the typed
   * amount in the wrong currency.
   */
  get current(): CashDirection | undefined {
    const { directions } = this.counter;
    const key = this.chosen && pairKey(this.chosen.direction);
    return key ? directions.find(({ direction }) => pairKey(direction) === key) : directions[0];
  }

  get terms(): Terms | undefined {
    return this.termsAt(this.special?.rate);
  }

  get figures(): Quote | undefined {
    return this.agreed ?? (this.terms && this.figuresAt(this.terms));
  }

  /** The rate that the figures are dealt at: a special one, or that of the tier which they reach. */
  get rate(): string | undefined {
    const { current, terms, figures } = this;
    if (!current || !terms) return undefined;
    const rate = figures ? rateOf(terms, figures) : terms.rate;
    return this.counter.catalogue.rate({ ...current.direction, ...rate });
  }

  /** The line as the service takes it. */
  get asked(): AskedLine | undefined {
    const { chosen, figures } = this;
    if (!chosen || !figures) return undefined;
    const { from, to } = chosen;
    const sums = { give: toDecimal(figures.give, from.scale), get: toDecimal(figures.get, to.scale) };
    return { from: from.code, to: to.code, ...sums, ...this.special };
  }

  /** A special rate holds for the whole line, whatever its size. */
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

  /** Why the direction does not allow these figures. */
  breachAt(figures: Quote | undefined): string | undefined {
    const { current, terms } = this;
    if (!current || !terms) return t.directionClosed;
    const { from, min, max } = current.direction;
    const breach = figures && breachOf(terms, figures);
    if (breach === 'below_min') return t.belowMin(this.counter.catalogue.money(min, from));
    return breach === 'above_max' ? t.aboveMax(this.counter.catalogue.money(max, from)) : undefined;
  }
}
