import { describe, expect, test } from 'vitest';
import { openShift } from '../support/claims';
import { binanceAnswer } from '../support/feed-server';
import { emptyOffice, plan } from '../support/founding';
import { openOffice, type TestOffice } from '../support/office';
import { addBranch, BUY, EUR, quoted, rowOf, save, saved, SELL, tiers, USD } from '../support/price-list';
import { addFeed, allowRelief, change, offered } from '../support/rates';

const marketOf = async (office: TestOffice, asset: string) =>
  (await office.service.office.get()).market.get(asset)!.price;

function addTenge(office: TestOffice) {
  const body = { name: 'Тенге', nameEn: 'Tenge', asset: 'KZT', kind: 'cash', scale: 2, step: '100' } as const;
  return office.manager.call('office.addCurrency', { body: { ...body, code: 'CASHKZT', bookRate: '0.18' } });
}

describe('the main list', () => {
  test('is dealt at digit for digit, and its middle is the market price', async () => {
    const office = await openOffice();
    const { rows } = await saved(office, [USD]);
    expect(rows).toMatchObject([
      { asset: 'USD', per: '1', buy: '93.800', sell: '95.200', tiers: [], market: '94.5' },
      { asset: 'EUR', buy: '99.40' },
    ]);
    await saved(office, [{ ...USD, decimals: 2 }]);
    expect([await offered(office, BUY), await offered(office, SELL)]).toEqual(['1:93.80', '95.20:1']);

    await openShift(office.cashier);
    const { receipt } = await office.cashier.call('desk.deal', {
      body: { ...SELL, give: '19040', get: '200' },
    });
    expect(receipt.deal!.rate).toMatchObject({ in: '95.20', out: '1', posted: { price: '95.20' } });
    expect(
      await office.service.database.reader.selectFrom('deals').selectAll().executeTakeFirst(),
    ).toMatchObject({
      baseIn: '94.5',
      baseOut: '1',
      margin: '0.7352941176',
      relief: '0',
      baseValue: 1_904_000n,
      earnings: 14_000n,
    });
  });

  test('makes the missing directions, and prices them for the units given', async () => {
    const office = await openOffice();
    await addTenge(office);
    expect((await office.manager.call('office.priceList')).unlisted).toMatchObject([{ asset: 'KZT' }]);
    await saved(office, [{ asset: 'kzt', per: 100, buy: '17.44', sell: '18.5' }]);
    const params = { from: 'CASHKZT', to: 'CASHRUB' };
    expect(await office.guest.call('calculator.pair', { params })).toMatchObject({
      in: '100',
      out: '17.44',
      posted: { side: 'buy', per: '100', decimals: 2, price: '17.44' },
      min: '100.00',
      max: '28000000.00',
    });
    expect(await offered(office, { from: 'CASHRUB', to: 'CASHKZT' })).toBe('18.50:100');
    expect(await quoted(office, { ...params, give: '50000' })).toMatchObject({ get: '8720.00' });
    expect(await marketOf(office, 'KZT')).toBe('0.1797');
  });

  test('is saved whole or not at all, and names every fault', async () => {
    const office = await openOffice();
    const cases = [
      [{ asset: 'EUR' }, 'asset'],
      [{ asset: 'RUB' }, 'asset'],
      [{ asset: 'BTC' }, 'asset'],
      [{ asset: 'XYZ' }, 'asset'],
      [{ sell: undefined }, 'sell'],
      [{ buy: '0' }, 'buy'],
      [{ per: '0.5' }, 'per'],
      [{ decimals: 1, buy: '93.85' }, 'buy'],
      [{ tiers: [{ ...tiers[0], buy: '93' }] }, 'tiers.0.buy'],
      [{ tiers: [{ ...tiers[0], sell: '96' }] }, 'tiers.0.sell'],
      [{ tiers: [{ ...tiers[0], from: '0.001' }] }, 'tiers.0.from'],
      [{ tiers: [...tiers, ...tiers] }, 'tiers.1.from'],
      [{ distance: { buy: '0', sell: '0' } }, 'distance'],
      [{ follow: { unit: 'percent', buy: '1', sell: '1' } }, 'follow'],
    ] as const;
    for (const [changes, field] of cases) {
      const { status, body } = await save(office, [EUR, { ...USD, ...changes }]);
      expect([status, Object.keys(body.fields)]).toEqual([400, [`rows.1.${field}`]]);
    }
    const both = await save(office, [{ asset: 'EUR' }, { asset: 'USD' }]);
    expect(Object.keys(both.body.fields)).toEqual(['rows.0.buy', 'rows.1.buy']);
    expect((await save(office, [USD], { branchId: 99 })).body.fields).toHaveProperty('branchId');
    expect((await rowOf(office, 'EUR')).buy).toBe('99.40');
    expect(await office.cashier.refusal('office.savePriceList', { body: { rows: [] } })).toMatchObject({
      status: 403,
    });
  });

  test("does not overwrite a colleague's row, but takes the same save twice", async () => {
    const office = await openOffice();
    const [usd, eur] = [await rowOf(office, 'USD'), await rowOf(office, 'EUR')];
    await saved(office, [{ ...USD, revision: usd.revision }]);
    await saved(office, [{ ...USD, revision: usd.revision }]);
    const late = await save(office, [
      { ...EUR, revision: eur.revision },
      { ...USD, buy: '93', revision: usd.revision },
    ]);
    expect(late.body).toMatchObject({
      code: 'changed_meanwhile',
      current: { rows: [{ buy: '93.800' }, eur] },
    });
    await saved(office, [{ ...EUR, revision: eur.revision }]);
  });

  test('takes its own rows back unchanged, and audits only what changes', async () => {
    const office = await openOffice();
    const { rows } = await office.manager.call('office.priceList');
    const entries = async () =>
      (await office.manager.call('office.audit', { query: { action: 'price_list.set' } })).results;
    const before = await entries();
    expect((await saved(office, rows)).rows).toEqual(rows);
    await saved(office, [rows[1], USD]);
    expect((await entries()).slice(0, -before.length)).toMatchObject([
      { subject: 'asset:USD', details: { buy: '93.800', before: { buy: '91.575' } } },
    ]);
  });

  test('closes the directions of a row that is taken off, and opens them when it is back', async () => {
    const office = await openOffice();
    await saved(office, [], { remove: ['USD'] });
    expect(await offered(office, BUY)).toBeUndefined();
    await saved(office, [USD]);
    expect(await offered(office, BUY)).toBe('1:93.80');
  });
});

