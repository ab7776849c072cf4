import { describe, expect, test } from 'vitest';
import { replaceStaleRates } from '#server/rates/follow-feeds';
import { moveToMarket } from '#server/rates/market/move-directions';
import { repricer } from '#shared/rates/market';
import { pairKey } from '#shared/rates/pair-key';
import { place } from '../support/claims';
import { listen } from '../support/events';
import { binanceAnswer } from '../support/feed-server';
import { openOffice, type TestOffice } from '../support/office';
import { addFeed, allowRelief, change, offered, RUB_USDT, USDT_RUB } from '../support/rates';

const USD_SBER = { from: 'CASHUSD', to: 'SBERRUB' };
const BTC_RUB = { from: 'BTC', to: 'SBERRUB' };

const set = (office: TestOffice, price: object, consent = {}) =>
  office.manager.send('office.setMarketPrices', { body: { prices: [price], ...consent } });
const priceOf = async (office: TestOffice, name: string) =>
  (await office.manager.call('office.marketPrices')).find(({ asset }) => asset === name)!;
const currencyOf = async (office: TestOffice, name: string) =>
  (await office.manager.call('office.currencies')).find(({ code }) => code === name)!;
const post = (office: TestOffice, buy: string, sell: string) =>
  office.manager.call('office.savePriceList', {
    body: { rows: [{ asset: 'USD', buy, sell }], confirm: true },
  });

/** The demo, with the market price of USDT following a feed at 93. */
async function following(terms = {}) {
  const office = await openOffice();
  const server = await addFeed(office, 'spot', 'binance', { staleSeconds: 60 });
  const publish = (price: string) => server.publish(binanceAnswer({ USDTRUB: price }));
  await publish('93');
  await set(office, { asset: 'USDT', source: { feed: 'spot', ...terms } });
  return { office, publish };
}

describe('a typed price', () => {
  test('moves every direction that follows it, on every rail, and no other', async () => {
    const office = await openOffice();
    await change(office, { from: 'USDTERC20', to: 'SBPRUB' }, { rate: { in: '1', out: '92' }, margin: '0' });
    expect((await set(office, { asset: 'USDT', price: '94' })).status).toBe(200);
    expect(await offered(office, USDT_RUB)).toBe('1:92.59');
    expect(await offered(office, { from: 'SBPRUB', to: 'USDTERC20' })).toBe('94:0.985');
    expect(await offered(office, { from: 'USDTERC20', to: 'SBPRUB' })).toBe('1:92');
    const quote = await office.guest.call('calculator.quote', { body: { ...USDT_RUB, give: '100' } });
    expect(quote.get).toBe('9229.00');
    expect((await currencyOf(office, 'USDTERC20')).bookRate).toBe('94');
  });

  test('is asked about when it jumps, and nothing is kept until it is confirmed', async () => {
    const office = await openOffice();
    const prices = [
      { asset: 'ETH', price: '297000' },
      { asset: 'USDT', price: '9250' },
    ];
    const { status, body } = await office.manager.send('office.setMarketPrices', { body: { prices } });
    expect([status, body.guards]).toEqual([
      409,
      [{ guard: 'jump', from: 'USDT', to: 'RUB', percent: '9900' }],
    ]);
    expect((await priceOf(office, 'ETH')).price).toBe('296000');
    await office.manager.call('office.setMarketPrices', {
      body: { prices, confirm: true, warned: body.warned },
    });
    const [entry] = (await office.manager.call('office.audit', { query: {} })).results;
    expect(entry).toMatchObject({
      action: 'market.set',
      details: { price: '9250', overruled: ['jump'], before: { price: '92.5' } },
    });
  });

  test('is asked about when it lets a chain of three gain', async () => {
    const office = await openOffice();
    await allowRelief(office, '0');
    await change(office, { from: 'SBERRUB', to: 'BTC' }, { enabled: false });
    await change(office, BTC_RUB, { rate: { in: '1', out: '6012500' } });
    const { body } = await set(office, { asset: 'BTC', price: '5700000' });
    expect(body.code).toBe('confirm_required');
    expect(body.detail).toMatch(/The chain (\w+ → ){3,}\w+ gains/);
    expect((await office.manager.call('office.gainingChain')).chain).toBeNull();
    await set(office, { asset: 'BTC', price: '5700000' }, { confirm: true });
    expect((await office.manager.call('office.gainingChain')).chain?.currencies).toContain('BTC');
  });

  test("is not saved over a colleague's, nor for the base currency", async () => {
    const office = await openOffice();
    const shown = await priceOf(office, 'USDT');
    await set(office, { asset: 'USDT', price: '93' });
    const { body } = await set(office, { asset: 'USDT', price: '94', shown });
    expect(body).toMatchObject({ code: 'changed_meanwhile', current: { price: '93' } });
    expect((await set(office, { asset: 'RUB', price: '2' })).status).toBe(400);
    expect((await set(office, { asset: 'XAU', price: '2' })).status).toBe(400);
  });
});

