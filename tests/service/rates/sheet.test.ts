import { zipSync, strToU8, unzipSync, strFromU8 } from 'fflate';
import { expect, test, vi } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { binanceAnswer } from '../support/feed-server';
import { openOffice } from '../support/office';
import { addFeed, change, offered, RUB_USDT, USDT_RUB } from '../support/rates';

const csv = (...lines: string[]) => ({ file: Buffer.from(lines.join('\r\n')) });
const HEADER = 'From,To,In,Out,Margin,Fee,Min,Max,Enabled';

test('an exported sheet comes back unchanged, in either format and language, and leaves feeds in charge', async () => {
  const office = await openOffice();
  await (await addFeed(office, 'spot', 'binance')).publish(binanceAnswer({ USDTRUB: '92' }));
  await change(office, USDT_RUB, { source: { feed: 'spot' } });
  await change(office, RUB_USDT, { rate: { in: '92.505', out: '1.000000000000000001' }, max: '1000.10' });
  for (const language of ['ru', 'en']) {
    for (const format of ['csv', 'xlsx'] as const) {
      const manager = office.manager.with({ 'accept-language': language });
      const { bytes } = await manager.call('office.rateSheet', { query: { format } });
      const preview = await office.manager.call('office.previewRateSheet', { file: bytes });
      expect(preview).toMatchObject({ added: 0, changed: 0, unchanged: 80, ignoredColumns: [] });
    }
  }
});

test('a preview changes nothing, and applying does what it showed', async () => {
  const office = await openOffice();
  const sheet = csv(
    `${HEADER},Note`,
    'USDTTRC20,SBERRUB,1,91,,,,,',
    'SBERRUB,SBPRUB,1,1,0.5,,,90000,',
    'BTC,ETH,,,,,,,yes',
  );
  const preview = await office.manager.call('office.previewRateSheet', sheet);
  expect(preview).toMatchObject({ added: 1, changed: 1, unchanged: 1, guarded: 0, ignoredColumns: ['Note'] });
  expect(preview.changes[0]).toMatchObject({
    row: 2,
    before: { rate: { out: '92.50' } },
    after: { rate: { out: '91' }, fee: '30.00' },
  });
  expect(await offered(office, USDT_RUB)).toBe('1:91.1125');

  await office.manager.call('office.applyRateSheet', { ...sheet, query: { digest: preview.digest } });
  expect(await offered(office, USDT_RUB)).toBe('1:89.635');
  expect(await offered(office, { from: 'SBERRUB', to: 'SBPRUB' })).toBe('1:0.995');
});

test('an empty cell or a missing column leaves its half of the rate, and a lone Rate is that of one unit', async () => {
  const office = await openOffice();
  await change(office, RUB_USDT, { rate: { in: '92.5', out: '1' } });
  const rateAfter = async (header: string, cells: string) => {
    const sheet = csv(`From,To,${header}`, `SBERRUB,USDTTRC20,${cells}`);
    return (await office.manager.call('office.previewRateSheet', sheet)).changes[0].after.rate;
  };
  expect(await rateAfter('Rate: in,Rate: out', ',1.01')).toEqual({ in: '92.5', out: '1.01' });
  expect(await rateAfter('Rate: in,Rate: out', '93,-')).toEqual({ in: '93', out: '1' });
  expect(await rateAfter('Rate: out', '1.01')).toEqual({ in: '92.5', out: '1.01' });
  expect(await rateAfter('Rate: in', '93')).toEqual({ in: '93', out: '1' });
  expect(await rateAfter('Rate', '0.0108')).toEqual({ in: '1', out: '0.0108' });
});

test('directions that follow the market or the price list go on doing so, unless given a rate', async () => {
  const office = await openOffice();
  const terms = { margin: '1', fee: '0', min: '1', max: '1000', enabled: true };
  await office.manager.call('office.setDirection', {
    params: USDT_RUB,
    body: { ...terms, followsMarket: true },
  });
  const rows = [{ asset: 'USD', buy: '91.50', sell: '93.40' }];
  await office.manager.call('office.savePriceList', { body: { rows, confirm: true } });
  const { bytes } = await office.manager.call('office.rateSheet', { query: { format: 'csv' } });
  expect((await office.manager.call('office.previewRateSheet', { file: bytes })).changed).toBe(0);

  const after = async (...lines: string[]) =>
    (await office.manager.call('office.previewRateSheet', csv(...lines))).changes.map((each) => each.after);
  expect(await after('from,to,fee', 'USDTTRC20,SBERRUB,5', 'CASHUSD,CASHRUB,5')).toMatchObject([
    { followsMarket: true },
    { onPriceList: true },
  ]);
  expect(await after('from,to,rate', 'USDTTRC20,SBERRUB,91', 'CASHUSD,CASHRUB,91')).toMatchObject([
    { followsMarket: false },
    { onPriceList: false },
  ]);
});

