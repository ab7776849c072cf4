import { parse } from 'csv-parse/sync';
import { readSheet } from 'read-excel-file/node';
import { describe, expect, test } from 'vitest';
import { complete, openShift, place, receive } from '../support/claims';
import { openOffice } from '../support/office';
import { cashIn, countsOf, deal, openDesk, refusedDeal, START } from './support';

const collection = {
  kind: 'collection',
  currency: 'CASHRUB',
  amount: '500000',
  party: 'Инкассатор',
} as const;

describe('opening', () => {
  test('shows a gap from the last close, books it, and starts the shift from the count', async () => {
    const { cashier } = await openOffice();
    const counts = [{ currency: 'CASHUSD', amount: '19950', notes: { 100: 199, 50: 1 } }];
    const preview = await cashier.call('desk.previewOpening', { params: { id: 1 }, body: { counts } });
    expect(await cashIn(cashier)).toEqual(START);

    const { id, gaps } = await cashier.call('desk.openShift', { body: { tillId: 1, counts } });
    expect(gaps).toMatchObject([{ currency: 'CASHUSD', expected: '20000.00', difference: '-50.00' }]);
    expect(preview.lines).toContainEqual(gaps[0]);
    const { lines } = await cashier.call('desk.report', { params: { id } });
    expect(lines[1]).toMatchObject({
      opening: '19950.00',
      openingGap: '-50.00',
      out: '0.00',
      expected: '19950.00',
    });
  });

  test('refuses a count that contradicts itself or is not of cash', async () => {
    const { cashier } = await openOffice();
    const usd = { currency: 'CASHUSD', amount: '200' };
    const cases = {
      'counts.0.notes': [{ ...usd, notes: { 100: 3 } }],
      'counts.1.currency': [usd, usd],
      'counts.0.currency': [{ ...usd, currency: 'BTC' }],
      'counts.0.amount': [{ ...usd, amount: '0.001' }],
    };
    for (const [field, counts] of Object.entries(cases)) {
      expect(
        (await cashier.refusal('desk.openShift', { body: { tillId: 1, counts } })).fields,
      ).toHaveProperty([field]);
    }
  });

  test('allows one shift per till and one per cashier', async () => {
    const { cashier, manager } = await openDesk();
    for (const [client, tillId] of [
      [cashier, 2],
      [manager, 1],
    ] as const) {
      const refusal = await client.refusal('desk.openShift', { body: { tillId, counts: [] } });
      expect(refusal).toMatchObject({ status: 409, code: 'shift_open' });
    }
  });
});

describe('a cash order', () => {
  test('names both parties and leaves the reserve as it was', async () => {
    const { office, cashier } = await openDesk();
    const reserve = await office.reserve('CASHRUB');
    expect(await cashier.call('desk.moveCash', { body: collection })).toMatchObject({
      series: 'order',
      parties: { giver: 'cashier@example.com (Касса 1)', receiver: 'Инкассатор' },
      cash: [{ amount: '-500000.00' }],
    });
    await cashier.call('desk.moveCash', { body: { ...collection, kind: 'top_up', amount: '1000' } });
    expect((await cashIn(cashier)).CASHRUB).toBe('1501000.00');
    expect(await office.reserve('CASHRUB')).toBe(reserve);
  });

  test('needs the other party, and cash where it comes from', async () => {
    const { cashier } = await openDesk();
    const refusal = (changes: object) =>
      cashier.refusal('desk.moveCash', { body: { ...collection, ...changes } });
    expect((await refusal({ party: ' ' })).fields).toHaveProperty('party');
    expect((await refusal({ amount: '2000001' })).code).toBe('insufficient_reserve');
    expect((await refusal({ kind: 'top_up', amount: '8000001' })).code).toBe('insufficient_reserve');
    expect((await refusal({ kind: 'transfer', toTillId: 1 })).fields).toHaveProperty('toTillId');
    expect((await refusal({ kind: 'transfer', toTillId: 2 })).code).toBe('no_open_shift');
  });

  test('between tills gives each till its own paper', async () => {
    const { cashier, manager } = await openDesk();
    await openShift(manager, 1);
    const sent = await cashier.call('desk.moveCash', {
      body: { ...collection, kind: 'transfer', toTillId: 2 },
    });
    const [got] = (await manager.call('desk.ownShift')).recent;
    expect(got).toMatchObject({ till: { id: 2 }, parties: sent.parties, cash: [{ amount: '500000.00' }] });
    expect(sent.parties?.receiver).toBe('manager@example.com (Касса 2)');
  });
});

