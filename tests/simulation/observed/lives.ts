import assert from 'node:assert/strict';
import type { Claim } from '#shared/claims/schemas';
import { toMinor } from '#shared/money/amount';
import { BANK, CHAIN, CONFIRMATIONS, scales, sumOf, type Currency, type Transfer, type World } from './world';

/** What one person does. It yields the seconds until their next step, and others act meanwhile. */
export type Life = AsyncGenerator<number, void>;

/** So few that on most days every one of them is awaited twice. */
const ROUND_SUMS = { [CHAIN]: [100, 200, 300, 500, 1000], [BANK]: [5000, 10_000, 20_000, 30_000, 50_000] };
const PAYOUT_ACCOUNTS = {
  [CHAIN]: ['TYPG8VeuoVAh2hP7Vfw6ww7vK98nvXXXUG', 'TNPeeaaFB7K9cmo4uQpcU32zGK8G1NYqeL'],
  [BANK]: ['2200000000000004', '4242424242424242'],
};
const NAMES = ['Ivan Petrov', 'Anna Orlova', 'Oleg Sidorov', 'Maria Lebedeva'];

/** How many right payments there were of each kind, and how many of them needed no person. */
export type Shares = Record<'in' | 'out', { right: number; unaided: number }>;

export class Lives {
  readonly shares: Shares = { in: { right: 0, unaided: 0 }, out: { right: 0, unaided: 0 } };
  /** How often each mishap came about, and why right payments were left to a person. */
  readonly tally: Record<string, number> = {};
  readonly claims: Claim[] = [];

  constructor(private readonly world: World) {}

