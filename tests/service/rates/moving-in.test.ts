import { expect, test } from 'vitest';
import { openOffice, type TestOffice } from '../support/office';
import { change, offered, USDT_RUB } from '../support/rates';

const LIMITS = '<amount>5000000</amount><minamount>10</minamount><maxamount>1000</maxamount>';

function item(from: string, to: string, rate: string, rest = LIMITS) {
  const [given, got] = rate.split(':');
  return `<item><from>${from}</from><to>${to}</to><in>${given}</in><out>${got}</out>${rest}</item>`;
}

const inCity = (city: string) => `${LIMITS}<param>manual</param><city>${city}</city>`;
const xml = (...items: string[]) =>
  Buffer.from(`<?xml version="1.0" encoding="utf-8"?><rates>${items.join('')}</rates>`);

function preview({ manager }: TestOffice, file: Uint8Array, query = {}) {
  return manager.call('office.previewRateSheet', { file, query });
}

function apply({ manager }: TestOffice, file: Uint8Array, query = {}) {
  return manager.call('office.applyRateSheet', { file, query: { ...query, confirm: 'true' } });
}

async function addBranch({ manager }: TestOffice): Promise<number> {
  const body = { name: 'Nevsky', address: 'Nevsky 1', timeZone: 'Europe/Moscow', hours: '' };
  const { id } = await manager.call('office.addBranch', { body });
  await manager.call('office.addTill', { params: { id }, body: { name: 'Till 1' } });
  return id;
}

test('known and unknown codes become currencies, priced by the file, once the manager agrees', async () => {
  const office = await openOffice();
  const file = xml(
    item(
      'SBERRUB',
      'LTC',
      '7400:1',
      '<amount>95</amount><minamount>7285.238890 RUB</minamount><maxamount>230000 RUB</maxamount>',
    ),
    item('LTC', 'SBERRUB', '1:7000'),
    item('LTC', 'PMUSD', '1:75'),
    item('SBERRUB', 'SHIB', '1:500', '<amount>967182290590.698</amount>'),
    item('AAA', 'BBB', '1:1'),
  );
  const shown = await preview(office, file);
  expect(shown.currencies).toMatchObject([
    { code: 'LTC', network: 'litecoin', price: '7200', unchecked: false },
    { code: 'PMUSD', asset: 'USD', kind: 'bank', requisite: 'text', unchecked: true },
    { code: 'SHIB', kind: 'crypto', scale: 3, price: '0.002', unchecked: true },
  ]);
  expect(shown).toMatchObject({ added: 4, notes: [expect.stringContaining('AAA, BBB')] });
  const refusal = await office.manager.refusal('office.applyRateSheet', { file });
  expect([refusal.code, refusal.detail]).toEqual([
    'confirm_required',
    expect.stringContaining('PMUSD, SHIB'),
  ]);

  await apply(office, file, { digest: shown.digest });
  expect(
    await office.guest.call('calculator.pair', { params: { from: 'SBERRUB', to: 'LTC' } }),
  ).toMatchObject({ in: '7400', out: '1', min: '7285.24', max: '230000.00' });
  expect(
    (await office.manager.call('office.direction', { params: { from: 'SBERRUB', to: 'SHIB' } })).max,
  ).toBe('1934364581.18');
  expect(await preview(office, file)).toMatchObject({ added: 0, changed: 0, unchanged: 4, currencies: [] });
  expect((await office.manager.call('office.currencies')).find(({ code }) => code === 'LTC')).toMatchObject({
    bookRate: '7200',
    dealtRate: '7200',
  });

  await office.manager.call('office.archiveCurrency', { params: { code: 'SHIB' }, body: { archived: true } });
  expect(await preview(office, file)).toMatchObject({
    changed: 0,
    unchanged: 3,
    notes: expect.arrayContaining([expect.stringContaining('archived: SHIB')]),
  });
});

