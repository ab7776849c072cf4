import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { post } from '#server/ledger/post';
import type { CallName } from '#shared/api/table';
import { exportCalls } from '#shared/exports/calls';
import { grow, marksOf } from '../../bench/service/grow';
import { smallOffice, total } from '../reports/support';
import { CARD, complete, place } from '../support/claims';
import type { Client } from '../support/client';
import { openOffice } from '../support/office';
import { hasHledger, Hledger } from './hledger';

const NOVEMBER = { month: '2036-11' };
const FORMULA = '=HYPERLINK("x"); date:never [99/99] | # Аренда';

async function table(by: Client, name: keyof typeof exportCalls, query: object = {}) {
  const { bytes } = await by.with({ 'accept-language': 'en' }).call(name, { query } as never);
  return parse<Record<string, string>>(Buffer.from(bytes), { columns: true, bom: true });
}
const column = (rows: Record<string, string>[], title: string) => rows.map((row) => row[title] || '0');

/** The example of docs/books.md, with the last two steps on the next day. */
async function example() {
  const small = await smallOffice();
  await small.buy('500', '46900');
  await small.sell('200', '19040');
  await small.goTo('2036-11-11T09:00Z');
  await small.list('89.30', '90.70');
  await small.spend('1000');
  return small;
}

test('the reports export the figures of the screen, under its filters', async () => {
  const { manager } = (await example()).office;
  const profit = await manager.call('office.profit', { query: NOVEMBER });
  const lines = await table(manager, 'office.exportProfit', NOVEMBER);
  const amounts = (section: string) =>
    column(
      lines.filter((row) => row.Section === section),
      'Amount, RUB',
    );
  expect(amounts('Summary')).toEqual([
    '0.00',
    profit.capital,
    '490.00',
    '-5850.00',
    '1000.00',
    '-6360.00',
    profit.worthAtEnd,
  ]);
  expect(amounts('Margin by direction')).toEqual(['350.00', '140.00']);

  const balance = await table(manager, 'office.exportBalanceSheet');
  expect(total(column(balance, 'Value, RUB'))).toBe(profit.worthAtEnd);
  expect(
    await table(manager, 'office.exportBalanceSheet', { day: '2036-11-10', asset: 'USD' }),
  ).toMatchObject([{ Amount: '1300.00', 'Value, RUB': '122850.00' }]);
  expect(await table(manager, 'office.exportTurnoverSheet', { ...NOVEMBER, asset: 'USD' })).toMatchObject([
    { In: '1000.00', Out: '1000.00' },
    { Opening: '0.00', In: '1500.00', Out: '200.00', Closing: '1300.00' },
  ]);
  expect(await table(manager, 'office.exportPosition')).toContainEqual(
    expect.objectContaining({ Asset: 'USD', Position: '1300', 'Value, RUB': '117000.00' }),
  );
  expect(await table(manager, 'office.exportRevaluation', { ...NOVEMBER, asset: 'USD' })).toMatchObject([
    { 'First day': '2036-11-11', 'Revaluation, RUB': '-5850.00' },
  ]);
  expect(await table(manager, 'office.exportEntries', { figure: 'margin', give: 'CASHUSD' })).toMatchObject([
    { Time: '2036-11-10 12:00:00', 'Margin, RUB': '350.00', In: '500.00', Out: '46900.00' },
  ]);
  expect(await table(manager, 'office.exportEntries', { figure: 'costs' })).toMatchObject([
    { Day: '2036-11-11', Line: 'Rent', 'Costs, RUB': '1000.00' },
  ]);
  expect(await table(manager, 'office.exportBookings')).toMatchObject([{ Line: 'Rent', Paid: '1000.00' }]);
});

test("the journal has every entry of its days, and users' text stays text in each format", async () => {
  const { office, putIn } = await example();
  const { manager } = office;
  await putIn('CASHRUB', '5');
  const paid = { currency: 'CASHRUB', amount: '5' };
  await manager.call('office.book', { body: { kind: 'expense', paid, note: FORMULA, category: 'rent' } });
  const day = { from: '2036-11-11', to: '2036-11-11' };

  const rows = await table(manager, 'office.journal', day);
  expect(total(column(rows, 'Debit'))).toBe('2010.00');
  expect(total(column(rows, 'Credit'))).toBe('2010.00');
  expect(rows).toContainEqual(
    expect.objectContaining({ Account: 'expenses:rent', Debit: '5.00', Note: `'${FORMULA}` }),
  );

  const workbook = await manager.call('office.journal', { query: { ...day, format: 'xlsx' } });
  const sheet = strFromU8(unzipSync(workbook.bytes)['xl/worksheets/sheet1.xml']!);
  // 11 November 2036, as Excel counts days.
  expect(sheet).toMatch(/<c r="A2" s="\d+"><v>49990<\/v>/);
  expect(sheet).toContain('<v>-1000</v>');
  expect(sheet).not.toContain('<f>');
});

