import assert from 'node:assert/strict';
import { drop, linesOf, observe } from '#server/payments/observe';
import type { CallInput, CallName, CallReply } from '#shared/api/table';
import { toDecimal } from '#shared/money/amount';
import type { Dice } from '../dice';
import { SimulatedService, type Request } from '../service';

export const [CHAIN, BANK] = ['USDTTRC20', 'SBERRUB'] as const;
export type Currency = typeof CHAIN | typeof BANK;
export const scales = { [CHAIN]: 6, [BANK]: 2 };
export const CONFIRMATIONS = 3;

const YEAR_SECONDS = 365 * 86_400;
const NO_CAP = 1_000_000;
const MORE_CARDS = ['4111111111111111', '5555555555554444'];

/** Money that moved on one of the office's accounts. Only the simulation knows `claimNumber`. */
export interface Transfer {
  id: string;
  currency: Currency;
  accountId: number;
  direction: 'in' | 'out';
  amount: bigint;
  at: string;
  payer?: string;
  purpose?: string;
  address?: string;
  /** Null for a stranger's money. */
  claimNumber: number | null;
  /** The chain has dropped it. */
  gone?: boolean;
}

/** An office whose accounts are all watched: one wallet by its chain, and three cards by a gateway. */
export class World {
  now = Date.parse('2026-03-02T00:00:00Z') / 1000;
  readonly transfers: Transfer[] = [];
  readonly accounts: { id: number; currency: Currency }[] = [];
  service!: SimulatedService;
  #bearers = { guest: '', cashier: '', manager: '' };
  #serial = 0;

  constructor(readonly dice: Dice) {}

  get time() {
    return new Date(this.now * 1000).toISOString();
  }

  /** A refusal must have one of the `excused` codes, and gives undefined. */
  async attempt<N extends CallName>(
    by: 'guest' | 'cashier' | 'manager',
    call: N,
    input: CallInput<N>,
    ...excused: string[]
  ): Promise<CallReply<N> | undefined> {
    const bearer = this.#bearers[by];
    const headers = { 'idempotency-key': `key-${++this.#serial}`, ...(bearer && { authorization: bearer }) };
    const { status, text } = await this.service.send({ call, ...input } as Request, headers);
    const reply = JSON.parse(text);
    assert.ok(status < 400 || excused.includes(reply.code), `${call} answered ${text}`);
    return status < 400 ? reply : undefined;
  }

  async call<N extends CallName>(by: 'guest' | 'cashier' | 'manager', call: N, input: CallInput<N>) {
    return (await this.attempt(by, call, input))!;
  }

  async #signIn(role: 'cashier' | 'manager') {
    const body = { email: `${role}@example.com`, password: 'demo-password' };
    this.#bearers[role] = `Bearer ${(await this.call('guest', 'token.obtain', { body })).access}`;
  }

  async open(uniqueSums: boolean) {
    this.service = await SimulatedService.found(() => this.now);
    await this.#signIn('manager');
    const logins = { accessTtlSeconds: YEAR_SECONDS, refreshTtlSeconds: YEAR_SECONDS };
    const caps = { claimsPerMinute: NO_CAP, customersPerAddress: NO_CAP, unpaidPercentPerAddress: 99 };
    await this.call('manager', 'office.changeSettings', { body: { ...logins, ...caps } });
    await this.#signIn('manager');
    await this.#signIn('cashier');
    for (const account of MORE_CARDS)
      await this.call('manager', 'office.addDepositAccount', {
        params: { code: BANK },
        body: { account, holder: '' },
      });
    for (const { id, currency } of await this.call('manager', 'office.moneyAccounts', {})) {
      if (currency !== CHAIN && currency !== BANK) continue;
      this.accounts.push({ id, currency });
      await this.call('manager', 'office.changeDepositAccount', { params: { id }, body: { uniqueSums } });
      const body = { amount: '100000000', accountId: id, reason: 'Opening balance' };
      await this.call('manager', 'office.adjustReserve', { params: { currency }, body });
    }
    const terms = { margin: '1.5', fee: '0', min: '1', max: '1000000', enabled: true, confirm: true };
    await this.call('manager', 'office.setDirection', {
      params: { from: CHAIN, to: BANK },
      body: { ...terms, rate: { in: '1', out: '92.5' } },
    });
    await this.call('manager', 'office.setDirection', {
      params: { from: BANK, to: CHAIN },
      body: { ...terms, rate: { in: '92.5', out: '1' } },
    });
  }

  /** Moves money now. Nobody has seen it yet. */
  move(what: Omit<Transfer, 'id' | 'at'>): Transfer {
    const serial = String(++this.#serial);
    const id = what.currency === CHAIN ? serial.padStart(64, 'a') : `GATEWAY-${serial}`;
    const transfer = { ...what, id, at: this.time };
    this.transfers.push(transfer);
    return transfer;
  }

  /** As its source tells of it. The gateway only tells of what is final, and names the other party in one field. */
  async show(transfer: Transfer, had = CONFIRMATIONS) {
    const { id: externalId, accountId, direction, amount, at, payer, purpose, address } = transfer;
    if (transfer.currency === BANK) {
      const body = { accountId, externalId, direction, amount: sumOf(transfer), at, payer, purpose };
      await this.call('cashier', 'payments.add', { body });
      return;
    }
    const confirmations = { had, needed: CONFIRMATIONS };
    const line = { externalId, direction, amount, at, address, reference: externalId, confirmations };
    await this.service.transact((tx) => observe(tx, accountId, [line], 'chain'));
  }

  async drop(transfer: Transfer) {
    transfer.gone = true;
    await this.service.transact((tx) => drop(tx, transfer.accountId, [transfer.id]));
  }

  /** Fails if the line is in the books as anyone else's. */
  async lineOf({ id, accountId, claimNumber }: Transfer) {
    const line = (await this.service.transact((tx) => linesOf(tx, accountId, [id])))[0]!;
    if (line.explanation)
      assert.equal(
        line.claimNumber,
        claimNumber,
        `Line ${line.id} of claim ${claimNumber} went to claim ${line.claimNumber}`,
      );
    return line;
  }
}

export const sumOf = ({ amount, currency }: Transfer) => toDecimal(amount, scales[currency]);