describe('a booked visit', () => {
  test('is found by number, and each of its cash legs gets the next receipt', async () => {
    const { office, cashier } = await openDesk();
    await deal(cashier);
    const claim = await complete(office, office.guest, {
      from: 'CASHUSD',
      to: 'CASHRUB',
      give: '200',
      payout: undefined,
    });
    expect(await cashier.call('desk.visit', { params: { number: claim.number } })).toEqual({
      uuid: claim.uuid,
    });
    expect((await cashier.refusal('desk.visit', { params: { number: 999_999 } })).status).toBe(404);
    expect((await cashier.call('desk.ownShift')).recent).toMatchObject([
      { number: 3, kind: 'payout', claimNumber: claim.number, cash: [{ amount: '-18315.00' }] },
      { number: 2, kind: 'receipt', claimNumber: claim.number, cash: [{ amount: '200.00' }] },
      { number: 1, kind: 'deal' },
    ]);
  });

  test('pays once when two desks take its code together', async () => {
    const { office, cashier, manager } = await openDesk();
    await openShift(manager, 1);
    const claim = await place(office.guest, { to: 'CASHRUB', payout: undefined });
    await receive(office, claim);
    const input = { params: claim.params, body: { pickupCode: claim.pickupCode } };
    const replies = await Promise.all([cashier, manager].map((client) => client.send('desk.payOut', input)));
    expect(replies.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409]);
    const shifts = await Promise.all([cashier, manager].map((client) => client.call('desk.ownShift')));
    expect(shifts.flatMap(({ recent }) => recent)).toHaveLength(1);
  });
});

describe('closing', () => {
  test('books the difference with its explanation, in a Z report that never changes', async () => {
    const { office, cashier, manager, params } = await openDesk();
    await deal(cashier);
    await cashier.call('desk.moveCash', { body: collection });
    const body = { counts: countsOf({ CASHRUB: '1481585', CASHUSD: '20205' }), note: 'Miscounted change' };
    await cashier.call('desk.previewClosing', { params, body });
    await cashier.call('desk.previewClosing', { params, body });

    const report = await cashier.call('desk.closeShift', { params, body });
    expect(report).toMatchObject({ note: body.note, recounts: 1, receipts: { first: 1, last: 1 } });
    expect(report.lines).toMatchObject([
      {
        opening: '2000000.00',
        in: '0.00',
        out: '518315.00',
        expected: '1481685.00',
        counted: '1481585.00',
        difference: '-100.00',
      },
      {
        opening: '20000.00',
        in: '200.00',
        out: '0.00',
        expected: '20200.00',
        counted: '20205.00',
        difference: '5.00',
      },
      { currency: 'CASHEUR', difference: '0.00', uncounted: true },
    ]);
    expect(await cashIn(cashier)).toEqual({ ...START, CASHRUB: '1481585.00', CASHUSD: '20205.00' });
    expect((await refusedDeal(cashier)).code).toBe('no_open_shift');
    expect((await cashier.refusal('desk.closeShift', { params, body })).code).toBe('wrong_status');

    office.pass(3600);
    await manager.call('office.changeSettings', { body: { name: 'Renamed' } });
    await openShift(cashier);
    await deal(cashier);
    expect(await cashier.call('desk.report', { params })).toEqual(report);
    expect((await cashier.call('desk.shifts')).results[1]?.differences).toHaveLength(2);
  });

  test("is for the shift's cashier or a manager", async () => {
    const { cashier, manager, params } = await openDesk();
    const body = { counts: countsOf(START) };
    const theirs = await openShift(manager, 1);
    expect((await cashier.refusal('desk.closeShift', { params: { id: theirs.id }, body })).status).toBe(403);
    expect((await manager.call('desk.closeShift', { params, body })).closedBy.email).toBe(
      'manager@example.com',
    );
  });
});

describe('the register', () => {
  async function deskAroundMidnight() {
    const desk = await openDesk();
    const day = new Date(Date.parse(desk.office.now) + 3 * 86_400_000).toISOString().slice(0, 10);
    const eve = new Date(Date.parse(day) - 86_400_000).toISOString().slice(0, 10);
    desk.office.now = `${eve}T20:59:59.000Z`;
    await deal(desk.cashier);
    desk.office.pass(1);
    await deal(desk.cashier, { customer: { name: '=1+1', document: '+0001' } });
    return { ...desk, day, eve };
  }

  test("starts a day at the branch's midnight", async () => {
    const { cashier, day, eve } = await deskAroundMidnight();
    const numbers = async (query: { from: string; to: string; tillId?: number }) =>
      (await cashier.call('desk.register', { query })).results.map(({ number }) => number);
    expect(await numbers({ from: eve, to: eve })).toEqual([1]);
    expect(await numbers({ from: day, to: day })).toEqual([2]);
    expect(await numbers({ from: eve, to: day })).toEqual([2, 1]);
    expect(await numbers({ from: eve, to: day, tillId: 2 })).toEqual([]);
    for (const query of [
      { from: day, to: eve },
      { from: '2001-01-01', to: day },
    ]) {
      expect((await cashier.refusal('desk.register', { query })).fields).toHaveProperty('to');
    }
  });

  test('is exported for a Russian Excel, with no formula', async () => {
    const { cashier, day } = await deskAroundMidnight();
    const exported = (format: 'csv' | 'xlsx') =>
      cashier
        .with({ 'accept-language': 'ru' })
        .call('desk.exportRegister', { query: { from: day, to: day, format } });
    const csv = Buffer.from((await exported('csv')).bytes);
    expect(parse(csv, { bom: true, delimiter: ';', columns: true })).toMatchObject([
      { Время: `${day} 00:00:00`, Номер: '2', Принято: '200,00', Выдано: '18315,00', Клиент: "'=1+1" },
    ]);
    const [, row] = await readSheet(Buffer.from((await exported('xlsx')).bytes));
    expect(row).toEqual(expect.arrayContaining([200, 18315, '=1+1', '+0001']));
  });
});
