import { written, type Code } from './prices';
import { verdict } from './verdict';

/** A bank account or a wallet. The one with no id stands for its currency's unassigned money. */
export interface Account {
  id: number | null;
  currency: Code;
  takes: boolean;
  pays: boolean;
  balance: bigint;
}

/** Where one currency's money lies. */
export class Accounts {
  readonly named: Account[] = [];
  readonly unassigned: Account;
  #nextTurn = 0;

  constructor(readonly currency: Code) {
    this.unassigned = { id: null, currency, takes: false, pays: false, balance: 0n };
  }

  /** Passes over an account on which the claim's sum is already awaited, unless it is so on all. */
  nextInTurn(awaiting: (Account | undefined)[]) {
    const taking = this.named.filter(({ takes }) => takes);
    const inTurn = [...taking.slice(this.#nextTurn), ...taking.slice(0, this.#nextTurn)];
    const next = inTurn.find((account) => !awaiting.includes(account)) ?? inTurn[0];
    if (next) this.#nextTurn = taking.indexOf(next) + 1;
    return next;
  }

  /** For money that names no account. It comes in, or with a negative amount goes out. */
  presumed(amount: bigint, cameTo?: Account) {
    if (this.named.length === 1) return this.named[0]!;
    const covering = this.named.filter(({ balance }) => amount < 0n && balance >= -amount);
    return covering.find((one) => one === cameTo) ?? covering.find(({ pays }) => pays) ?? this.unassigned;
  }
}

export const shownAccount = ({ id, currency, balance }: Account) => ({
  id,
  balance: written(balance, currency),
});

export function transfer(from: Account, to: Account, amount: bigint) {
  return verdict({ invalid: from === to, insufficient_reserve: amount > from.balance }, () => {
    from.balance -= amount;
    to.balance += amount;
    return { cost: '0.00' };
  });
}

export function shareOut({ unassigned }: Accounts, to: Account, amount: bigint) {
  const past = amount > 0n ? amount > unassigned.balance : amount < unassigned.balance;
  return verdict({ insufficient_reserve: past }, () => {
    unassigned.balance -= amount;
    to.balance += amount;
    return {};
  });
}