describe('the guards', () => {
  test.each([
    ['a jump', { buy: '9.38' }, 'Buying 1 USD at 9.380 is 89.76% away from the last price of 91.575'],
    [
      'a forgotten unit',
      { per: '100' },
      'Selling 100 USD at 95.20 is 98.99% away from the last price of 9342.5',
    ],
    ['buy above sell', { buy: '95.30' }, 'USD is bought at 95.300, above the 95.200'],
    [
      'a tier that crosses',
      { tiers: [{ from: '10', buy: '95', sell: '94' }] },
      'USD is bought at 95.000, above',
    ],
  ])('ask about %s', async (_, changes, said) => {
    const office = await openOffice();
    const rows = [EUR, { ...USD, ...changes }];
    const { body } = await save(office, rows);
    expect(body).toMatchObject({ code: 'confirm_required', detail: expect.stringContaining(said) });
    expect([await offered(office, BUY), await marketOf(office, 'EUR')]).toEqual(['1:91.575', '100.4']);
    expect((await save(office, rows, { confirm: true, warned: 'other' })).status).toBe(409);
    await saved(office, rows, { confirm: true, warned: body.warned });
  });

  test('a preview shows the chain that a stale rate would open, and saves nothing', async () => {
    const office = await openOffice();
    await allowRelief(office, '0');
    await change(office, { from: 'SBERRUB', to: 'CASHUSD' }, { rate: { in: '92.5', out: '1' } });
    const rows = [{ asset: 'USD', buy: '98', sell: '99' }];
    const preview = await office.manager.call('office.previewPriceList', { body: { rows } });
    expect(preview.chain!.currencies).toContain('CASHUSD');
    expect(preview).toMatchObject({ rows: [{ buy: '98.000' }, {}], warnings: [{ asset: null }] });
    expect([(await rowOf(office, 'USD')).buy, await marketOf(office, 'USD')]).toEqual(['91.575', '92.5']);

    expect((await save(office, rows)).body.code).toBe('confirm_required');
    await saved(office, rows, { confirm: true, warned: preview.warned });
    expect((await office.manager.call('office.gainingChain')).chain).toEqual(preview.chain);
  });

  test('see a chain through two branches', async () => {
    const office = await openOffice();
    const branchId = await addBranch(office);
    const { body } = await save(office, [{ asset: 'USD', buy: '95', sell: '97' }], { branchId });
    expect(body).toMatchObject({ code: 'confirm_required', guards: [{ guard: 'round_trip' }] });
    expect(body.detail).toContain('It uses the prices of these branches: Airport.');
  });
});