test.skipIf(!hasHledger)('hledger reads a journal whatever its notes hold', async () => {
  const { office } = await example();
  const note = `${FORMULA}\n    assets:stolen  5 RUB\r\ninclude nothing`;
  const legs = [
    { account: 'vault:1', currency: 'CASHRUB', amount: 500n },
    { account: 'capital', currency: 'CASHRUB', amount: -500n },
  ] as const;
  await office.service.transact((tx) =>
    post(tx, { kind: 'adjustment', subject: 'reserve:CASHRUB', actorId: null, note }, [...legs]),
  );
  const query = { from: '2036-11-11', to: '2036-11-30', format: 'hledger' } as const;
  const hledger = new Hledger((await office.manager.call('office.journal', { query })).bytes);

  const profit = await office.manager.call('office.profit', { query });
  expect(hledger.worth('2036-11-10', 'RUB')).toBe(profit.worthAtStart);
  expect(hledger.worth('2036-11-30', 'RUB')).toBe(profit.worthAtEnd);
  expect(hledger.report('print').at(-1)).toMatchObject({
    description: expect.stringContaining('Аренда'),
    comment: '',
  });
});

test('payments and statements export under their filters', async () => {
  const office = await openOffice();
  const { manager } = office;
  const { id: accountId, currency } = (await manager.call('office.moneyAccounts')).find(
    (account) => account.currency === 'SBERRUB',
  )!;
  const line = { accountId, direction: 'in', amount: '77.70', at: office.now, payer: '@Пётр' } as const;
  await manager.call('payments.add', { body: { ...line, externalId: 'one' } });
  expect(await table(manager, 'office.exportPayments', { accountId, state: 'unexplained' })).toMatchObject([
    { In: '77.70', Out: '', 'Other party': "'@Пётр" },
  ]);
  expect(await table(manager, 'office.exportPayments', { state: 'dropped' })).toEqual([]);
  expect(await table(manager, 'office.exportPayments', { month: '2001-01' })).toEqual([]);

  await complete(office, office.guest);
  const { count, results } = await manager.call('office.moneyAccountEntries', { params: { id: accountId } });
  const statement = await table(manager, 'office.exportStatement', { currency, accountId });
  expect(statement).toHaveLength(count);
  expect(statement[0]).toMatchObject({ Amount: results[0]!.amount, Balance: results[0]!.balanceAfter });
});

test("9,000 claims export whole under the queue's filters, with cards masked", async () => {
  // The copies leave the running balances behind.
  const office = await openOffice({ checkLedger: false });
  const { manager, service } = office;
  const before = await marksOf(service.database);
  for (let made = 0; made < 10; made++) await complete(office, office.guest, { give: '10' });
  const after = await marksOf(service.database);
  const open = await place(office.guest);
  await grow(service.database, before, after, 9000);

  const filter = { status: 'completed', direction: 'USDTTRC20/SBERRUB', order: 'oldest' };
  const today = (await manager.call('office.bookCalendar')).today;
  const rows = await table(manager, 'office.exportClaims', { ...filter, from: today, to: today });
  expect(rows).toHaveLength(9000);
  expect(rows[0]).toMatchObject({ Number: String(before.claims! + 1), 'Customer gives': '10.000000' });
  expect(JSON.stringify(rows[0])).not.toContain(CARD);
  expect(await table(manager, 'office.exportClaims', { search: `#${open.number}` })).toHaveLength(1);
  expect(await table(manager, 'office.exportClaims', { month: '2001-01' })).toEqual([]);
});

test('a list of more than 250,000 rows is refused, with what to do', async () => {
  const { manager, service } = await openOffice({ checkLedger: false });
  const { id: accountId } = (await manager.call('office.moneyAccounts'))[0]!;
  await sql`with recursive copy (n) as (select 1 union all select n + 1 from copy where n < 250001)
    insert into "entries" ("transactionId", "account", "currency", "amount", "balanceAfter")
    select 1, ${`money:${accountId}`}, 'BTC', 1, n from copy`.execute(service.database.writer);
  const query = { currency: 'BTC', accountId };
  const refusal = await manager
    .with({ 'accept-language': 'en' })
    .refusal('office.exportStatement', { query });
  expect(refusal.status).toBe(400);
  expect(JSON.stringify(refusal)).toContain('up to 250,000 rows');
});

test('a period may reach from the first day that can be written to the last', async () => {
  const { manager } = await openOffice();
  const always = { from: '0000-01-01', to: '9999-12-31' };
  await manager.call('office.exportPayments', { query: always });
  const claims = await table(manager, 'office.exportClaims', always);
  expect(claims).toEqual(await table(manager, 'office.exportClaims'));
  const { bytes } = await manager.call('office.journal', { query: { ...always, format: 'hledger' } });
  expect(Buffer.from(bytes).toString()).not.toContain('Opening balances');
});

test('only a manager exports', async () => {
  const { cashier } = await openOffice();
  for (const name of Object.keys(exportCalls) as CallName[])
    expect((await cashier.refusal(name)).status, name).toBe(403);
});