  #count(what: string) {
    this.tally[what] = (this.tally[what] ?? 0) + 1;
  }

  #happens(what: string, percent: number) {
    const happens = this.world.dice.percent(percent);
    if (happens) this.#count(what);
    return happens;
  }

  #read({ uuid }: Claim) {
    return this.world.call('cashier', 'desk.claim', { params: { uuid } });
  }

  /** The cashier looks in the bank's app, and types its reference or words of their own. */
  async #recordByHand(transfer: Transfer, { uuid }: Claim) {
    const { world } = this;
    const reference = world.dice.percent(50) ? transfer.id : `by hand ${transfer.id.replace(/\D+/, '')}`;
    const [params, body] = [{ uuid }, { reference, accountId: transfer.accountId }];
    await (transfer.direction === 'out'
      ? world.attempt('cashier', 'desk.payOut', { params, body }, 'wrong_status')
      : world.attempt(
          'cashier',
          'desk.receive',
          { params, body: { ...body, amount: sumOf(transfer) } },
          'duplicate_reference',
        ));
  }

  /** The source tells of a transfer until it is final, while a cashier may record it at any point. */
  async *#sightings(transfer: Transfer, racedFor?: Claim): Life {
    const { world } = this;
    const { dice } = world;
    const counts = Array.from({ length: CONFIRMATIONS + 1 }, (_, had) => had).filter(
      (had) => had === CONFIRMATIONS || (transfer.currency === CHAIN && dice.percent(60)),
    );
    const steps = counts.map((had) => () => world.show(transfer, had));
    if (racedFor) steps.splice(dice.below(steps.length + 1), 0, () => this.#recordByHand(transfer, racedFor));
    if (this.#happens('repeated', 15)) steps.push(() => world.show(transfer));
    if (this.#happens('seen late', 5)) yield 600 + dice.below(3 * 3600);
    for (const step of steps) {
      yield 1 + dice.below(60);
      await step();
    }
  }

  /** A person, who finds out whose the money is, deals with what has not explained itself. */
  async *#inbox(transfer: Transfer, isRight: boolean): Life {
    const { world } = this;
    yield 60 + world.dice.below(600);
    const { id, state, doubt } = await world.lineOf(transfer);
    const { claimNumber, direction } = transfer;
    if (isRight) {
      this.shares[direction].right++;
      if (state === 'explained') this.shares[direction].unaided++;
      else this.#count(`left to a person: ${direction}, ${doubt}`);
    }
    if (state === 'explained') return;
    const body =
      claimNumber === null ? ({ as: 'unmatched' } as const) : ({ as: 'claim', claimNumber } as const);
    await world.call('cashier', 'desk.explainPayment', { params: { id }, body });
  }

  /** The chain drops the payment, mostly before it is final. Returns the one that takes its place, if any does. */
  async *#loss(transfer: Transfer, claim: Claim): AsyncGenerator<number, Transfer | undefined> {
    const { world } = this;
    await world.show(transfer, world.dice.percent(25) ? CONFIRMATIONS : 0);
    yield 1 + world.dice.below(120);
    await world.drop(transfer);
    const { id, explanation } = await world.lineOf(transfer);
    assert.equal(
      (await this.#read(claim)).frozen,
      explanation !== null,
      `Whether claim ${claim.number} is frozen`,
    );
    if (explanation) {
      this.#count('dropped after it was booked');
      yield 60;
      const body = { reason: 'Gone from the chain' };
      await world.call('manager', 'desk.undoExplanation', { params: { id }, body });
      await world.call('manager', 'office.unfreeze', { params: { uuid: claim.uuid }, body });
    }
    return this.#happens('replaced', 60) ? world.move({ ...transfer, gone: false }) : undefined;
  }

  async #place(from: Currency, to: Currency) {
    const { world } = this;
    const { dice } = world;
    const round = dice.pick(ROUND_SUMS[from]);
    const sum = dice.percent(70) ? round : round + 10 * (1 + dice.below(round / 10));
    const { give, get } = await world.call('guest', 'calculator.quote', {
      body: { from, to, give: String(sum) },
    });
    const payer = from === BANK && dice.percent(50) ? { name: dice.pick(NAMES) } : undefined;
    const email = `customer-${this.claims.length}@example.com`;
    const payout = { account: dice.pick(PAYOUT_ACCOUNTS[to]) };
    const claim = await world.call('guest', 'claims.place', {
      body: { from, to, give, get, email, payout, payer },
    });
    this.claims.push(claim);
    return { claim, payer: payer?.name ?? dice.pick(NAMES) };
  }

  /** What a customer may get wrong. But for the round one, sums are off by under ten units, and so are never another claim's. */
  #slipOf(claim: Claim, payment: Omit<Transfer, 'id' | 'at'>): Partial<Transfer> | undefined {
    const { dice } = this.world;
    const off = BigInt(2 + dice.below(6)) * 10n ** BigInt(scales[payment.currency]);
    if (this.#happens('short', 2)) return { amount: payment.amount - off };
    if (this.#happens('over', 1)) return { amount: payment.amount + off };
    if (claim.quotedGive && this.#happens('the round sum for a lowered one', 3))
      return { amount: toMinor(claim.quotedGive, scales[payment.currency]) };
    if (payment.currency === CHAIN) return undefined;
    if (this.#happens('from another payer', 2)) return { payer: 'Someone Else' };
    const other = this.claims.findLast(
      ({ from, give }) => from === BANK && Math.abs(+give - +claim.give) > 10,
    );
    return other && this.#happens("with another's reference", 2)
      ? { purpose: `OB-${other.number}` }
      : undefined;
  }

  async *#payout(claim: Claim, currency: Currency): Life {
    const { world } = this;
    const { dice } = world;
    const params = { uuid: claim.uuid };
    yield 30 + dice.below(300);
    if ((await this.#read(claim)).status === 'needs_decision') return;
    const { get, payout } = await world.call('cashier', 'desk.take', { params });
    yield 20 + dice.below(100);
    const transfer = world.move({
      currency,
      accountId: dice.pick(world.accounts.filter((account) => account.currency === currency)).id,
      direction: 'out',
      amount: toMinor(get, scales[currency]),
      address: payout!.account,
      claimNumber: claim.number,
    });
    yield* this.#sightings(transfer, this.#happens('payout raced', 8) ? claim : undefined);
    yield* this.#inbox(transfer, true);
    assert.equal((await this.#read(claim)).status, 'completed');
  }

  async *customer(): Life {
    const { world } = this;
    const { dice } = world;
    const [from, to] = dice.percent(50) ? [CHAIN, BANK] : [BANK, CHAIN];
    const { claim, payer } = await this.#place(from, to);
    if (this.#happens('never paid', 12)) return;
    const isLate = this.#happens('paid late', 3);
    yield isLate ? 1000 + dice.below(6 * 3600) : 30 + dice.below(800);

    const payment = {
      currency: from,
      accountId: (await this.#read(claim)).depositAccountId!,
      direction: 'in',
      amount: toMinor(claim.give, scales[from]),
      claimNumber: claim.number,
      ...(from === BANK && { payer, purpose: dice.percent(30) ? `Payment OB-${claim.number}` : undefined }),
    } as const;
    const slip = this.#slipOf(claim, payment);
    let transfer: Transfer | undefined = world.move({ ...payment, ...slip });
    if (from === CHAIN && this.#happens('dropped', 4)) transfer = yield* this.#loss(transfer, claim);
    if (!transfer) return;
    yield* this.#sightings(transfer, this.#happens('payment raced', 8) ? claim : undefined);
    yield* this.#inbox(transfer, !slip && !isLate);
    yield* this.#payout(claim, to);
  }

  /** Sends a sum that no claim awaits. */
  async *stranger(): Life {
    const { world } = this;
    const { id: accountId, currency } = world.dice.pick(world.accounts);
    const amount = BigInt(11 + world.dice.below(80)) * 10n ** BigInt(scales[currency]);
    const transfer = world.move({ currency, accountId, direction: 'in', amount, claimNumber: null });
    this.#count("a stranger's");
    yield* this.#sightings(transfer);
    yield* this.#inbox(transfer, false);
  }
}
