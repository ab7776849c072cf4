import { createHash } from 'node:crypto';
import type { Dice } from './dice';
import { OPEN, type Claim } from './model/claims';
import type { Till } from './model/desk';
import type { Office, Person } from './model/office';
import { cashCodes, currencies, divide, floor, kopecksIn, quote, written } from './model/prices';
import type { Code, Pair } from './model/prices';

/** Who acts, on what, and with which sums: mostly plausible, and often right at the edge of a rule. */
export class Choices {
  #references = 0;

  constructor(
    private readonly dice: Dice,
    private readonly office: Office,
    private readonly people: Person[],
  ) {}

  someone(...roles: Person['role'][]) {
    return this.dice.pick(this.people.filter(({ role }) => roles.includes(role)));
  }

  staff(claim?: Claim) {
    const usual = claim?.takenBy ?? this.dice.pick(this.office.tills).shift?.cashier;
    return usual && this.dice.percent(85) ? usual : this.someone('cashier', 'manager');
  }

  /** A positive amount, worth up to so many roubles. */
  amount(code: Code, roubles: number) {
    const { step } = currencies[code];
    return step + floor(divide([BigInt(this.dice.below(roubles * 100)), 1n], kopecksIn(code)), step);
  }

  claim(...statuses: string[]): Claim | undefined {
    const recent = this.office.claims.slice(-60);
    if (this.dice.percent(8)) return this.dice.pick(recent);
    const near = statuses.some((status) => OPEN.includes(status)) ? [...this.office.open] : recent;
    return this.dice.pick(near.filter(({ status }) => statuses.includes(status)));
  }

  /** Often within a few steps of a tier's edge. */
  figures(pair: Pair, relief: number, branch?: number | null) {
    const { dice } = this;
    const price = this.office.price(pair, relief, branch);
    const typed = dice.percent(70) ? 'give' : 'get';
    const code = typed === 'give' ? pair.from : pair.to;
    const tier = dice.percent(40) ? dice.pick(price.steps.slice(1)) : undefined;
    const amount = tier
      ? quote(price, price.counts, tier.from)[typed] + BigInt(dice.below(5) - 2) * currencies[code].step
      : this.amount(code, dice.pick([3000, 60_000, 330_000]));
    return { price, typed, amount, ...quote(price, typed, amount) } as const;
  }

  /** Mostly the quoted figures; at times a step more or less, or about half a percent less. */
  order(pair: Pair, relief: number) {
    const { give, get } = this.figures(pair, relief);
    const { step } = currencies[pair.to];
    const off = this.dice.percent(85) ? 0n : this.dice.pick([step, -step, -floor([get, 200n], step)]);
    const order = { ...pair, give, get: get + off };
    return { order, body: { ...pair, give: written(give, pair.from), get: written(order.get, pair.to) } };
  }

  payment(currency: Code, amount: bigint) {
    const serial = this.dice.percent(4) ? this.#references - this.dice.below(5) : ++this.#references;
    const arrivedAt = this.dice.percent(15) ? this.office.now - this.dice.below(1800) : undefined;
    const hash = createHash('sha256').update(String(serial)).digest('hex');
    const spellings = [hash, `0x${hash.toUpperCase()}`, `https://example.com/tx/${hash}?lang=ru`];
    const payment = { currency, amount, transfer: serial, reference: this.dice.pick(spellings), arrivedAt };
    const body = {
      amount: written(amount, currency),
      reference: payment.reference,
      arrivedAt: arrivedAt && new Date(arrivedAt * 1000).toISOString(),
    };
    return { payment, body };
  }

  count({ cash }: Till) {
    const counted = { ...cash };
    for (const code of cashCodes) {
      if (this.dice.percent(25)) counted[code] += this.amount(code, 5000) * this.dice.pick([1n, -1n]);
      if (counted[code] < 0n) counted[code] = 0n;
    }
    const counts = cashCodes.map((currency) => ({ currency, amount: written(counted[currency], currency) }));
    return { counted, counts };
  }
}
