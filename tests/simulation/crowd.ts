import { CARD, TRON_ADDRESS } from '../service/support/claims';
import { moveBetweenCards } from './accounts';
import { cashOrder, transitStep } from './cash-orders';
import { Choices } from './choices';
import type { Dice } from './dice';
import * as claims from './model/claims';
import * as desk from './model/desk';
import { promocode, type Office, type Person } from './model/office';
import * as payments from './model/payments';
import { AWAY, HOME, listedCodes, type ListedCode } from './model/price-list';
import { cashCodes, codes, currencies, divide, floor, kopecksIn, quote, written } from './model/prices';
import type { Code, Direction, Pair } from './model/prices';
import * as rewards from './model/rewards';
import { verdict, type Verdict } from './model/verdict';
import { openForm } from './open-form';
import { saveBranchRow, saveMainRow, someMargins } from './price-list';
import type { Request } from './service';

/** A request as someone wrote it. It may arrive much later, so it is judged only then. */
export interface Operation extends Request {
  by: Person;
  secret?: string;
  predict: () => Verdict;
}

const accounts: Partial<Record<Code, string>> = {
  SBERRUB: CARD,
  USDTTRC20: TRON_ADDRESS,
  BTC: 'bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kv8f3t4',
};
const reason = 'Simulated';

export const pairs = codes.flatMap((from) =>
  codes.filter((to) => currencies[to].book !== currencies[from].book).map((to) => ({ from, to })),
);
const cashPairs = pairs.filter(({ from, to }) => currencies[from].cash && currencies[to].cash);

/** Customers, cashiers and managers, who mostly do what makes sense and sometimes anything at all. */
export class Crowd {
  readonly #choose;

  constructor(
    private readonly dice: Dice,
    private readonly office: Office,
    private readonly people: Person[],
  ) {
    this.#choose = new Choices(dice, office, people);
  }