describe('a row that follows its feed', () => {
  async function following() {
    const office = await openOffice();
    const feed = await addFeed(office, 'spot', 'binance', { staleSeconds: 60 });
    const publish = (price: string) => feed.publish(binanceAnswer({ USDRUB: price }));
    await publish('92.4567');
    const prices = [{ asset: 'USD', source: { feed: 'spot' } }];
    await office.manager.call('office.setMarketPrices', { body: { prices } });
    const follow = { unit: 'amount', buy: '1', sell: '0.5' };
    await saved(office, [
      { asset: 'USD', decimals: 2, follow, tiers: [{ from: '1000', buy: '91.75', sell: '92.76' }] },
    ]);
    return { office, publish };
  }

  test("moves with it, tiers too, rounded in the office's favour", async () => {
    const { office, publish } = await following();
    const shown = await rowOf(office, 'USD');
    expect(shown).toMatchObject({ buy: '91.45', sell: '92.96', hasFeed: true });
    await publish('93.001');
    expect([await offered(office, BUY), await offered(office, SELL)]).toEqual(['1:92.00', '93.51:1']);
    expect((await quoted(office, { ...BUY, give: '1000' })).out).toBe('92.30');
    expect((await rowOf(office, 'USD')).revision).toBe(shown.revision);
  });

  test('closes while the feed is stale or has jumped, and a typed row does not', async () => {
    const { office, publish } = await following();
    office.pass(61);
    expect([await offered(office, BUY), (await rowOf(office, 'USD')).pause]).toEqual([undefined, 'stale']);
    await publish('9.3');
    expect([await offered(office, BUY), (await rowOf(office, 'USD')).pause]).toEqual([undefined, 'jump']);
    await saved(office, [{ asset: 'USD', buy: '91.50', sell: '93.40' }]);
    expect(await offered(office, BUY)).toBe('1:91.50');
  });
});

test('another base currency empties the list, and its directions keep their rates', async () => {
  const office = await emptyOffice();
  const dealing = { ...plan.dealing, directions: [BUY, SELL] };
  await office.manager.call('founding.found', { body: { ...plan, dealing, money: {} } });
  await office.manager.call('office.changeBaseCurrency', { body: { asset: 'USD' } });
  expect(await office.manager.call('office.priceList')).toMatchObject({
    rows: [],
    unlisted: [{ asset: 'RUB' }],
  });
  expect(await offered(office, BUY)).toBe('1:91.14');
});

test('relief moves a price towards the market, and never past it', async () => {
  const office = await openOffice();
  await saved(office, [{ ...USD, decimals: 2 }]);
  for (const value of ['50', '100'])
    await office.manager.call('office.addPromocode', { body: { code: `OFF${value}`, value, confirm: true } });
  const priceWith = async (pair: object, promocode: string) =>
    (await quoted(office, { ...pair, give: '10000', promocode })).posted!.price;
  expect([await priceWith(BUY, 'OFF50'), await priceWith(SELL, 'OFF50')]).toEqual(['94.15', '94.85']);
  expect([await priceWith(BUY, 'OFF100'), await priceWith(SELL, 'OFF100')]).toEqual(['94.50', '94.50']);

  await saved(office, [{ asset: 'USD', buy: '94.70', sell: '96' }], { branchId: 1, confirm: true });
  expect(await priceWith(BUY, 'OFF100')).toBe('94.70');
});

