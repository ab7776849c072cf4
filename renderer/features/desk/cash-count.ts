import Big from 'big.js';
import { action, makeObservable, observable } from 'mobx';
import type { CashCounts } from '#shared/desk/schemas';
import type { Decimal } from '#shared/money/amount';

/** A count as it is typed: for each currency either how many of each note, or just the total. */
export class CashCount {
  private readonly piles = observable.map<string, Record<Decimal, number>>([], { deep: false });
  private readonly totals = observable.map<string, Decimal>();

  constructor() {
    makeObservable(this, { setPile: action, setTotal: action });
  }

  pile(currency: string, value: Decimal): number | undefined {
    return this.piles.get(currency)?.[value];
  }

  total(currency: string): Decimal {
    return this.totals.get(currency) ?? '';
  }

  setPile(currency: string, value: Decimal, count: number | undefined): void {
    const { [value]: _old, ...others } = this.piles.get(currency) ?? {};
    const piles = count === undefined ? others : { ...others, [value]: count };
    const total = Object.entries(piles).reduce(
      (sum, [each, many]) => sum.plus(new Big(each).times(many)),
      new Big(0),
    );
    this.piles.set(currency, piles);
    this.totals.set(currency, total.toFixed());
  }

  setTotal(currency: string, total: Decimal): void {
    this.piles.delete(currency);
    this.totals.set(currency, total);
  }

  /** A currency left blank was not found in the till. */
  of(currencies: readonly { code: string }[]): CashCounts {
    return currencies.map(({ code }) => ({
      currency: code,
      amount: this.total(code) || '0',
      notes: this.piles.get(code),
    }));
  }
}
