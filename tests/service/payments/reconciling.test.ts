import { expect, test } from 'vitest';
import { DAY_SECONDS, later } from '#server/clock';
import { dayIn } from '#shared/desk/days';
import { CARD, payOut, place, receive } from '../support/claims';
import { accountIn } from '../support/lines';
import { openOffice } from '../support/office';

const BANK_ACCOUNT = '40817810200000000001';
const body = { reason: 'Checked with the bank' };

interface Document {
  at: string;
  /** Money out is negative. */
  sum: number;
  purpose?: string;
}

/** The demo's card, some days after its books were opened. Every document in its statements has the number 3. */
async function start() {
  const office = await openOffice();
  const { manager, guest } = office;
  office.pass(10 * DAY_SECONDS);
  const account = await accountIn(office, 'SBERRUB');
  const params = { id: account.id };
  const opening = Number(
    (await manager.call('office.moneyAccounts')).find(({ id }) => id === account.id)!.balance,
  );
  const dayOf = (at: string) => dayIn(at, 'Europe/Moscow');
  const date = (at: string) => dayOf(at).split('-').toReversed().join('.');
  const section = ({ at, sum, purpose = '' }: Document) =>
    `СекцияДокумент=Платежное поручение\nНомер=3\nСумма=${Math.abs(sum)}\n${sum > 0 ? 'Получатель' : 'Плательщик'}Счет=${BANK_ACCOUNT}\n${sum > 0 ? 'ДатаПоступило' : 'ДатаСписано'}=${date(at)}\nНазначениеПлатежа=${purpose}\nКонецДокумента\n`;
  const read = () => manager.call('office.reconciliation', { params });
  return {
    office,
    manager,
    account,
    params,
    opening,
    dayOf,
    read,
    began: office.now,
    claim: (give = '40000') => place(guest, { from: 'SBERRUB', to: 'USDTTRC20', give }),
    statement: (from: string, to: string, documents: Document[]) => {
      const closing = documents.reduce((total, { sum }) => total + sum, opening).toFixed(2);
      const balances = `СекцияРасчСчет\nДатаНачала=${date(from)}\nДатаКонца=${date(to)}\nРасчСчет=${BANK_ACCOUNT}\nКонечныйОстаток=${closing}\nКонецРасчСчет\n`;
      const file = `1CClientBankExchange\n${balances}${documents.map(section).join('')}КонецФайла\n`;
      return manager.call('office.importStatement', {
        params,
        file: Buffer.from(file),
        query: { sameAccount: 'true' },
      });
    },
    /** The parts of the difference that are not zero. */
    parts: async () => {
      const parts = Object.entries((await read()).comparison!).map(([name, sum]) => [name, Number(sum)]);
      return Object.fromEntries(parts.filter(([name, sum]) => name !== 'books' && sum !== 0));
    },
    alerts: async () => {
      const { checks } = await manager.call('office.health');
      return [
        (await manager.call('office.waiting')).unreconciled,
        checks.find(({ name }) => name === 'unreconciled')!.state,
      ];
    },
    onRecord: async () => ({
      params: { ...params, transactionId: (await read()).unseen.results[0]!.transactionId },
      body,
    }),
  };
}

test('a recorded payment is put before the manager once the bank has had its days to show it, and voiding settles it', async () => {
  const { office, manager, began, claim, statement, read, parts, alerts, onRecord } = await start();
  const paid = await claim();
  await receive(office, paid);
  office.pass(6 * DAY_SECONDS);
  expect(await read()).toMatchObject({ outside: null, unseen: { count: 0 } });

  await statement(began, began, []);
  expect(await read()).toMatchObject({ neverSeen: 0, unseen: { results: [{ overdue: false }] } });
  await statement(later(began, 2 * DAY_SECONDS), later(began, 4 * DAY_SECONDS), []);
  expect(await alerts()).toEqual([0, 'ok']);
  await statement(later(began, DAY_SECONDS), later(began, DAY_SECONDS), []);
  expect(await alerts()).toEqual([1, 'failing']);
  expect(await parts()).toEqual({ unseen: 40_000 });

  const record = await onRecord();
  expect((await office.cashier.refusal('office.voidUnseen', record)).status).toBe(403);
  await manager.call('office.voidUnseen', record);
  expect((await manager.refusal('office.acceptUnseen', record)).code).toBe('wrong_status');
  expect(await parts()).toEqual({ timing: -40_000 });
  expect(await alerts()).toEqual([0, 'ok']);
  expect((await manager.call('desk.claim', { params: paid.params })).status).not.toBe('received');
});

test('nights and weekends between daily statements do not hide a record for ever', async () => {
  const { office, claim, statement, read } = await start();
  await receive(office, await claim());
  for (const days of [1, 3, 1]) {
    await statement(office.now, office.now, []);
    office.pass(days * DAY_SECONDS);
  }
  expect((await read()).neverSeen).toBe(0);
  office.pass(7 * DAY_SECONDS);
  expect((await read()).neverSeen).toBe(1);
});

test('a record that is accepted stops alerting, and money that never came stays in the difference', async () => {
  const { office, manager, began, claim, statement, read, parts, alerts, onRecord } = await start();
  const paid = await claim();
  await receive(office, paid);
  await payOut(office, paid);
  office.pass(6 * DAY_SECONDS);
  await statement(began, office.now, []);
  expect((await read()).unseen.results).toMatchObject([{ voidable: false, claim: { number: paid.number } }]);
  expect((await manager.refusal('office.voidUnseen', await onRecord())).code).toBe('wrong_status');
  await manager.call('office.acceptUnseen', await onRecord());
  expect(await parts()).toEqual({ unexplained: -40_000 });
  expect(await alerts()).toEqual([0, 'ok']);
});

