import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { deal, openDesk } from './support';

/** Receipts 1 to 5 and order 4, after the three orders that stocked the till. */
async function busyDesk() {
  const desk = await openDesk();
  const { office, cashier, manager, params } = desk;
  const { day } = (await cashier.call('desk.report', { params })).shift;
  await deal(cashier);
  await deal(cashier, {
    from: 'CASHEUR',
    give: '100',
    get: '9940',
    customer: { name: 'Пётр ОБРАЗЦОВ', document: 'AB 45 10-987654' },
  });
  const rate = { in: '1', out: '91.8' };
  const approval = await cashier.call('desk.approve', {
    body: {
      email: 'manager@example.com',
      password: 'demo-password',
      action: { kind: 'rate', from: 'CASHUSD', to: 'CASHRUB', give: '500', rate },
    },
  });
  const special = await deal(cashier, { give: '500', get: '45900', rate, approvalId: approval.id });
  await manager.call('desk.reverseDeal', { params: { id: special.id }, body: { reason: 'Передумал' } });
  const madeAt = new Date(Date.parse(office.now) - 86_400_000).toISOString().replace(/T.*/, 'T09:30:00Z');
  await manager.call('office.paperDeal', {
    params,
    body: { from: 'CASHUSD', to: 'CASHRUB', give: '20', get: '1820', reference: 'бл-77', madeAt },
  });
  await cashier.call('desk.moveCash', {
    body: { kind: 'collection', currency: 'CASHRUB', amount: '1234.50', party: 'Инкассатор' },
  });
  return { ...desk, madeAt, days: { from: day, to: day, tillId: 1 } };
}

test('the register is searched by number, sum, currency, name and ID, as people type them', async () => {
  const { cashier, days } = await busyDesk();
  const cases = {
    '№ 2': 'receipt 2, order 2',
    '#1': 'receipt 1, order 1',
    '5': 'receipt 5',
    '18315': 'receipt 1',
    '18\u00a0315,00 ₽': 'receipt 1',
    '18,315': 'receipt 1',
    '1 234,5': 'order 4',
    '1,234.50': 'order 4',
    '500 usd': 'receipt 4, receipt 3',
    '500 eur': '',
    Евро: 'receipt 2, order 3',
    'образцов петр': 'receipt 2',
    'ПЁТР 9940': 'receipt 2',
    'петр 18315': '',
    '4510987654': 'receipt 2',
    '45 10 987654': 'receipt 2',
    ab4510987654: 'receipt 2',
    '…7654': 'receipt 2',
    'Бл-77': 'receipt 5',
    инкассатор: 'order 4',
    '%': '',
    'абвгдеёжзийклмнопрстуфхцчшщ 99999999999999999999': '',
  };
  for (const [search, expected] of Object.entries(cases)) {
    const { results, count } = await cashier.call('desk.register', { query: { ...days, search } });
    expect(results.map(({ series, number }) => `${series} ${number}`).join(', '), search).toBe(expected);
    expect(count).toBe(results.length);
  }
});

test("the export adds the rate, the marks and a paper deal's time after the released columns", async () => {
  const { cashier, days, madeAt } = await busyDesk();
  const exported = async (search?: string) => {
    const file = await cashier
      .with({ 'accept-language': 'en' })
      .call('desk.exportRegister', { query: { ...days, search, format: 'csv' } });
    return parse(Buffer.from(file.bytes), { bom: true });
  };
  const [titles, ...all] = await exported();
  const rows = all.slice(3);
  expect(titles!.slice(0, 19).join()).toBe(
    'Time,Branch,Till,Shift,Document,Number,Operation,Taken,Currency taken,Given,Currency given,' +
      "Claim,Reverses receipt,Staff,Approved by,Customer,Customer's ID,Paper,Note",
  );
  expect([titles!, ...rows].map((row) => row.slice(19).join())).toEqual([
    'Rate,Rate in,Per units,Units of,Special rate,Reversed,Time on paper',
    '91.575,RUB,1,USD,,,',
    '99.40,RUB,1,EUR,,,',
    '91.800,RUB,1,USD,yes,yes,',
    '91.800,RUB,1,USD,yes,,',
    `91.00,RUB,1,USD,,,${madeAt.slice(0, 10)} 12:30:00`,
    ',,,,,,',
  ]);
  expect(await exported('9940')).toEqual([titles, rows[1]]);
});