test('a sheet is refused if a direction has changed since its preview', async () => {
  const office = await openOffice();
  const sheet = csv('from,to,rate', 'USDTTRC20,SBERRUB,91');
  const { digest } = await office.manager.call('office.previewRateSheet', sheet);
  await change(office, USDT_RUB, { margin: '3' });
  expect((await office.manager.refusal('office.applyRateSheet', { ...sheet, query: { digest } })).code).toBe(
    'preview_outdated',
  );
});

test('one bad row stops the whole sheet, and each fault names its row and column', async () => {
  const office = await openOffice();
  const faultsOf = async (...rows: string[]) =>
    (
      await office.manager.refusal(
        'office.applyRateSheet',
        csv('Rates', '', HEADER, 'USDTTRC20,SBERRUB,1,91', ...rows),
      )
    ).fields.file;

  expect(
    await faultsOf(
      'DOGE,BTC,1,1',
      '',
      'BTC,ETH,1,abc,,,,,maybe',
      'usdttrc20,sberrub,1,90',
      'ETH,BTC,1,0,05,1,0,1,2,yes',
    ),
  ).toEqual([
    'Row 5, column “From”: No currency has this code (the cell has “DOGE”)',
    'Row 7, column “Out”: Use digits, such as 1000.50 (the cell has “abc”)',
    'Row 7, column “Enabled”: Write “yes” or “no” (the cell has “maybe”)',
    'Row 8: This direction is already in row 4',
    'Row 9: There are more cells than titles. A number with a comma needs quotation marks.',
  ]);
  expect(
    await faultsOf('BTC,ETH,1,0', 'ETH,BTC,,,,,30', 'SBERRUB,SBPRUB,1,1,1', 'SBPRUB,SBERRUB,,1,1,,,1000'),
  ).toEqual([
    'Row 5, column “Out”: Must be more than zero',
    'Row 6, column “Max”: The maximum is below the minimum',
    'Row 7, column “Max”: This field is required',
    'Row 8, column “In”: This field is required',
  ]);
  expect(await offered(office, USDT_RUB)).toBe('1:91.1125');
});

test('the guards judge the sheet as a whole, and a confirmation overrules them', async () => {
  const office = await openOffice();
  const oneWay = csv(HEADER, 'USDTTRC20,SBERRUB,1,99');
  const bothWays = csv(HEADER, 'USDTTRC20,SBERRUB,1,99', 'SBERRUB,USDTTRC20,99,1');
  expect((await office.manager.call('office.previewRateSheet', bothWays)).guarded).toBe(0);
  expect((await office.manager.refusal('office.applyRateSheet', oneWay)).code).toBe('confirm_required');
  await office.manager.call('office.applyRateSheet', { ...oneWay, query: { confirm: 'true' } });
  expect(await offered(office, USDT_RUB)).toBe('1:97.515');
});

test('a margin that Excel shows as a percentage is read as it is shown', async () => {
  const office = await openOffice();
  const file = await writeXlsxFile([
    { sheet: 'Notes', data: [['Nothing here']] },
    {
      sheet: 'Rates',
      data: [
        ['From', 'To', 'Margin', 'Rate'],
        ['USDTTRC20', 'SBERRUB', { value: 0.0225, format: '0.00%' }, 91.1 + 0.2],
        ['USDTTRC20', 'SBPRUB', 0.5],
      ],
    },
  ]).toBuffer();
  const { changes } = await office.manager.call('office.previewRateSheet', { file });
  expect(changes.map(({ after }) => [after.margin, after.rate.out])).toEqual([
    ['2.25', '91.3'],
    ['0.5', '92.50'],
  ]);
});

