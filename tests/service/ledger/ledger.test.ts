import { expect, test } from 'vitest';
import { tillAccount } from '#server/ledger/accounts';
import { move, post } from '#server/ledger/post';
import { complete, openShift, place, receive } from '../support/claims';
import { changeDirection } from '../support/directions';
import { openOffice } from '../support/office';

const heading = { kind: 'adjustment', subject: 'reserve:SBERRUB', actorId: null } as const;

test('an adjustment moves the reserve, but never takes out what is held', async () => {
  const office = await openOffice();
  await place(office.guest);
  const adjustment = (amount: string) => ({
    params: { currency: 'SBERRUB' },
    body: { amount, reason: 'Dividend' },
  });
  expect((await office.manager.refusal('office.adjustReserve', adjustment('-17908917.51'))).code).toBe(
    'insufficient_reserve',
  );
  expect((await office.manager.call('office.adjustReserve', adjustment('-17908917.50'))).available).toBe(
    '0.00',
  );
  for (const amount of ['0', '0.001'])
    expect((await office.manager.refusal('office.adjustReserve', adjustment(amount))).fields).toHaveProperty(
      'amount',
    );
});

test('a claim stores its base rate, margin and value, and books its fee as a leg of its own', async () => {
  const office = await openOffice();
  const { number } = await complete(office, office.guest);
  const db = office.service.database.reader;
  expect(
    await db.selectFrom('claims').selectAll().where('number', '=', number).executeTakeFirst(),
  ).toMatchObject({
    margin: '1.5',
    relief: '0',
    baseValue: 9_250_000n,
    marginValue: 138_750n,
    earnings: 141_750n,
  });
  const legs = await db
    .selectFrom('entries')
    .innerJoin('transactions', 'transactions.id', 'transactionId')
    .select(['account', 'amount'])
    .where('subject', '=', `claim:${number}`)
    .execute();
  expect(legs).toContainEqual({ account: 'fees', amount: -3000n });
});

test('an excess priced at a fallen rate earns its own margin, not the fall', async () => {
  const office = await openOffice();
  const claim = await place(office.guest);
  await changeDirection(office, { out: '90' });
  await receive(office, claim, '2000');
  await claim.owner.call('claims.accept', claim);
  const stored = office.service.database.reader.selectFrom('claims').where('number', '=', claim.number);
  // 1.5% of 92,500 and of 90,000 roubles.
  expect(await stored.select('marginValue').executeTakeFirst()).toEqual({ marginValue: 273_750n });
});

test('a failed write leaves nothing behind, and does not harm those that share its commit', async () => {
  const office = await openOffice();
  const deposit = move(100n, 'SBERRUB', 'capital', 'reserve');
  const outcomes = await Promise.allSettled([
    office.service.transact((tx) => post(tx, heading, deposit)),
    office.service.transact(async (tx) => [
      await post(tx, heading, deposit),
      await post(tx, heading, deposit.slice(1)),
    ]),
    office.service.transact((tx) => post(tx, heading, move(1n, 'NOSUCH', 'capital', 'reserve'))),
    office.service.transact((tx) => post(tx, heading, deposit)),
  ]);
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'rejected', 'fulfilled']);
  expect(await office.reserve('SBERRUB')).toBe('18000002.00');
});

test('cash cannot pass through a till as a kind of transaction that gets no document there', async () => {
  const office = await openOffice();
  const { till } = await openShift(office.cashier);
  const row = await office.service.database.reader
    .selectFrom('tills')
    .selectAll()
    .where('id', '=', till.id)
    .executeTakeFirstOrThrow();
  const legs = move(100n, 'CASHRUB', 'capital', tillAccount(row));
  await expect(office.service.transact((tx) => post(tx, heading, legs))).rejects.toThrow(/no document/);
});

test('the check finds an altered entry, a wrong running total and a lost hold', async () => {
  const office = await openOffice({ checkLedger: false });
  const { number } = await place(office.guest);
  await office.service.transact(async ({ db }) => {
    await db.updateTable('entries').set({ amount: 1n }).where('id', '=', 1).execute();
    await db.updateTable('pools').set({ balance: 5n }).where('currency', '=', 'BTC').execute();
    await db.deleteFrom('holds').where('subject', '=', `claim:${number}`).execute();
  });
  const { ok, problems } = await office.manager.call('office.checkLedger');
  expect(ok).toBe(false);
  expect(problems.join('\n')).toMatch(
    new RegExp(`Transaction 1 does not sum.*The BTC in pool 0 is 5.*The payout hold of claim:${number}`, 's'),
  );
});