describe('the archive', () => {
  test('takes cash off the list, so that its market price can be typed and it comes back at new prices', async () => {
    const office = await openOffice();
    await addTenge(office);
    const row = { asset: 'KZT', per: '100', buy: '17.44', sell: '18.50' };
    await saved(office, [row]);
    const archive = (archived: boolean) =>
      office.manager.call('office.archiveCurrency', { params: { code: 'CASHKZT' }, body: { archived } });
    await archive(true);
    await archive(true);
    await office.manager.call('office.setMarketPrices', {
      body: { prices: [{ asset: 'KZT', price: '0.185' }] },
    });
    await archive(false);
    expect(await rowOf(office, 'KZT')).toBeUndefined();
    await saved(office, [{ ...row, buy: '18.10' }]);
    expect(await offered(office, { from: 'CASHKZT', to: 'CASHRUB' })).toBe('100:18.10');
  });

  test('drops the prices typed for a branch, and keeps those at a distance', async () => {
    const office = await openOffice();
    const id = await addBranch(office);
    const rows = [
      { asset: 'USD', buy: '91', sell: '94' },
      { asset: 'EUR', distance: { buy: '-1', sell: '1' } },
    ];
    await saved(office, rows, { branchId: id });
    for (const archived of [true, true, false])
      await office.manager.call('office.archiveBranch', { params: { id }, body: { archived } });
    expect([await rowOf(office, 'USD', id), await rowOf(office, 'EUR', id)]).toMatchObject([
      { inherited: true },
      { inherited: false, buy: '98.40' },
    ]);
  });
});

describe('a program that knows only directions', () => {
  test('changes a limit and leaves the price as it is posted', async () => {
    const office = await openOffice();
    const { rate, margin, fee, min } = await office.manager.call('office.direction', { params: SELL });
    expect({ rate, margin }).toEqual({ rate: { in: '92.5', out: '1' }, margin: '0.9901' });
    const body = { rate, margin, fee, min, max: '100000', enabled: true };
    await office.manager.call('office.setDirection', { params: SELL, body });
    expect(await offered(office, SELL)).toBe('93.425:1');
  });

  test('sets a rate, which holds until the row is saved again', async () => {
    const office = await openOffice();
    const body = { rate: { in: '1', out: '92' }, margin: '2', fee: '0', min: '1', max: '500', enabled: true };
    await office.manager.call('office.setDirection', { params: BUY, body });
    expect([await offered(office, BUY), await offered(office, SELL)]).toEqual(['1:90.16', '93.425:1']);
    const row = await rowOf(office, 'USD');
    expect(row.apart).toEqual([BUY]);
    await saved(office, [row]);
    expect(await office.guest.call('calculator.pair', { params: BUY })).toMatchObject({
      out: '91.575',
      max: '500.00',
    });
  });
});

test('a new office lists the cash that it both buys and sells', async () => {
  const office = await emptyOffice();
  const directions = [
    BUY,
    SELL,
    { from: 'CASHEUR', to: 'CASHRUB' },
    { from: 'CASHKZT', to: 'CASHRUB' },
    { from: 'CASHRUB', to: 'CASHKZT' },
  ];
  await office.manager.call('founding.found', {
    body: {
      ...plan,
      currencies: ['CASHRUB', 'CASHUSD', 'CASHEUR', 'CASHKZT'],
      bookRates: { USD: '93', EUR: '100', KZT: '0.18' },
      dealing: { ...plan.dealing, directions },
      money: {},
    },
  });
  expect(await office.manager.call('office.priceList')).toMatchObject({
    rows: [
      { asset: 'USD', per: '1', buy: '91.14', sell: '94.86', market: '93' },
      { asset: 'KZT', per: '100', buy: '17.64', sell: '18.36', market: '18' },
    ],
    unlisted: [{ asset: 'EUR' }],
  });
});