test("a feed's price outranks the middle of the list, which outranks a typed one", async () => {
  const { office } = await following();
  const typeBookRate = async (bookRate: string) =>
    office.manager.call('office.changeCurrency', {
      params: { code: 'CASHUSD' },
      body: { ...(await currencyOf(office, 'CASHUSD')), bookRate },
    });
  await post(office, '93.80', '95.20');
  expect(await priceOf(office, 'USD')).toMatchObject({ price: '94.5', origin: 'list' });
  expect(await offered(office, USD_SBER)).toBe('1:93.0825');
  expect((await set(office, { asset: 'USD', price: '95' })).body.fields).toHaveProperty(['prices.0.price']);
  await typeBookRate('95');
  expect((await priceOf(office, 'USD')).price).toBe('94.5');

  await set(office, { asset: 'USD', source: { feed: 'spot', base: 'USDT' } }, { confirm: true });
  await post(office, '92', '93');
  expect(await priceOf(office, 'USD')).toMatchObject({ price: '93', origin: 'feed', middle: '92.5' });
  await set(office, { asset: 'USD', source: null });
  expect(await priceOf(office, 'USD')).toMatchObject({ price: '92.5', origin: 'list' });

  await office.manager.call('office.savePriceList', { body: { rows: [], remove: ['USD'] } });
  await typeBookRate('95');
  expect(await priceOf(office, 'USD')).toMatchObject({ price: '95', origin: 'typed' });
});

describe("a feed's price", () => {
  test.each([
    ['2.5', '96.35'],
    ['-1', '93.06'],
  ])('carries a premium of %s%%', async (premium, price) => {
    const { office, publish } = await following({ premium });
    await publish('94');
    expect((await priceOf(office, 'USDT')).price).toBe(price);
    await change(office, USDT_RUB, { source: { feed: 'spot', premium }, margin: '0', confirm: true });
    expect(await offered(office, USDT_RUB)).toBe(`1:${price}`);
    expect((await office.manager.refusal('office.removeFeed', { params: { id: 'spot' } })).status).toBe(409);
  });

  test('that goes stale closes what follows it, until the next poll', async () => {
    const { office, publish } = await following();
    const stream = await listen(office.guest);
    office.pass(61);
    expect([await offered(office, USDT_RUB), await offered(office, RUB_USDT)]).toEqual([
      undefined,
      undefined,
    ]);
    expect((await office.guest.send('calculator.quote', { body: { ...USDT_RUB, give: '100' } })).status).toBe(
      400,
    );
    expect(await offered(office, BTC_RUB)).toBeDefined();
    await replaceStaleRates(office.service);
    await stream.next(({ removed }) => removed?.some((pair: any) => pairKey(pair) === pairKey(USDT_RUB)));
    expect(await office.manager.call('office.direction', { params: USDT_RUB })).toMatchObject({
      pause: 'stale',
    });
    await publish('94');
    expect(await offered(office, USDT_RUB)).toBe('1:92.59');
  });

  test('that jumps is held back until the manager accepts the one shown', async () => {
    const { office, publish } = await following();
    await publish('120');
    expect(await priceOf(office, 'USDT')).toMatchObject({ price: '93', pause: 'jump', heldPrice: '120' });
    expect(await offered(office, USDT_RUB)).toBeUndefined();
    await publish('121');
    expect((await set(office, { asset: 'USDT', acceptPrice: '120' })).body.code).toBe('changed_meanwhile');
    await set(office, { asset: 'USDT', acceptPrice: '121' });
    expect(await offered(office, USDT_RUB)).toBe('1:119.185');
  });

  test('is held back if it would let a round trip gain against a rate set by hand', async () => {
    const { office, publish } = await following();
    await change(office, RUB_USDT, { rate: { in: '93', out: '1' } });
    await publish('99');
    expect(await priceOf(office, 'USDT')).toMatchObject({
      price: '93',
      pause: 'round_trip',
      heldPrice: '99',
    });
    await change(office, RUB_USDT, { followsMarket: true });
    await publish('99');
    expect(await offered(office, USDT_RUB)).toBe('1:97.515');
  });
});

