import type { Office } from './office';
import { add, codes, currencies, floor, kopecksIn, multiply, subtract } from './prices';
import type { Code, Figures, Pair, Ratio } from './prices';

/** The demo's branch keeps Moscow's time. */
const ZONE_SECONDS = 3 * 3600;

/** To the kopeck, with a half going away from zero. */
function rounded([top, over]: Ratio): bigint {
  return top < 0n ? -rounded([-top, over]) : floor([2n * top + over, 2n * over]);
}

/** In kopecks, since the office opened. */
export interface Standing {
  worth: bigint;
  capital: bigint;
  margin: bigint;
  costs: bigint;
  /** What price moves did to the holdings, with nothing rounded until it is written here. */
  revaluation: bigint;
  /** How many sums in another currency have been valued, each to the nearest kopeck. */
  roundings: number;
}

const NOTHING: Standing = { worth: 0n, capital: 0n, margin: 0n, costs: 0n, revaluation: 0n, roundings: 0 };

/**
 * Profit with no ledger. Worth is counted from the money at hand and the debts, revaluation as each price moves, and the
 * rest as it happens, so that none of them follows from the others.
 */
export class Books {
  #capital = 0n;
  #margin = 0n;
  #shortages = 0n;
  #revaluation: Ratio = [0n, 1n];
  #roundings = 0;
  readonly #prices = new Map<Code, Ratio>();
  /** How each day ended, or stands so far. */
  readonly days = new Map<string, Standing>();

  constructor(private readonly office: Office) {}

  #price(code: Code) {
    return kopecksIn(code, this.office.priceList.get(code)?.market);
  }

  #value(code: Code, amount: bigint) {
    if (amount !== 0n && currencies[code].book !== '1') this.#roundings++;
    return rounded(multiply([amount, 1n], this.#price(code)));
  }

  /** What is held, less what customers have paid and not yet been paid for. */
  #own(code: Code) {
    const { office } = this;
    let amount = office.balance(code);
    for (const receipt of office.unmatched) if (receipt.currency === code) amount -= receipt.amount;
    for (const claim of office.open) if (claim.from === code) amount -= claim.received;
    return amount;
  }

  /** The owner puts money in or, with a negative amount, takes it out. */
  putIn(code: Code, amount: bigint) {
    this.#capital += this.#value(code, amount);
  }

  /** A count finds more than there should be or, with a negative amount, less. */
  found(code: Code, amount: bigint) {
    this.#shortages -= this.#value(code, amount);
  }

  /** Returns its margin, which is what undoing it takes back. */
  exchange({ from, to, give, get }: Pair & Figures) {
    const margin = this.#value(from, give) - this.#value(to, get);
    this.#margin += margin;
    return margin;
  }

  /** The money goes back at today's prices and the margin at those of its day, so the difference is revaluation. */
  undo({ from, to, give, get }: Pair & Figures, margin: bigint) {
    this.#margin -= margin;
    const today = this.#value(from, give) - this.#value(to, get);
    this.#revaluation = add(this.#revaluation, [margin - today, 1n]);
  }

  /** After each operation. One that moves a price moves no money. */
  takeStock(people: { earned: bigint; withdrawn: bigint }[]) {
    let worth = 0n;
    for (const code of codes) {
      const [own, price] = [[this.#own(code), 1n] as const, this.#price(code)];
      const move = subtract(price, this.#prices.get(code) ?? price);
      if (move[0] !== 0n) this.#revaluation = add(this.#revaluation, multiply(own, move));
      this.#prices.set(code, price);
      worth += rounded(multiply(own, price));
    }
    const rewards = people.reduce((total, { earned }) => total + earned, 0n);
    const withdrawals = people.reduce((total, { withdrawn }) => total + withdrawn, 0n);
    this.days.set(new Date((this.office.now + ZONE_SECONDS) * 1000).toISOString().slice(0, 10), {
      worth: worth - rewards + withdrawals,
      capital: this.#capital,
      margin: this.#margin,
      costs: this.#shortages + rewards,
      revaluation: rounded(this.#revaluation),
      roundings: this.#roundings,
    });
  }

  /** How things stood before the first of these days, and after the last. */
  around(from: string, to: string): [Standing, Standing] {
    const days = [...this.days];
    return [
      days.findLast(([day]) => day < from)?.[1] ?? NOTHING,
      days.findLast(([day]) => day <= to)?.[1] ?? NOTHING,
    ];
  }
}