test('files past a limit, and files that are no sheet, are refused with the cause', async () => {
  const office = await openOffice();
  const book = unzipSync(await writeXlsxFile([['From', 'To']]).toBuffer());
  const sheetXml = strFromU8(book['xl/worksheets/sheet1.xml']);
  const withSheet = (xml: string) =>
    zipSync({ ...book, 'xl/worksheets/sheet1.xml': strToU8(xml) }, { level: 1 });
  const cases = [
    [csv(HEADER, ...Array(20_001).fill('BTC,ETH,,,,,,,')).file, 'the limit is 20000'],
    [csv(HEADER).file, 'no rows'],
    [csv('a,b', '1,2').file, 'no header row'],
    [csv(HEADER, 'BTC,ETH', '"ETH,BTC').file, 'Row 3: a quotation mark'],
    [Buffer.from(`\uFEFF${HEADER}`, 'utf16le'), 'CSV UTF-8'],
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'old XLS'],
    [
      withSheet(sheetXml.replace('</sheetData>', '<row r="2"><c r="A2" t="e"><v>#REF!</v></c></row>$&')),
      'has “#REF!”',
    ],
    [withSheet(sheetXml).subarray(0, 300), 'damaged'],
    [withSheet(sheetXml.slice(0, -20)), 'damaged'],
    // The damage at its end is never reached.
    [
      withSheet(sheetXml.replace('</sheetData>', `${'<row><c><v>1</v></c></row>'.repeat(30_000)}<<`)),
      'the limit is 20000',
    ],
    [
      await writeXlsxFile([
        ['From', 'To', 'Margin'],
        ['BTC', 'ETH', { value: new Date('2026-05-01'), format: 'd-mmm' }],
      ]).toBuffer(),
      'has “2026-05-01”',
    ],
    [withSheet(sheetXml + ' '.repeat(51 * 1024 * 1024)), 'larger than 50 MB'],
    [
      withSheet(sheetXml.replace('</sheetData>', '<row r="900000"><c r="XFD900000"><v>1</v></c></row>$&')),
      'far outside',
    ],
  ] as const;
  for (const [file, cause] of cases) {
    const { status, detail } = await office.manager.refusal('office.previewRateSheet', { file });
    expect([status, detail]).toEqual([400, expect.stringContaining(cause)]);
  }
  const huge = await office.manager.refusal('office.previewRateSheet', {
    file: Buffer.alloc(10 * 1024 * 1024 + 1, 'a'),
  });
  expect(huge.status).toBe(413);
});

/** Makes `meanwhile` happen once, after a sheet has been planned and before it is written. */
function afterPlanning({ service: { tasks } }, meanwhile) {
  const run = tasks.run.bind(tasks);
  vi.spyOn(tasks, 'run').mockImplementationOnce((...order) => run(...order).finally(meanwhile));
}

test("a colleague's change between planning a sheet and writing it is kept", async () => {
  const office = await openOffice();
  afterPlanning(office, () => change(office, USDT_RUB, { margin: '3' }));
  await office.manager.call('office.applyRateSheet', csv('from,to,rate', 'USDTTRC20,SBERRUB,91'));
  expect(await offered(office, USDT_RUB)).toBe('1:88.27');
});

test("a feed's move between planning a sheet and writing it is kept", async () => {
  const office = await openOffice();
  const feed = await addFeed(office, 'spot', 'binance');
  await feed.publish(binanceAnswer({ USDTRUB: '92' }));
  await change(office, USDT_RUB, { source: { feed: 'spot' } });
  afterPlanning(office, () => feed.publish(binanceAnswer({ USDTRUB: '91' })));
  await office.manager.call('office.applyRateSheet', csv('from,to,margin', 'USDTTRC20,SBERRUB,2'));
  expect(await offered(office, USDT_RUB)).toBe('1:89.18');
});

test('a sheet of the largest size is applied in one go', { timeout: 60_000 }, async () => {
  const office = await openOffice();
  const codes = Array.from({ length: 142 }, (_, index) => `C${index}`);
  await office.service.transact(async (tx) => {
    const { bookRate: _price, ...model } = tx.office.currencies.get('SBPRUB')!;
    await tx.db
      .insertInto('currencies')
      .values(codes.map((code) => ({ ...model, code })))
      .execute();
    await tx.db
      .insertInto('depositAccounts')
      .values({ currency: 'C140', account: 'C140', holder: '', enabled: true })
      .execute();
    tx.notify({ topic: 'catalogue', to: ['everyone'] });
  });
  const rows = codes.flatMap((from) =>
    codes.filter((to) => to !== from).map((to) => `${from},${to},1,1,2,0,1,1000,yes`),
  );
  const tooMany = await office.manager.refusal(
    'office.applyRateSheet',
    csv(HEADER, ...rows.slice(0, 20_000)),
  );
  expect(tooMany.detail).toBe('An office has at most 20000 directions');
  expect(
    (await office.manager.call('office.applyRateSheet', csv(HEADER, ...rows.slice(0, 19_920)))).added,
  ).toBe(19_920);
  expect(await offered(office, { from: 'C140', to: 'C7' })).toBe('1:0.98');
});
