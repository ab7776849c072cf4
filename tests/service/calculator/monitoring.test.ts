import { XMLParser } from 'fast-xml-parser';
import { expect, test } from 'vitest';
import { place } from '../support/claims';
import { openOffice, type TestOffice } from '../support/office';
import { change, USDT_RUB } from '../support/rates';

async function itemsOf(office: TestOffice, query = {}): Promise<Record<string, string>[]> {
  const { bytes } = await office.guest.call('export.rates', { query });
  const parser = new XMLParser({ parseTagValue: false, isArray: (tag) => tag === 'item' });
  return parser.parse(Buffer.from(bytes), true).rates.item ?? [];
}

test('the file agrees with the calculator and the reserves, direction by direction', async () => {
  const office = await openOffice();
  await place(office.guest);
  const { directions } = await office.guest.call('calculator.directions');
  const reserves = await office.guest.call('calculator.reserves');
  const items = await itemsOf(office);
  expect(
    items.map((i) => [
      i.from,
      i.to,
      ...[i.in, i.out, i.tofee?.split(' ')[0] ?? 0, i.minamount, i.maxamount, i.amount].map(Number),
    ]),
  ).toEqual(
    directions.map((d) => {
      const { available } = reserves.find(({ currency }) => currency === d.to)!;
      return [d.from, d.to, ...[d.in, d.out, d.fee, d.min, d.max, available].map(Number)];
    }),
  );
  expect(items.every(({ from, to, city }) => city === (/CASH/.test(from + to) ? 'MSK' : undefined))).toBe(
    true,
  );
});

test('a fee is written with its currency, and not at all where there is none', async () => {
  const office = await openOffice();
  expect((await itemsOf(office))[0].tofee).toBe('30 RUB');
  await change(office, USDT_RUB, { fee: '0' });
  for (const version of ['1.0', '1.1'])
    expect((await itemsOf(office, { version }))[0]).not.toHaveProperty('tofee');
});

test('version 1.1 has frommin and frommax, a bare fee, and an element for each mark', async () => {
  const office = await openOffice();
  await office.manager.call('office.changeSettings', { body: { checkClaimFrom: '1000' } });
  const [item] = await itemsOf(office, { version: '1.1' });
  expect(Object.entries(item).slice(5)).toEqual([
    ['frommin', '10'],
    ['frommax', '50000'],
    ['tofee', '30'],
    ['manual', 'true'],
    ['verifying', 'true'],
  ]);
});

test('every item is manual, and verifying where its largest deal would be checked', async () => {
  const office = await openOffice();
  const paramAt = async (checkClaimFrom: string | null) => {
    await office.manager.call('office.changeSettings', { body: { checkClaimFrom, checkPeriodFrom: null } });
    return (await itemsOf(office))[0].param;
  };
  expect([await paramAt(null), await paramAt('4625001'), await paramAt('4625000')]).toEqual([
    'manual',
    'manual',
    'manual, verifying',
  ]);
});

test('closed directions are left out, and during maintenance all are', async () => {
  const office = await openOffice();
  await change(office, USDT_RUB, { enabled: false });
  await change(office, { from: 'USDTTRC20', to: 'SBPRUB' }, { source: { feed: 'cbr' } });
  expect((await itemsOf(office))[0].to).toBe('BTC');
  await office.manager.call('office.changeSettings', { body: { maintenance: true } });
  expect(await itemsOf(office)).toEqual([]);
});

test("codes are the manager's to set, and cash has an item for each city with a till", async () => {
  const office = await openOffice();
  await office.service.transact(async (tx) => {
    const branch = { name: 'Branch', address: '', timeZone: 'UTC' };
    await tx.db.insertInto('branches').values([branch, branch, branch]).execute();
    await tx.db
      .insertInto('tills')
      .values([2, 3].map((branchId) => ({ branchId, name: 'Till' })))
      .execute();
    tx.notify({ topic: 'catalogue', to: ['everyone'] });
  });
  const exportCodes = { currencies: { BTC: 'xbt' }, cities: { 1: 'MSK', 2: 'MSK', 3: 'SPB', 4: 'KZN' } };
  await office.manager.call('office.changeSettings', { body: { exportCodes } });
  const items = (await itemsOf(office)).filter(({ from, to }) => from === 'XBT' && to === 'CASHUSD');
  expect(items.map(({ city, amount }) => [city, Number(amount)])).toEqual([
    ['MSK', 100_000],
    ['SPB', 0],
  ]);

  const markup = { exportCodes: { currencies: { BTC: '<b>' }, cities: {} } };
  expect((await office.manager.refusal('office.changeSettings', { body: markup })).status).toBe(400);
});

test('an unchanged file is answered with 304', async () => {
  const office = await openOffice();
  const { headers } = await office.guest.send('export.rates');
  expect(headers.get('content-type')).toBe('application/xml; charset=utf-8');
  const monitor = office.guest.with({ 'if-none-match': headers.get('etag')! });
  expect((await monitor.send('export.rates')).status).toBe(304);
  await change(office, USDT_RUB, { margin: '2' });
  expect((await monitor.send('export.rates')).status).toBe(200);
});
