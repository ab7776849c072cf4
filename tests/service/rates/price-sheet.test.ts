import { expect, test } from 'vitest';
import { openOffice, type TestOffice } from '../support/office';

const csv = (...lines: string[]) => ({ file: Buffer.from(lines.join('\r\n')) });
const HEADER = 'Валюта;Покупка;Продажа';

function apply({ manager }: TestOffice, ...lines: string[]) {
  return manager.call('office.applyRateSheet', { ...csv(...lines), query: { confirm: 'true' } });
}

async function rowOf({ manager }: TestOffice, asset: string) {
  return (await manager.call('office.priceList', { query: {} })).rows.find((row) => row.asset === asset);
}

test("a bureau's sheet is previewed, goes into the price list, and is dealt at", async () => {
  const office = await openOffice();
  const before = await rowOf(office, 'USD');
  const sheet = csv(HEADER, 'USD;91,50;93,40');
  const preview = await office.manager.call('office.previewRateSheet', sheet);
  expect(
    preview.prices.map(({ row, asset, after }) => [row, asset, +after.per, +after.buy, +after.sell]),
  ).toEqual([[2, 'USD', 1, 91.5, 93.4]]);
  expect(await rowOf(office, 'USD')).toEqual(before);

  await office.manager.call('office.applyRateSheet', {
    ...sheet,
    query: { digest: preview.digest, confirm: 'true' },
  });
  const body = { from: 'CASHUSD', to: 'CASHRUB', give: '100' };
  expect((await office.guest.call('calculator.quote', { body })).get).toBe('9150.00');
  expect(await office.manager.call('office.previewRateSheet', sheet)).toMatchObject({
    unchanged: 1,
    prices: [],
  });
});

test('cash that the office lacks is added, and what a later sheet leaves out stays', async () => {
  const office = await openOffice();
  const { currencies } = await apply(office, 'Currency,Units,Buy,Sell', 'Thai baht,100,250.5,270');
  expect(currencies).toMatchObject([{ code: 'CASHTHB', price: '2.6025', unchecked: false }]);
  const tiers = [{ from: '10000', buy: '252.5', sell: '268' }];
  const rows = [{ asset: 'THB', per: '100', buy: '250.5', sell: '270', tiers }];
  await office.manager.call('office.savePriceList', { body: { rows, confirm: true } });

  await apply(office, HEADER, 'THB;251;');
  expect(await rowOf(office, 'THB')).toMatchObject({
    per: '100',
    buy: '251.00',
    sell: '270.00',
    tiers: [{ buy: '253.00', sell: '268.00' }],
  });
  await apply(office, 'Валюта;Кол-во;Продажа', 'THB;10;27,1');
  expect(await rowOf(office, 'THB')).toMatchObject({
    per: '10',
    buy: '25.10',
    sell: '27.10',
    tiers: [{ buy: '25.30', sell: '26.90' }],
  });
});

test('an empty price is the one dealt at, even before the currency is on the list', async () => {
  const office = await openOffice();
  await office.manager.call('office.savePriceList', { body: { rows: [], remove: ['EUR'], confirm: true } });
  const body = {
    rate: { in: '102.5', out: '1' },
    margin: '0',
    fee: '0',
    min: '1',
    max: '100000',
    enabled: true,
    confirm: true,
  };
  await office.manager.call('office.setDirection', { params: { from: 'CASHRUB', to: 'CASHEUR' }, body });
  await apply(office, HEADER, '€;99,15;');
  expect(await rowOf(office, 'EUR')).toMatchObject({ buy: '99.15', sell: '102.50' });
});

test('a branch that keeps its own prices is named', async () => {
  const office = await openOffice();
  const rows = [{ asset: 'USD', buy: '91', sell: '94' }];
  await office.manager.call('office.savePriceList', { body: { branchId: 1, rows, confirm: true } });
  const { notes } = await apply(office, HEADER, 'USD;91,50;93,40', 'EUR;99;102');
  expect(notes).toEqual([expect.stringMatching(/keeps its own prices of USD\.$/)]);
});

test('one bad row stops the whole sheet, and is named', async () => {
  const office = await openOffice();
  const before = await rowOf(office, 'USD');
  const refusal = await office.manager.refusal('office.applyRateSheet', csv(HEADER, 'USD;91;93', 'THB;2,5;'));
  expect(refusal.fields.file).toEqual([expect.stringMatching(/^Row 3, column “Продажа”: .* needs both/)]);
  expect(await rowOf(office, 'USD')).toEqual(before);
});

test('a slip of the decimal mark, and a chain that gains, are shown and need confirming', async () => {
  const office = await openOffice();
  const slip = csv(HEADER, 'USD;9,15;93,40');
  expect((await office.manager.call('office.previewRateSheet', slip)).prices[0].warnings).toEqual([
    expect.stringContaining('needs confirming'),
  ]);
  expect((await office.manager.refusal('office.applyRateSheet', slip)).code).toBe('confirm_required');

  await apply(office, HEADER, 'USD;91,50;93,40');
  const cheap = csv(HEADER, 'USD;85;86');
  const terms = {
    rate: { in: '1', out: '91' },
    margin: '0',
    fee: '0',
    min: '1',
    max: '1000',
    enabled: true,
    confirm: true,
  };
  await office.manager.call('office.setDirection', {
    params: { from: 'CASHUSD', to: 'SBERRUB' },
    body: terms,
  });
  const { chains, digest } = await office.manager.call('office.previewRateSheet', cheap);
  expect(chains).toEqual([expect.stringContaining('gains a customer')]);
  expect((await office.manager.refusal('office.applyRateSheet', { ...cheap, query: { digest } })).code).toBe(
    'confirm_required',
  );
  expect(Number((await rowOf(office, 'USD'))?.buy)).toBe(91.5);
});

test('a sheet is refused if its row has been changed since the preview', async () => {
  const office = await openOffice();
  const sheet = csv(HEADER, 'USD;91,50;93,40');
  const { digest } = await office.manager.call('office.previewRateSheet', sheet);
  await apply(office, HEADER, 'USD;91;94');
  const late = await office.manager.refusal('office.applyRateSheet', {
    ...sheet,
    query: { digest, confirm: 'true' },
  });
  expect(late.code).toBe('preview_outdated');
});
