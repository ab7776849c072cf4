import { afterEach, expect, test, vi } from 'vitest';
import * as pools from '#server/ledger/pools';
import { findMember } from '#server/loyalty/members';
import { bookReward } from '#server/loyalty/rewards';
import { BookingPrices } from '#server/reports/books/prices';
import { hooks } from '#server/wiring/hooks';
import * as fraction from '#shared/money/fraction';
import { codes, currencies } from './model/prices';
import { simulate } from './simulation';

const SEED = 1;
const OPERATIONS = 3000;
const { claimEffects } = hooks;
const effects = [...claimEffects];

/** Without the request's line, whose uuid and pickup code are the service's own choice. */
const failureOf = (seed: number, operations: number, auditPercent?: number) =>
  simulate(seed, operations, { auditPercent }).then(
    () => 'none',
    (error: Error) => error.message.replace(/^The last: .*/m, ''),
  );

afterEach(() => {
  vi.restoreAllMocks();
  claimEffects.splice(0, Infinity, ...effects);
});

test('the model predicts every answer and balance of a busy office', async () => {
  const tally = await simulate(SEED, OPERATIONS);
  const succeeded = [
    'claims.place',
    'claims.accept',
    'claims.cancel',
    'desk.take',
    'desk.releaseUnpaid',
    'desk.payOut',
    'desk.refund',
    'desk.attachUnmatched',
    'desk.deal',
    'desk.reverseDeal',
    'desk.closeShift',
    'desk.acceptTransit',
    'desk.declineTransit',
    'desk.recallTransit',
    'loyalty.withdraw',
    'office.voidReceipt',
    'office.bounce',
    'office.reverse',
    'office.payWithdrawal',
    'office.shareOut',
    'office.book',
  ].map((call) => `${call} ok`);
  const refused = [
    'claims.place rate_changed',
    'claims.place insufficient_reserve',
    'desk.receive claim_taken',
    'desk.payOut details_changed',
    'office.setDirection changed_meanwhile',
  ];
  expect(Object.keys(tally)).toEqual(
    expect.arrayContaining([...succeeded, ...refused, 'replayed', 'restarted']),
  );
});

test('it catches a hold that is not released, and the seed replays the failure', async () => {
  const { changePool } = pools;
  vi.spyOn(pools, 'changePool').mockImplementation(async (tx, pool, total, by) => {
    if (total !== 'held' || by > 0n) await changePool(tx, pool, total, by);
  });
  const failure = await failureOf(SEED, OPERATIONS);
  expect(failure).toMatch(/available|insufficient_reserve/);

  const [, seed, operations] = /--seed (\d+) --operations (\d+)/.exec(failure)!;
  expect(await failureOf(Number(seed), Number(operations))).toBe(failure);
});

test('it catches a reward that is paid twice', async () => {
  claimEffects.push(async (tx, { status, userId, marginValue }) => {
    const referrerId = status === 'completed' && userId && (await findMember(tx.db, userId))?.referrerId;
    if (referrerId) await bookReward(tx, { referrerId, inviteeId: userId, claimNumber: null, marginValue });
  });
  // Balances are compared after every operation, or a withdrawal of the surplus might be the first sign.
  const failure = await failureOf(SEED, OPERATIONS, 100);
  const balanceOn = (side: string) =>
    Number(new RegExp(`^\\${side} +balance: '(.+)'`, 'm').exec(failure)?.[1]);
  expect(failure).toMatch(/disagree.*loyalty/s);
  expect(balanceOn('+')).toBeGreaterThan(balanceOn('-'));
});

test('it catches rounding the wrong way', async () => {
  const { roundDown } = fraction;
  vi.spyOn(fraction, 'roundDown').mockImplementation(
    ({ top, over }, step) => -roundDown({ top: -top, over }, step),
  );
  expect(await failureOf(SEED, OPERATIONS)).toMatch(/disagree.*\bget\b/s);
});

test('it catches a margin at the prices of another moment, although the report still adds up', async () => {
  const opening = codes.map((code) => [code.replace(/^CASH|^SBER|TRC20$/, ''), currencies[code].book]);
  vi.spyOn(BookingPrices.prototype, 'at').mockImplementation(
    async (asset) => Object.fromEntries(opening)[asset],
  );
  expect(await failureOf(SEED, OPERATIONS)).toMatch(/disagree.*profit from.*revaluation/s);
});
