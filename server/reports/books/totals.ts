import { sum } from '#shared/money/amount';
import type { Account } from '../../ledger/accounts';
import { rounded } from './exact';
import { isListed, isOwn, type Line } from './results';
import { Tally } from './tally';
import type { ValuedTransaction } from './transactions';

export type Pocket = [account: Account, currency: string];

type Stored<T, Key extends keyof T> = { [K in Key]: T[K] extends { toJSON(): infer Json } ? Json : T[K] };

/** The sums of some transactions. Those of a period are those of its days added up. */
export class Totals {
  /** `count` is of transactions, and `exchanges` takes the reversed ones off. */
  readonly lines = new Tally<Line, 'value' | 'turnover' | 'exchanges' | 'count'>([
    'value',
    'turnover',
    'exchanges',
    'count',
  ]);
  /** The same changes in worth, by asset. `count` is of the parts that were rounded to make `value`. */
  readonly flows = new Tally<string, 'units' | 'exact' | 'value' | 'count'>([
    'units',
    'exact',
    'value',
    'count',
  ]);
  /** Of the accounts that hold or owe money. `count` is of entries. */
  readonly moves = new Tally<Pocket, 'in' | 'out' | 'count'>(['in', 'out', 'count']);

  static parse(json: string): Totals {
    const stored = JSON.parse(json) as Stored<Totals, 'lines' | 'flows' | 'moves'>;
    const totals = new Totals();
    totals.lines.addStored(stored.lines);
    totals.flows.addStored(stored.flows);
    totals.moves.addStored(stored.moves);
    return totals;
  }

  enter({ legs, results, reverses }: ValuedTransaction): void {
    for (const { line, value, turnover } of results.filter(isListed)) {
      const exchanges = line.figure !== 'margin' ? 0n : reverses === null ? 1n : -1n;
      this.lines.add(line, { value, turnover, exchanges, count: 1n });
    }
    for (const { asset, units, exact } of results.flatMap(({ parts }) => parts))
      this.flows.add(asset, { units, exact, value: rounded(exact), count: 1n });
    for (const { account, currency, amount } of legs) {
      const move = amount > 0n ? { in: amount, out: 0n } : { in: 0n, out: -amount };
      if (!isOwn(account)) this.moves.add([account, currency], { ...move, count: 1n });
    }
  }

  add(other: Totals): this {
    this.lines.addAll(other.lines);
    this.flows.addAll(other.flows);
    this.moves.addAll(other.moves);
    return this;
  }

  /** Its gain in worth. */
  gain(figure: Line['figure']): bigint {
    return sum(this.lines.rows.filter(({ key }) => key.figure === figure).map(({ sums }) => sums.value));
  }
}

/** How the books stood at the end of a day. */
export class Closing {
  readonly balances = new Tally<Pocket, 'amount'>(['amount']);
  /** The owner's net deposits so far. */
  capital = 0n;

  static parse(json: string | undefined): Closing {
    const closing = new Closing();
    if (json === undefined) return closing;
    const stored = JSON.parse(json) as Stored<Closing, 'balances'> & { capital: string };
    closing.balances.addStored(stored.balances);
    closing.capital = BigInt(stored.capital);
    return closing;
  }

  advance(totals: Totals): this {
    for (const { key, sums } of totals.moves.rows) this.balances.add(key, { amount: sums.in - sums.out });
    this.capital += totals.gain('capital');
    return this;
  }

  toJSON(): object {
    return { balances: this.balances, capital: String(this.capital) };
  }
}

/** By day. */
export class DayTotals extends Map<string, Totals> {
  enter(transaction: ValuedTransaction): void {
    const totals = this.get(transaction.day) ?? new Totals();
    totals.enter(transaction);
    this.set(transaction.day, totals);
  }
}
