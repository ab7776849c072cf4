import { purse, type Office, type Person } from './office';
import { cashCodes, currencies, objectionsTo, written } from './prices';
import type { Code, Figures, Pair } from './prices';
import { verdict } from './verdict';

type Purse = Record<Code, bigint>;

export interface Shift {
  id: number;
  cashier: Person;
  opening: Purse;
  in: Purse;
  out: Purse;
}

export interface Till {
  id: number;
  cash: Purse;
  lastReceipt: number;
  shift?: Shift;
}

export interface Deal extends Pair, Figures {
  id: number;
  till: Till;
  margin: bigint;
  reversed: boolean;
}

export interface Transit {
  id: number;
  from: Till;
  to: Till;
  code: Code;
  amount: bigint;
  declined: boolean;
  ended: boolean;
}

const hasMoved = (till: Till, shown?: Purse) =>
  cashCodes.some((code) => shown && shown[code] !== till.cash[code]);

/** The count is the truth, whatever the books said. */
function recount(office: Office, till: Till, counted: Purse) {
  for (const code of cashCodes) office.books.found(code, counted[code] - till.cash[code]);
  till.cash = { ...counted };
}

export function openShift(office: Office, cashier: Person, till: Till, counted: Purse, shown?: Purse) {
  const objections = {
    shift_open: Boolean(till.shift ?? office.tillOf(cashier)),
    books_changed: hasMoved(till, shown),
  };
  return verdict(objections, ({ id }) => {
    const gaps = cashCodes
      .filter((currency) => counted[currency] !== till.cash[currency])
      .map((currency) => ({
        currency,
        difference: written(counted[currency] - till.cash[currency], currency),
      }));
    recount(office, till, counted);
    till.shift = { id, cashier, opening: counted, in: purse(), out: purse() };
    return { gaps };
  });
}

export function closeShift(
  office: Office,
  by: Person,
  till: Till,
  shift: Shift,
  counted: Purse,
  shown?: Purse,
) {
  const objections = {
    forbidden: by !== shift.cashier && by.role !== 'manager',
    wrong_status: till.shift !== shift,
    books_changed: hasMoved(till, shown),
  };
  return verdict(objections, () => {
    for (const claim of office.open) if (claim.takenBy === shift.cashier) claim.takenBy = undefined;
    const lines = cashCodes.map((currency) => ({
      currency,
      opening: written(shift.opening[currency], currency),
      in: written(shift.in[currency], currency),
      out: written(shift.out[currency], currency),
      expected: written(till.cash[currency], currency),
      counted: written(counted[currency], currency),
      difference: written(counted[currency] - till.cash[currency], currency),
    }));
    recount(office, till, counted);
    till.shift = undefined;
    return { lines };
  });
}

export function deal(office: Office, cashier: Person, order: Pair & Figures) {
  const { from, to, give, get } = order;
  const till = office.tillOf(cashier);
  const objections = {
    ...objectionsTo(office.price(order, 0), order),
    no_open_shift: !till,
    insufficient_reserve: get > office.available(to) || (till !== undefined && get > till.cash[to]),
  };
  return verdict(objections, ({ id }) => {
    office.flow(till!, from, give);
    office.settle(till!, to, -get);
    office.deals.push({ ...order, id, till: till!, margin: office.books.exchange(order), reversed: false });
    return { receiptNumber: till!.lastReceipt };
  });
}

export function reverseDeal(office: Office, made: Deal) {
  return verdict({ wrong_status: made.reversed, no_open_shift: !made.till.shift }, () => {
    made.reversed = true;
    office.books.undo(made, made.margin);
    office.flow(made.till, made.to, made.get);
    office.settle(made.till, made.from, -made.give);
    return { number: made.till.lastReceipt };
  });
}

/** From the vault to the cashier's till, or with a negative amount back. */
export function moveCash(office: Office, cashier: Person, code: Code, amount: bigint) {
  const till = office.tillOf(cashier);
  const short = amount > 0n ? amount > office.reserve[code] : till !== undefined && -amount > till.cash[code];
  return verdict({ no_open_shift: !till, insufficient_reserve: short }, () => {
    office.flow(null, code, -amount);
    office.flow(till!, code, amount);
    return {};
  });
}

export function sendCash(office: Office, cashier: Person, to: Till, code: Code, amount: bigint) {
  const from = office.tillOf(cashier);
  const objections = {
    no_open_shift: !from || !to.shift,
    invalid: from === to,
    insufficient_reserve: from !== undefined && amount > from.cash[code],
  };
  return verdict(objections, () => {
    office.flow(from!, code, -amount);
    const id = office.transits.length + 1;
    office.transits.push({ id, from: from!, to, code, amount, declined: false, ended: false });
    return {};
  });
}

export function answerTransit(office: Office, cashier: Person, transit: Transit, accepts: boolean) {
  const till = office.tillOf(cashier);
  const objections = {
    wrong_status: transit.ended || transit.declined,
    no_open_shift: !till,
    wrong_till: till !== undefined && till !== transit.to,
  };
  return verdict(objections, () => {
    if (accepts) office.flow(transit.to, transit.code, transit.amount);
    transit[accepts ? 'ended' : 'declined'] = true;
    return { state: accepts ? 'accepted' : 'declined' };
  });
}

export function recallTransit(office: Office, by: Person, transit: Transit) {
  const { from, code, amount, ended } = transit;
  return verdict(
    { wrong_status: ended, forbidden: by.role !== 'manager' && from.shift?.cashier !== by },
    () => {
      office.flow(from.shift ? from : null, code, amount);
      transit.ended = true;
      return { state: 'recalled' };
    },
  );
}

export function adjustReserve(office: Office, code: Code, amount: bigint) {
  const beyondVault = currencies[code].cash && -amount > office.reserve[code];
  const tooMuch = amount < 0n && (-amount > office.available(code) || beyondVault);
  return verdict({ insufficient_reserve: tooMuch }, () => {
    office.flow(null, code, amount);
    office.books.putIn(code, amount);
    return { currency: code, available: written(office.available(code), code) };
  });
}