test("an unknown code can be taken for one of the office's currencies, or left out", async () => {
  const office = await openOffice();
  const file = xml(item('USDTTRC', 'SBERRUB', '1:90'), item('QWRUB', 'SBERRUB', '1:0.9'));
  expect((await preview(office, file)).questions?.currencies).toEqual(['USDTTRC', 'QWRUB']);
  for (const query of [{ currencies: 'QWRUB:NONE' }, { cities: '99:SPB' }])
    expect((await office.manager.refusal('office.previewRateSheet', { file, query })).status).toBe(400);
  expect((await apply(office, file, { currencies: 'USDTTRC:USDTTRC20,QWRUB:' })).currencies).toEqual([]);
  expect(await offered(office, USDT_RUB)).toBe('1:90');
  expect((await office.manager.call('office.settings')).exportCodes.currencies).toEqual({
    USDTTRC20: 'USDTTRC',
  });
});

test('fees and limits are read as both versions write them', async () => {
  const office = await openOffice();
  const cases = [
    ['<tofee>25.005 RUB</tofee>', { rate: { out: '90' }, margin: '0', fee: '25.01' }],
    ['<fromfee>1 USDT</fromfee><tofee>10</tofee>', { fee: '100.00' }],
    ['<fromfee>0.8 %</fromfee>', { rate: { in: '1', out: '89.28' }, fee: '0.00' }],
    ['<tofee>1%, 30 RUB</tofee>', { rate: { out: '89.1' }, fee: '30.00' }],
    [
      '<tofee type="%">1</tofee><tofee type="abs">30</tofee><manual>true</manual>',
      { rate: { out: '89.1' }, fee: '30.00' },
    ],
    [
      '<step frommin="1" frommax="9"><tofee>5</tofee></step><frommin>2e1</frommin><frommax>90,5</frommax>',
      { fee: '0.00', min: '20.000000', max: '90.500000' },
    ],
    ['<minamount>900 RUB</minamount><maxamount>0</maxamount>', { min: '10.000000', max: '50000.000000' }],
    ['<maxamount><![CDATA[ 20 000 USDTTRC20 ]]></maxamount><tofee/>', { max: '20000.000000' }],
  ] as const;
  for (const [rest, terms] of cases)
    expect(
      (await preview(office, xml(item('USDTTRC20', 'SBERRUB', '1:90', rest)))).changes[0].after,
      rest,
    ).toMatchObject(terms);
});

test("a cash pair gives each city's branch its price, and the export gives them back", async () => {
  const office = await openOffice();
  const branchId = await addBranch(office);
  const file = xml(
    item('CASHUSD', 'CASHRUB', '1:91', inCity('spb')),
    item('CASHUSD', 'CASHRUB', '1:91.5', inCity('msk')),
    item('CASHUSD', 'CASHRUB', '1:80', inCity('kzn')),
    item('CASHRUB', 'CASHUSD', '1:0.0107', inCity('msk,spb')),
    item('CASHUSD', 'USDTTRC20', '1.02:1', inCity('msk')),
    item('CASHUSD', 'USDTTRC20', '1.03:1', inCity('spb')),
  );
  const { prices, notes } = await apply(office, file, { cities: `${branchId}:SPB` });
  expect(prices).toMatchObject([
    { branchId: null, after: { buy: '91.500', sell: '93.458' } },
    { branchId, after: { buy: '91.000', sell: '93.458' } },
  ]);
  expect(notes).toEqual([expect.stringContaining('KZN'), expect.stringContaining('CASHUSD → USDTTRC20')]);
  expect(await offered(office, { from: 'CASHUSD', to: 'USDTTRC20' })).toBe('1.03:1');

  const exported = Buffer.from((await office.guest.call('export.rates', { query: {} })).bytes).toString();
  const items = exported.matchAll(/CASHUSD<\/from><to>CASHRUB<.*<out>(.*)<\/out>.*<city>(.*)<\/city>/g);
  expect(Array.from(items, ([, out, city]) => `${city} ${out}`)).toEqual(['MSK 91.5', 'SPB 91']);
});