test('a line that the bank dated too late is offered for its record, and parting them brings the record back', async () => {
  const { office, manager, began, claim, statement, read, parts } = await start();
  await receive(office, await claim());
  office.pass(9 * DAY_SECONDS);
  await statement(began, office.now, [{ at: later(began, 8 * DAY_SECONDS), sum: 40_000 }]);
  expect(await parts()).toEqual({ unseen: 40_000, unbooked: 40_000 });
  const { transactionId, candidates } = (await read()).unseen.results[0]!;
  const params = { id: candidates[0]!.id };
  await manager.call('desk.explainPayment', { params, body: { as: 'recorded', transactionId } });
  expect(await parts()).toEqual({});
  await manager.call('desk.undoExplanation', { params, body });
  expect((await read()).neverSeen).toBe(1);
});

test('money that left with no payout alerts until it is explained, which may be on a later day', async () => {
  const { office, manager, began, statement, read, parts, alerts } = await start();
  office.pass(2 * DAY_SECONDS);
  await statement(began, began, [{ at: began, sum: -990 }]);
  expect(await parts()).toEqual({ unbooked: -990 });
  expect(await alerts()).toEqual([1, 'failing']);
  const params = { id: (await read()).unbooked.results[0]!.id };
  await manager.call('desk.explainPayment', { params, body: { as: 'cost', category: 'bank' } });
  expect(await parts()).toEqual({ timing: -990 });
  expect(await alerts()).toEqual([0, 'ok']);
});

test('money out that waits for its confirmations alerts nobody', async () => {
  const { office, account, alerts } = await start();
  await account.see('slow', '700', { direction: 'out', confirmations: { had: 0, needed: 2 } });
  office.pass(DAY_SECONDS);
  expect(await alerts()).toEqual([0, 'ok']);
});

test('a payout that never left is owed again when it is voided', async () => {
  const { office, manager, began, statement, read, onRecord } = await start();
  const claim = await place(office.guest, { payout: { account: CARD } });
  await receive(office, claim);
  await payOut(office, claim);
  office.pass(5 * DAY_SECONDS);
  await statement(began, office.now, []);
  office.pass(60);
  await manager.call('office.voidUnseen', await onRecord());
  expect(await read()).toMatchObject({ unseen: { count: 0 }, comparison: { unexplained: '0.00' } });
  expect((await manager.call('desk.claim', { params: claim.params })).status).toBe('received');
});

test('a typed balance is compared with the books of its own day', async () => {
  const { office, manager, params, began, opening, dayOf, claim, read, parts } = await start();
  const typed = (at: string, amount: number) => ({
    params,
    body: { day: dayOf(at), amount: amount.toFixed(2) },
  });
  office.pass(2 * DAY_SECONDS);
  await receive(office, await claim());
  await manager.call('office.typeBalance', typed(began, opening));
  expect(await parts()).toEqual({});
  await manager.call('office.typeBalance', typed(office.now, opening + 39_900));
  expect(await parts()).toEqual({ unexplained: -100 });
  await manager.call('office.typeBalance', typed('2001-01-01T12:00:00Z', 5));
  expect((await read()).comparison).toBeNull();
  expect((await manager.refusal('office.typeBalance', typed(later(office.now, DAY_SECONDS), 1))).status).toBe(
    400,
  );
});

test("a document's number ties nothing, and does not stop a cashier from recording another payment", async () => {
  const { office, manager, began, claim, statement } = await start();
  const [first, second, third, fourth] = [
    await claim(),
    await claim(),
    await claim('41000'),
    await claim('42000'),
  ];
  const record = ({ params, give }: typeof first) =>
    office.cashier.call('desk.receive', { params, body: { amount: give, reference: '3' } });
  await statement(began, began, [{ at: began, sum: 41_000, purpose: `OB-${third.number}` }]);
  await record(first);
  await statement(began, began, [
    { at: began, sum: 40_000, purpose: `OB-${second.number}` },
    { at: began, sum: 42_000 },
  ]);
  for (const { params } of [first, second, third, fourth])
    expect((await manager.call('desk.claim', { params })).status).toBe('received');
});

test("a gateway's word of a payment that a statement has brought adds nothing, but a later payment does", async () => {
  const { office, account, began, claim, statement } = await start();
  const purpose = `OB-${(await claim()).number}`;
  const documents = [{ at: began, sum: 40_000, purpose }];
  await statement(began, began, documents);
  const told = { externalId: 'G-1', payer: 'Ivan P.', purpose };
  expect(await account.post('40000', { externalId: 'G-0', purpose: 'OB-999999' })).toMatchObject({
    state: 'unexplained',
  });
  expect(await account.post('40000', told)).toMatchObject({ state: 'explained', externalId: 'G-1' });
  await account.post('40000', told);
  expect(await statement(began, began, documents)).toMatchObject({ added: 0 });
  expect(await account.lines()).toHaveLength(2);

  await statement(began, began, [{ at: began, sum: 500 }]);
  office.pass(1);
  await account.post('500');
  expect(await account.lines()).toHaveLength(4);
});