  /** An action on a claim in one of these statuses, by whoever may make the call. */
  #on(
    call: Request['call'],
    statuses: string[],
    predict: (office: Office, claim: claims.Claim, by: Person) => Verdict,
    body: (claim: claims.Claim) => object = () => ({}),
  ): Operation | undefined {
    const claim = this.#choose.claim(...statuses);
    return claim && this.#about(claim, call, body(claim), (by) => predict(this.office, claim, by));
  }

  #about(
    claim: claims.Claim,
    call: Request['call'],
    body: object | undefined,
    predict: (by: Person) => Verdict,
  ) {
    const { uuid, secret } = claim.names;
    const staff = call.startsWith('office') ? this.#choose.someone('manager') : this.#choose.staff(claim);
    const by = call.startsWith('claims') ? claim.owner : staff;
    const proof = by.role === 'guest' ? { secret } : {};
    return { call, params: { uuid }, body, by, ...proof, predict: () => predict(by) };
  }

  setDirection(pair: Pair, enabled = this.dice.percent(93)): Operation {
    const { dice, office } = this;
    const out = (Number(currencies[pair.from].book) * (0.97 + dice.below(6000) / 100_000)).toFixed(5);
    const direction: Direction = {
      ...pair,
      rate: { in: currencies[pair.to].book, out },
      ...someMargins(dice, pair.from),
      listed: false,
      fee: dice.percent(40) ? 0n : this.#choose.amount(pair.to, 300),
      min: this.#choose.amount(pair.from, 1500),
      max:
        this.#choose.amount(pair.from, 50_000) * 2n + floor(divide([25_000_000n, 1n], kopecksIn(pair.from))),
      enabled,
    };
    const { from, to, rate, margin, fee, min, max } = direction;
    const tiers = direction.tiers.map((tier) => ({ ...tier, from: written(tier.from, from) }));
    const terms = { tiers, fee: written(fee, to), min: written(min, from), max: written(max, from) };
    return {
      call: 'office.setDirection',
      by: this.#choose.someone('manager'),
      params: { from, to },
      body: { rate, margin, ...terms, enabled, confirm: true },
      predict: () =>
        verdict({}, () => {
          office.directions.set(`${from} ${to}`, direction);
          return { ...terms, enabled };
        }),
    };
  }

  savePrices(code: ListedCode): Operation {
    return saveMainRow(this.dice, this.office, this.#choose, code);
  }

  /** Keeps each reserve near what a few large claims take, so that it often runs short. */
  adjust(code: Code): Operation {
    const amount = this.#choose.amount(code, 2_000_000);
    const change = this.office.available(code) < amount ? amount : -this.#choose.amount(code, 2_000_000);
    return {
      call: 'office.adjustReserve',
      by: this.#choose.someone('manager'),
      params: { currency: code },
      body: { amount: written(change, code), reason, branchId: currencies[code].cash ? HOME : undefined },
      predict: () => desk.adjustReserve(this.office, code, change),
    };
  }

  #pair() {
    return this.dice.pick(this.dice.percent(20) ? cashPairs : pairs);
  }

  #quote(): Operation {
    const by = this.#choose.someone('guest', 'customer');
    const pair = this.#pair();
    const branchId = this.dice.pick([HOME, AWAY, null]);
    const { typed, amount } = this.#choose.figures(pair, rewards.reliefOf(by, false), branchId);
    return {
      call: 'calculator.quote',
      by,
      body: { ...pair, branchId, [typed]: written(amount, typed === 'give' ? pair.from : pair.to) },
      predict: () => {
        const price = this.office.price(pair, rewards.reliefOf(by, false), branchId);
        const { give, get } = quote(price, typed, amount);
        const invalid = !price.enabled || get <= 0n || give < price.min || give > price.max;
        return verdict({ invalid }, () => ({ give: written(give, pair.from), get: written(get, pair.to) }));
      },
    };
  }

  #place(): Operation {
    const by = this.#choose.someone('guest', 'customer');
    const withCode = this.dice.percent(20);
    const { order, body } = this.#choose.order(this.#pair(), rewards.reliefOf(by, withCode));
    const account = accounts[order.to];
    const extras = { payout: account && { account }, promocode: withCode ? promocode.code : undefined };
    return {
      call: 'claims.place',
      by,
      body: { ...body, ...extras, email: by.email, branchId: HOME },
      predict: () => claims.place(this.office, by, order, withCode),
    };
  }

  #receive(...statuses: string[]) {
    const claim = this.#choose.claim(...statuses);
    if (!claim) return undefined;
    const owed = claim.give > claim.received ? claim.give - claim.received : claim.give;
    const { step } = currencies[claim.from];
    const near = [owed + step, step + floor([owed, 2n], step), this.#choose.amount(claim.from, 100_000)];
    const { payment, body } = this.#choose.payment(
      claim.from,
      this.dice.percent(65) ? owed : this.dice.pick(near),
    );
    return this.#about(claim, 'desk.receive', body, (by) =>
      payments.receive(this.office, claim, by, payment),
    );
  }

  #accept() {
    const claim = this.#choose.claim('needs_decision');
    if (!claim) return undefined;
    const seen = (this.dice.percent(70) && claim.offer?.get) || undefined;
    const call = this.dice.pick(['claims.accept', 'desk.accept'] as const);
    const body = { get: seen && written(seen, claim.to) };
    return this.#about(claim, call, body, (by) => claims.accept(this.office, claim, by, seen));
  }

  /** Now and then from a dialog that shows another sum than the claim's. */
  #payOut() {
    const claim = this.#choose.claim('received');
    if (!claim) return undefined;
    const seen =
      claim.get + ((this.office.now + claim.names.number) % 13 === 0 ? currencies[claim.to].step : 0n);
    const body = {
      reference: reason,
      pickupCode: claim.names.pickupCode,
      seen: { amount: written(seen, claim.to) },
    };
    return this.#about(claim, 'desk.payOut', body, (by) => payments.payOut(this.office, claim, by, seen));
  }

  #void() {
    const claim = this.#choose.claim(...claims.FUNDED);
    const receipt = claim && this.dice.pick(claim.receipts);
    if (!receipt) return undefined;
    return this.#about(claim, 'office.voidReceipt', { receiptId: receipt.id, reason }, (by) =>
      payments.voidReceipt(this.office, claim, by, receipt),
    );
  }

  #unmatched(): Operation {
    const { dice, office } = this;
    const by = this.#choose.staff();
    const receipt = dice.percent(80) ? dice.pick([...office.unmatched]) : undefined;
    if (!receipt) {
      const currency = dice.pick(codes);
      const { payment, body } = this.#choose.payment(currency, this.#choose.amount(currency, 50_000));
      const predict = () => payments.recordUnmatched(office, by, payment);
      return { call: 'desk.recordUnmatched', by, body: { ...body, currency }, predict };
    }
    const params = { id: receipt.id };
    const fitting = office.claims
      .slice(-20)
      .filter(({ from }) => from === receipt.currency || dice.percent(5));
    const claim = dice.percent(60) ? dice.pick(fitting) : undefined;
    if (claim) {
      const predict = () => payments.attachUnmatched(office, receipt, claim, by);
      return { call: 'desk.attachUnmatched', by, params, body: { claimNumber: claim.names.number }, predict };
    }
    const predict = () => payments.refundUnmatched(office, receipt, by);
    return { call: 'desk.refundUnmatched', by, params, body: { account: CARD, reference: reason }, predict };
  }

  #shift(): Operation | undefined {
    const till = this.dice.pick(this.office.tills);
    const { counted, counts } = this.#choose.count(till);
    const { shift } = till;
    const books = this.dice.percent(80) ? { ...till.cash } : undefined;
    const shown =
      books && cashCodes.map((currency) => ({ currency, expected: written(books[currency], currency) }));
    if (!shift) {
      const by = this.#choose.someone('cashier', 'manager');
      const predict = () => desk.openShift(this.office, by, till, counted, books);
      return { call: 'desk.openShift', by, body: { tillId: till.id, counts, shown }, predict };
    }
    if (this.dice.percent(75)) return undefined;
    const by = this.#choose.staff();
    const predict = () => desk.closeShift(this.office, by, till, shift, counted, books);
    return { call: 'desk.closeShift', by, params: { id: shift.id }, body: { counts, shown }, predict };
  }

  #deal(): Operation {
    const by = this.#choose.staff();
    const { order, body } = this.#choose.order(this.dice.pick(cashPairs), 0);
    return { call: 'desk.deal', by, body, predict: () => desk.deal(this.office, by, order) };
  }

  #reverseDeal(): Operation | undefined {
    const deal = this.dice.pick(this.office.deals.slice(-10));
    const predict = () => desk.reverseDeal(this.office, deal);
    const by = this.#choose.someone('manager');
    return deal && { call: 'desk.reverseDeal', by, params: { id: deal.id }, body: { reason }, predict };
  }

  #withdrawal(): Operation {
    const { dice, office } = this;
    const waiting = dice.pick(office.withdrawals.filter(({ waits }) => waits || dice.percent(1)));
    if (!waiting || dice.percent(50)) {
      const by = dice.pick(this.people.flatMap(({ inviter }) => inviter ?? []));
      const amount = this.#choose.amount('SBERRUB', 600);
      const body = { amount: written(amount, 'SBERRUB'), account: CARD };
      return { call: 'loyalty.withdraw', by, body, predict: () => rewards.withdraw(office, by, amount) };
    }
    const decision = { by: this.#choose.someone('manager'), params: { id: waiting.id } };
    const pay = () => rewards.payWithdrawal(office, waiting);
    const reject = () => rewards.rejectWithdrawal(waiting);
    return dice.percent(70)
      ? { ...decision, call: 'office.payWithdrawal', body: { reference: reason }, predict: pay }
      : { ...decision, call: 'office.rejectWithdrawal', body: { reason }, predict: reject };
  }

  #releaseUnpaid(): Operation | undefined {
    const shown = [...this.office.open]
      .filter(({ status }) => claims.UNPAID.includes(status) && this.dice.percent(30))
      .map((claim) => [claim, claim.status] as const);
    if (shown.length === 0) return undefined;
    const body = { claims: shown.map(([{ names }, status]) => ({ uuid: names.uuid, status })) };
    const predict = () => claims.releaseUnpaid(this.office, shown);
    return { call: 'desk.releaseUnpaid', by: this.#choose.staff(), body, predict };
  }

  #read() {
    const claim = this.#choose.claim(...claims.OPEN);
    return claim && this.#about(claim, 'claims.get', undefined, () => claims.read(this.office, claim));
  }

  #unfreeze() {
    const claim = [...this.office.open].find(({ frozen }) => frozen);
    return (
      claim && this.#about(claim, 'office.unfreeze', { reason }, () => claims.unfreeze(this.office, claim))
    );
  }

  /** Each thing that people do, as many times as it is likely. */
  readonly #habits = ((): (() => Operation | undefined)[] => {
    const why = () => ({ reason });
    const refund = () => ({ account: CARD, reference: reason });
    const side = <T>(...calls: T[]) => this.dice.pick(calls);
    const weighted: [number, () => Operation | undefined][] = [
      [6, () => this.#quote()],
      [24, () => this.#place()],
      [4, () => this.#read()],
      [6, () => this.#on('claims.reportPaid', ['awaiting_payment'], claims.reportPaid)],
      [3, () => this.#on(side('claims.cancel', 'desk.cancel'), claims.UNPAID, claims.cancel)],
      [10, () => this.#receive(...claims.UNPAID)],
      [2, () => this.#receive(...claims.FUNDED)],
      [4, () => this.#receive('expired', 'cancelled', 'completed')],
      [5, () => this.#accept()],
      [
        2,
        () =>
          this.#on(side('claims.requestRefund', 'desk.requestRefund'), claims.FUNDED, claims.requestRefund),
      ],
      [3, () => this.#on('desk.take', claims.OPEN, (_, claim, by) => claims.take(claim, by))],
      [2, () => this.#on('desk.release', claims.OPEN, (_, claim, by) => claims.release(claim, by))],
      [11, () => this.#payOut()],
      [4, () => this.#on('desk.refund', ['refund_due'], payments.refund, refund)],
      [2, () => this.#void()],
      [1, () => this.#releaseUnpaid()],
      [1, () => this.#on('office.bounce', ['completed'], payments.bounce, why)],
      [1, () => this.#on('office.reverse', ['completed'], payments.reverse, why)],
      [1, () => this.#on('office.freeze', claims.OPEN, (_, claim, by) => claims.freeze(claim, by), why)],
      [2, () => this.#unfreeze()],
      [3, () => this.#unmatched()],
      [3, () => this.#shift()],
      [6, () => this.#deal()],
      [1, () => this.#reverseDeal()],
      [3, () => cashOrder(this.dice, this.office, this.#choose)],
      [5, () => transitStep(this.dice, this.office, this.#choose)],
      [2, () => moveBetweenCards(this.dice, this.office, this.#choose)],
      [2, () => this.#withdrawal()],
      [4, () => this.setDirection(this.dice.pick(pairs))],
      [1, () => this.savePrices(this.dice.pick(listedCodes))],
      [1, () => saveBranchRow(this.dice, this.office, this.#choose, this.dice.pick(listedCodes))],
      [2, openForm(this, () => this.dice.pick(pairs))],
      [3, () => this.adjust(this.dice.pick(codes))],
    ];
    return weighted.flatMap(([weight, habit]) => Array.from({ length: weight }, () => habit));
  })();

  next(): Operation {
    return this.dice.pick(this.#habits)() ?? this.next();
  }
}