test('the history says which price held at any moment, and on which side of a transaction it came', async () => {
  const office = await openOffice();
  const heldAt = async (at: string) =>
    (await office.manager.call('office.marketHistory', { params: { asset: 'USDT' }, query: { at } }))
      .results[0]?.price;
  const start = office.now;
  office.pass(7200);
  await set(office, { asset: 'USDT', price: '93' });
  await office.manager.call('office.adjustReserve', {
    params: { currency: 'SBERRUB' },
    body: { amount: '1', reason: 'Found' },
  });
  await set(office, { asset: 'USDT', price: '94' });
  await set(office, { asset: 'USDT', price: '94.0' });
  const moved = office.now;
  office.pass(7200);
  expect([await heldAt(start), await heldAt(moved), await heldAt(office.now)]).toEqual(['92.50', '94', '94']);

  const rows = office.service.database.reader
    .selectFrom('marketHistory')
    .selectAll()
    .where('asset', '=', 'USDT');
  const [, first, second, ...more] = await rows.orderBy('id').execute();
  expect([second!.afterTransaction - first!.afterTransaction, more]).toEqual([1, []]);

  const chart = await office.guest.call('calculator.history', { params: USDT_RUB, query: { period: 'day' } });
  expect(chart.slice(-3).map(({ out }) => out)).toEqual(['91.1125', '92.59', '92.59']);
});

test('a claim keeps the rate that it was placed at', async () => {
  const office = await openOffice();
  const { uuid, get } = await place(office.guest);
  await set(office, { asset: 'USDT', price: '90' });
  expect((await office.cashier.call('desk.claim', { params: { uuid } })).get).toBe(get);
});

test('a client that follows prices gets one figure, and ends with the rates that any other is sent', async () => {
  const office = await openOffice();
  await change(office, RUB_USDT, { tiers: [{ from: '100000', margin: '1' }] });
  const before = await office.guest.call('calculator.directions');
  const [byPrice, plain] = [await listen(office.guest, { rates: 'by_price' }), await listen(office.guest)];
  await set(office, { asset: 'USDT', price: '93.17' });
  const short: any = await byPrice.next(({ prices }) => prices);
  const long: any = await plain.next(({ changed }) => changed?.length > 20);
  expect([short.prices, short.changed.map(pairKey), long.prices]).toEqual([
    { USDT: '93.17' },
    [pairKey(RUB_USDT)],
    undefined,
  ]);

  const reprice = repricer(
    short.prices,
    (name) => before.currencies.find(({ code }) => code === name)?.asset,
  );
  const merged = (...lists: any[][]) => [...new Map(lists.flat().map((one) => [pairKey(one), one])).values()];
  // A fresh service prices every direction in full.
  await office.restart();
  const { directions } = await office.guest.call('calculator.directions');
  expect(merged(before.directions.map(reprice), short.changed)).toEqual(directions);
  expect(merged(before.directions, long.changed)).toEqual(directions);
});

