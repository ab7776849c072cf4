import { Accounts, type Account } from './accounts';
import { Books } from './books';
import type { Claim, Receipt } from './claims';
import type { Deal, Till, Transit } from './desk';
import { HOME, type Rows } from './price-list';
import { codes, currencies, kopecksIn, ownPrice, type Code, type Direction, type Pair } from './prices';
import type { Withdrawal } from './rewards';

export const rules = {
  claimTtlSeconds: 900,
  visitTtlSeconds: 2400,
  reportedTtlSeconds: 1200,
  decisionTtlSeconds: 3600,
  openClaimsPerCustomer: 2,
  bookableCashPercent: 40,
  unpaidPercentPerAddress: 45,
  referralShare: '17.5',
  minWithdrawal: '50',
  tiers: [
    { turnover: '200000', discount: '5' },
    { turnover: '1500000', discount: '25' },
    { turnover: '9000000', discount: '70' },
  ],
};

/** Together with the top tier it is over 100%. */
export const promocode = { code: 'SIMULATED', value: '40' };

export class Person {
  /** In kopecks, as are `earned` and `withdrawn`. */
  turnover = 0n;
  earned = 0n;
  withdrawn = 0n;
  withdrawalsToday = { count: 0, until: 0 };

  constructor(
    readonly email: string,
    readonly role: 'guest' | 'customer' | 'cashier' | 'manager',
    readonly inviter?: Person,
  ) {}
}

export const purse = () => Object.fromEntries(codes.map((code) => [code, 0n])) as Record<Code, bigint>;

/** All that the model knows. It has no ledger and no holds: what is available follows from the open claims. */
export class Office {
  /** In seconds. */
  now = Date.UTC(2030, 0, 1) / 1000;
  /** The bank accounts and wallets, and for cash the vault. */
  readonly reserve = purse();
  readonly accounts = Object.fromEntries(codes.map((code) => [code, new Accounts(code)])) as Record<
    Code,
    Accounts
  >;
  readonly tills: Till[] = [];
  readonly directions = new Map<string, Direction>();
  readonly priceList = new Map<Code, Rows>();
  readonly claims: Claim[] = [];
  readonly open = new Set<Claim>();
  readonly unmatched = new Set<Receipt>();
  readonly references = new Set<string>();
  readonly deals: Deal[] = [];
  readonly transits: Transit[] = [];
  readonly withdrawals: Withdrawal[] = [];
  readonly books: Books = new Books(this);

  direction({ from, to }: Pair) {
    return this.directions.get(`${from} ${to}`)!;
  }

  /** A null `branch` is the main list. */
  price(pair: Pair, relief: number, branch: number | null = HOME) {
    const direction = this.direction(pair);
    const rows = direction.listed && (this.priceList.get(pair.from) ?? this.priceList.get(pair.to));
    return rows ? rows.priceOf(direction, relief, branch ?? undefined) : ownPrice(direction, relief);
  }

  /** What a minor unit of each currency is worth now, in kopecks. */
  worth({ from, to }: Pair) {
    const of = (code: Code) => kopecksIn(code, this.priceList.get(code)?.market);
    return { from: of(from), to: of(to) };
  }

  balance(code: Code) {
    let amount = this.reserve[code];
    for (const till of this.tills) amount += till.cash[code];
    for (const transit of this.transits)
      if (transit.code === code && !transit.ended) amount += transit.amount;
    return amount;
  }

  available(code: Code) {
    let amount = this.balance(code);
    for (const receipt of this.unmatched) if (receipt.currency === code) amount -= receipt.amount;
    for (const claim of this.open) {
      if (claim.from === code) amount -= claim.received;
      if (claim.to === code && claim.promised) amount -= claim.get;
    }
    return amount;
  }

  tillOf(cashier: Person) {
    return this.tills.find((till) => till.shift?.cashier === cashier);
  }

  /** Where a member of staff reaches a currency: a till for cash, null for the reserve, undefined with no shift. */
  counter(cashier: Person, code: Code) {
    return currencies[code].cash ? this.tillOf(cashier) : null;
  }

  accountFor(code: Code, amount: bigint, cameTo?: Account) {
    return currencies[code].cash ? undefined : this.accounts[code].presumed(amount, cameTo);
  }

  /** Money comes in, or with a negative amount goes out. Cash has no `account`. */
  flow(till: Till | null, code: Code, amount: bigint, account = this.accountFor(code, amount)) {
    if (account) account.balance += amount;
    if (!till) return void (this.reserve[code] += amount);
    till.cash[code] += amount;
    if (amount > 0n) till.shift!.in[code] += amount;
    else till.shift!.out[code] -= amount;
  }

  /** The same with a customer, who gets a numbered receipt for cash. */
  settle(till: Till | null, code: Code, amount: bigint, account?: Account) {
    this.flow(till, code, amount, account);
    if (till) till.lastReceipt++;
  }
}
