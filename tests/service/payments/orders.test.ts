import { XMLParser } from 'fast-xml-parser';
import { expect, test } from 'vitest';
import { releaseAbandoned } from '#server/claims/taking';
import { DAY_SECONDS, later } from '#server/clock';
import { pain001, sepaName } from '#server/payments/orders/pain001';
import { leftBy } from '#shared/claims/left-by';
import { CARD, openShift, place, receive } from '../support/claims';
import { accountIn } from '../support/lines';
import { openOffice } from '../support/office';

async function start() {
  const office = await openOffice();
  const account = await accountIn(office, 'SBERRUB');
  const claim = await place(office.guest);
  await receive(office, claim);
  const body = { accountId: account.id, format: 'csv' as const, claims: [claim.params] };
  const { cashier, manager } = office;
  return { office, account, claim, params: claim.params, body, cashier, manager };
}

test('only its taker saves a payout, a second time only knowingly, and tomorrow’s statement completes it', async () => {
  const { office, account, claim, params, body, cashier, manager } = await start();
  expect((await cashier.refusal('desk.saveOrders', { body })).code).toBe('not_taken');
  await cashier.call('desk.take', { params, body: {} });
  expect(await manager.call('desk.bankPayouts')).toEqual([]);
  expect((await manager.refusal('desk.saveOrders', { body })).status).toBe(409);
  const asXml = await cashier.refusal('desk.saveOrders', { body: { ...body, format: 'pain.001' } });
  expect(asXml.fields).toHaveProperty('format');

  const file = await cashier.call('desk.saveOrders', { body: { ...body, claims: [params, params] } });
  const [, row, another] = String(file.bytes).trim().split('\n');
  expect([row, another]).toEqual([
    expect.stringMatching(`${CARD}.*${claim.get}.*OB-${claim.number}`),
    undefined,
  ]);
  expect((await cashier.refusal('desk.saveOrders', { body })).code).toBe('already_ordered');
  const [listed] = await cashier.call('desk.bankPayouts');
  const claims = [{ ...params, savedAt: listed!.order!.at }];
  await cashier.call('desk.saveOrders', { body: { ...body, format: 'xlsx', claims } });

  const { id, till } = await openShift(cashier);
  await cashier.call('desk.closeShift', { params: { id }, body: { counts: till.balances } });
  await office.service.transact((tx) => releaseAbandoned({ ...tx, now: later(tx.now, DAY_SECONDS) }));
  await account.post(claim.get, { direction: 'out', purpose: `OB-${claim.number}` });
  const paid = await cashier.call('desk.claim', { params });
  expect([paid.status, paid.order]).toEqual(['completed', undefined]);
});

test('whoever would pay a saved payout by hand is warned, even after it was released', async () => {
  const { params, body, cashier, manager } = await start();
  await cashier.call('desk.take', { params, body: {} });
  await cashier.call('desk.saveOrders', { body });
  await cashier.call('desk.release', { params });
  expect(leftBy(await manager.call('desk.claim', { params }))).toMatchObject({ refunding: false });
});

test('a payout that is being confirmed stays taken past the hour, and completes itself', async () => {
  const { office, account, claim, params, cashier } = await start();
  await cashier.call('desk.take', { params, body: {} });
  const see = (had: number) =>
    account.see('slow', claim.get, { direction: 'out', confirmations: { had, needed: 2 } });
  await see(0);
  await office.service.transact((tx) => releaseAbandoned({ ...tx, now: later(tx.now, DAY_SECONDS) }));
  await see(2);
  expect((await cashier.call('desk.claim', { params })).status).toBe('completed');
});

test('pain.001 carries the totals, each reference, and names in signs that banks take', () => {
  const payee = { name: sepaName('Иван <Петров> & Co'), iban: 'DE89370400440532013000' };
  const xml = pain001({
    id: 'OBMEN-1',
    createdAt: '2026-03-08T09:15:00.000Z',
    day: '2026-03-08',
    currency: 'EUR',
    scale: 2,
    payer: { name: 'Obmen', iban: 'NL91ABNA0417164300' },
    orders: [
      { reference: 'OB-1', amount: 10_050n, payee },
      { reference: 'OB-2', amount: 5n, payee },
    ],
  });
  expect(new XMLParser({ parseTagValue: false }).parse(xml).Document.CstmrCdtTrfInitn).toMatchObject({
    GrpHdr: { NbOfTxs: '2', CtrlSum: '100.55' },
    PmtInf: {
      CdtTrfTxInf: [
        { Amt: { InstdAmt: '100.50' }, Cdtr: { Nm: 'Ivan Petrov Co' }, RmtInf: { Ustrd: 'OB-1' } },
        { Amt: { InstdAmt: '0.05' }, PmtId: { EndToEndId: 'OB-2' } },
      ],
    },
  });
});