test('a program that sends back the rate it read leaves a direction following, and another rate is its own', async () => {
  const office = await openOffice();
  const { rate, fee, min, max } = await office.manager.call('office.direction', { params: USDT_RUB });
  const send = (terms: object) =>
    office.manager.call('office.setDirection', {
      params: USDT_RUB,
      body: { rate, margin: '2', fee, min, max, enabled: true, ...terms },
    });
  expect(await send({})).toMatchObject({ followsMarket: true, margin: '2' });
  expect(await send({ followsMarket: false })).toMatchObject({ followsMarket: false, rate });
  await send({ rate: null, followsMarket: true });
  expect(await send({ rate: { in: '1', out: '92' } })).toMatchObject({ followsMarket: false });
});

test("a currency's form leaves a market price that has moved since it was opened", async () => {
  const office = await openOffice();
  const shown = await currencyOf(office, 'USDTTRC20');
  await set(office, { asset: 'USDT', price: '94' });
  const body = { ...shown, name: 'Tether', bookRate: undefined };
  await office.manager.call('office.changeCurrency', { params: shown, body: { ...body, shown } });
  await office.manager.call('office.addCurrency', { body: { ...body, code: 'USDTOTHER' } });
  expect((await priceOf(office, 'USDT')).price).toBe('94');
  const unpriced = { body: { ...body, code: 'USDC', asset: 'USDC' } };
  expect((await office.manager.refusal('office.addCurrency', unpriced)).fields).toHaveProperty('bookRate');
});

describe('moving directions over to the market', () => {
  async function withOwnRates() {
    const office = await openOffice();
    await change(office, USDT_RUB, { rate: { in: '1', out: '90.65' }, margin: '0' });
    await change(office, BTC_RUB, { rate: { in: '1', out: '5900000' }, margin: '1' });
    const preview = (query: object) => office.manager.call('office.previewMoveToMarket', { query });
    return { office, preview };
  }

  test('leaves the customer the same rate, by the margin that it stood for', async () => {
    const { office, preview } = await withOwnRates();
    const { count, changes, digest } = await preview({ search: 'usdt' });
    expect([count, changes[0]]).toMatchObject([1, { ...USDT_RUB, after: { margin: '2' }, percent: '0' }]);
    await office.manager.call('office.moveToMarket', { body: { search: 'usdt', digest } });
    expect(await offered(office, USDT_RUB)).toBe('1:90.65');
    await set(office, { asset: 'USDT', price: '95' });
    expect([await offered(office, USDT_RUB), await offered(office, BTC_RUB)]).toEqual([
      '1:93.1',
      '1:5841000',
    ]);
  });

  test('is not written over what a colleague saves while it is being prepared', async () => {
    const { office, preview } = await withOwnRates();
    const order = { margins: 'fit', which: 'all' } as const;
    const { digest } = await preview(order);
    const prepared = await office.service.tasks.run('prepare move to market', {
      ...order,
      digest,
      actorId: 1,
    });
    await change(office, USDT_RUB, { max: '777' });
    await expect(office.service.transact((tx) => moveToMarket(tx, prepared))).rejects.toMatchObject({
      code: 'changed_meanwhile',
    });
  });

  test('with the margins kept shows the furthest move first, and is refused once a price has changed', async () => {
    const { office, preview } = await withOwnRates();
    const { changes, digest } = await preview({ margins: 'keep' });
    expect(changes.map(({ percent }) => percent)).toEqual(['2.04', '1.91']);
    await set(office, { asset: 'USDT', price: '93' });
    const { body } = await office.manager.send('office.moveToMarket', { body: { margins: 'keep', digest } });
    expect(body.code).toBe('changed_meanwhile');
    expect(await offered(office, USDT_RUB)).toBe('1:90.65');
  });
});