test('our own export, in either version, changes nothing', async () => {
  const office = await openOffice();
  const branchId = await addBranch(office);
  const exportCodes = { currencies: { BTC: 'XBT' }, cities: { 1: 'MSK', [branchId]: 'SPB' } };
  await office.manager.call('office.changeSettings', { body: { exportCodes } });
  await change(office, USDT_RUB, { margin: '2' });
  for (const [id, buy] of [
    [null, '91.50'],
    [branchId, '91.10'],
  ] as const)
    await office.manager.call('office.savePriceList', {
      body: { branchId: id, rows: [{ asset: 'USD', buy, sell: '93.40' }], confirm: true },
    });
  const { directions } = await office.guest.call('calculator.directions');
  for (const version of ['1.0', '1.1'] as const) {
    const { bytes } = await office.guest.call('export.rates', { query: { version } });
    expect(await preview(office, bytes)).toMatchObject({
      unchanged: directions.length,
      changes: [],
      prices: [],
      currencies: [],
      notes: [],
    });
  }
});

test('windows-1251 is read, and what cannot be dealt at is left out and named', async () => {
  const office = await openOffice();
  const moscow = '\xCC\xEE\xF1\xEA\xE2\xE0';
  const items = [
    item('cashusd', 'btc', '70000:1', `<minfee>5 USD</minfee><city>${moscow}</city>`),
    item('BTC', 'ETH', '0:0'),
    item('ETH', 'BTC', '20:1', '<minamount>5</minamount><maxamount>1</maxamount>'),
  ];
  const file = Buffer.from(
    `<?xml version="1.0" encoding="windows-1251"?>\r\n<rates>${items.join('\r\n')}</rates>`,
    'latin1',
  );
  const { changes, notes, questions } = await preview(office, file);
  expect([changes.length, questions?.cities]).toEqual([1, [{ code: 'МОСКВА', branchIds: [] }]]);
  expect(notes.map((note) => note.replace(/.*: /, ''))).toEqual([
    'BTC → ETH.',
    'МОСКВА.',
    'CASHUSD → BTC.',
    'ETH → BTC.',
  ]);
});

test('a file that is damaged, is something else or is past a limit is refused with the cause', async () => {
  const office = await openOffice();
  const good = item('BTC', 'ETH', '1:20');
  const cases = [
    [xml(good, good).subarray(0, -20), 'cut short near item 2'],
    [xml(good).subarray(0, -'</rates>'.length), 'cut short'],
    [Buffer.from('<html><body>Checking your browser</body></html>'), 'no <rates> element'],
    [xml(), 'lists no directions'],
    [xml(good, item('BTC', 'ETH', '1:many')), 'Item 2, <out>: Use a number with a dot'],
    [xml(item('BTC', 'ETH', '1:20', '<minamount>1,000</minamount>')), 'Item 1, <minamount>'],
    [xml('<item><from>BTC</from></item>'), 'Item 1, <to>: This field is required'],
    [
      Buffer.from(`<!DOCTYPE rates [<!ENTITY a "BTC">]><rates>${item('&a;', 'ETH', '1:20')}</rates>`),
      'Item 1, <from>',
    ],
    [xml('<a>'.repeat(9)), '8 levels of nesting'],
    [xml('<item/>'.repeat(50_001)), '50000 items'],
    [
      xml(...Array.from({ length: 501 }, (_, index) => item(`C${index}`, 'BTC', '1:1'))),
      'at most 500 currencies',
    ],
  ] as const;
  for (const [file, cause] of cases) {
    const { status, detail } = await office.manager.refusal('office.previewRateSheet', { file });
    expect([status, detail]).toEqual([400, expect.stringContaining(cause)]);
  }
});

test('65 currencies and 3,240 directions move in at once', { timeout: 60_000 }, async () => {
  const office = await openOffice();
  const codes = ['ACRUB', ...Array.from({ length: 64 }, (_, index) => `COIN${index}`)];
  const items = codes.flatMap((from, a) =>
    codes.flatMap((to, b) => (a === b ? [] : item(from, to, `${(b + 1) * 100}:${(a + 1) * 98}`))),
  );
  const { added, currencies } = await apply(office, xml(...items.slice(0, 3240)));
  expect([added, currencies.length]).toEqual([3240, 65]);
  const last = await office.manager.call('office.direction', { params: { from: 'COIN48', to: 'COIN63' } });
  expect(last.rate).toEqual({ in: '6500', out: '4900' });
});
