import { describe, expect, test } from 'vitest';
import { pollDueFeeds } from '#server/rates/feeds/poll';
import { replaceStaleRates } from '#server/rates/follow-feeds';
import { place } from '../support/claims';
import { listen } from '../support/events';
import { binanceAnswer, cbrAnswer } from '../support/feed-server';
import { openOffice, type TestOffice } from '../support/office';
import { addFeed, change, offered, RUB_USDT, USDT_RUB } from '../support/rates';

const usdt = (price: string) => binanceAnswer({ USDTRUB: price, BTCUSDT: '65000' });
const directionOf = (office: TestOffice, params = USDT_RUB) =>
  office.manager.call('office.direction', { params });
const feedOf = async (office: TestOffice, name: string) =>
  (await office.manager.call('office.feeds')).find(({ id }) => id === name)!;

/** The demo, with USDT → RUB following a feed at 93 and no margin. */
async function following() {
  const office = await openOffice();
  const feed = await addFeed(office, 'spot', 'binance');
  await feed.publish(usdt('93'));
  await change(office, USDT_RUB, { source: { feed: 'spot' }, margin: '0' });
  return { office, feed };
}

test("the demo's feeds have their real addresses and are off", async () => {
  const feeds = await (await openOffice()).manager.call('office.feeds');
  expect(feeds.map(({ url, health }) => `${new URL(url).host} ${health}`)).toEqual([
    'api.binance.com off',
    'www.cbr.ru off',
    'api.coingecko.com off',
    'www.ecb.europa.eu off',
  ]);
});

describe('a source', () => {
  test('is read directly, and inverted without rounding', async () => {
    const { office, feed } = await following();
    await change(office, RUB_USDT, { source: { feed: 'spot' }, margin: '0' });
    const { body } = await feed.publish(usdt('99.70000000'));
    expect(body).toEqual({
      asOf: office.now,
      rates: [
        { base: 'USDT', quote: 'RUB', price: '99.7' },
        { base: 'BTC', quote: 'USDT', price: '65000' },
      ],
    });
    expect([await offered(office, USDT_RUB), await offered(office, RUB_USDT)]).toEqual(['1:99.7', '99.7:1']);
  });

  test('is crossed through a second feed, and follows both', async () => {
    const { office, feed } = await following();
    const gecko = await addFeed(office, 'gecko', 'coingecko');
    await gecko.publish('{"tether":{"rub":92.1}}');
    const pair = { from: 'BTC', to: 'SBERRUB' };
    await change(office, pair, {
      source: { feed: 'spot', via: { asset: 'usdt', feed: 'gecko' } },
      margin: '0',
    });
    expect(await offered(office, pair)).toBe('1:5986500');
    await gecko.publish('{"tether":{"rub":91}}');
    await feed.publish(binanceAnswer({ BTCUSDT: '64000.5' }));
    expect(await offered(office, pair)).toBe('1:5824045.5');
  });

  test("is crossed through a bank's own currency, under the names that the manager gives", async () => {
    const office = await openOffice();
    await (
      await addFeed(office, 'bank', 'cbr')
    ).publish(cbrAnswer(office.now, { USD: '92,5', EUR: '100,4' }));
    const pair = { from: 'USDTTRC20', to: 'SEPAEUR' };
    await change(office, pair, { source: { feed: 'bank', base: 'USD' }, margin: '0' });
    expect(await offered(office, pair)).toBe('100.4:92.5');
  });

  test('gives way to its fallback while it has no fresh rate', async () => {
    const { office, feed } = await following();
    await (await addFeed(office, 'bank', 'cbr')).publish(cbrAnswer(office.now, { USD: '91' }));
    await change(office, USDT_RUB, { source: { feed: 'spot', fallback: { feed: 'bank', base: 'USD' } } });
    office.pass(300);
    await replaceStaleRates(office.service);
    expect(await offered(office, USDT_RUB)).toBe('1:91');
    await feed.publish(usdt('92'));
    expect(await offered(office, USDT_RUB)).toBe('1:92');
  });

  test('needs confirming when it is far from the rate that it replaces', async () => {
    const { office } = await following();
    const { body } = await change(office, USDT_RUB, { source: { feed: 'spot', base: 'BTC', quote: 'USDT' } });
    expect(body.code).toBe('confirm_required');
  });

  test('keeps its feed from being removed', async () => {
    const { office } = await following();
    const params = { id: 'spot' };
    expect((await office.manager.refusal('office.removeFeed', { params })).code).toBe('feed_in_use');
    await change(office, USDT_RUB, { rate: { in: '1', out: '92' } });
    await office.manager.call('office.removeFeed', { params });
    expect((await office.manager.refusal('office.refreshFeed', { params })).status).toBe(404);
  });
});

describe('a direction pauses', () => {
  test.each([
    ['zero', usdt('0.00000000')],
    ['missing', binanceAnswer({ BTCUSDT: '65000' })],
    ['missing', usdt('n/a')],
    ['jump', usdt('70')],
    ['round_trip', usdt('99')],
  ])('for a %s rate, keeps its last one, and resumes by itself', async (pause, answer) => {
    const { office, feed } = await following();
    await feed.publish(answer);
    expect(await offered(office, USDT_RUB)).toBeUndefined();
    const paused = await office.manager.call('office.directions', { query: { state: 'paused' } });
    expect(paused.results).toMatchObject([{ ...USDT_RUB, pause, rate: { out: '93' } }]);

    await feed.publish(usdt('92'));
    expect(await offered(office, USDT_RUB)).toBe('1:92');
  });

  test('when its feed goes stale, though nothing has run', async () => {
    const { office } = await following();
    office.pass(299);
    expect(await offered(office, USDT_RUB)).toBe('1:93');
    office.pass(1);
    expect(await offered(office, USDT_RUB)).toBeUndefined();
    expect(
      (await office.guest.refusal('calculator.quote', { body: { ...USDT_RUB, give: '100' } })).status,
    ).toBe(400);
    expect((await directionOf(office)).pause).toBe('stale');
    expect((await feedOf(office, 'spot')).health).toBe('stale');
  });

  test('in front of everyone who is listening, and the manager is told', async () => {
    const { office } = await following();
    const [guest, manager] = await Promise.all([listen(office.guest), listen(office.manager)]);
    office.pass(300);
    await replaceStaleRates(office.service);
    expect(await guest.next(({ removed }) => removed?.length)).toMatchObject({ removed: [USDT_RUB] });
    await manager.next(({ topic }) => topic === 'feeds');
    expect(guest.events.some(({ type }) => type === 'changed')).toBe(false);
  });

  test('until a manager accepts the jump, which changing the margin does not', async () => {
    const { office, feed } = await following();
    await feed.publish(usdt('70'));
    await feed.publish(usdt('71'));
    const { body } = await change(office, USDT_RUB, { margin: '1' });
    expect(body).toMatchObject({ pause: 'jump', heldRate: { out: '71' }, margin: '1' });
    await change(office, USDT_RUB, { confirm: true });
    expect(await offered(office, USDT_RUB)).toBe('1:70.29');
  });

  test("when an exchange's price has stood still for an hour, as a delisted pair's does", async () => {
    const { office, feed } = await following();
    office.pass(3600);
    await feed.publish(usdt('93'));
    expect((await directionOf(office)).pause).toBe('stale');
  });

  test("but not when a bank's date stands still over the holidays", async () => {
    const office = await openOffice();
    const bank = await addFeed(office, 'bank', 'cbr');
    await change(office, USDT_RUB, { source: { feed: 'bank', base: 'USD' }, margin: '0' });
    expect((await directionOf(office)).pause).toBe('missing');
    await bank.publish(cbrAnswer(office.now, { USD: '91' }));
    office.pass(12 * 86_400);
    await bank.refresh();
    expect(await offered(office, USDT_RUB)).toBe('1:91');
  });
});

describe('a failed poll', () => {
  test('is 502, and leaves the last good rates and placed claims alone', async () => {
    const { office, feed } = await following();
    const claim = await place(office.guest);
    const failures = [
      () => feed.serve('{"code":-1121,"msg":"Invalid symbol."}', 400),
      () => feed.serve('<html>Blocked</html>'),
      () => feed.serve('[]'),
      () => feed.serve(usdt('80').slice(0, -5)),
      () => feed.serve(usdt('80') + ' '.repeat(5 * 1024 * 1024)),
      () => (feed.respond = (response) => response.destroy()),
    ];
    for (const fail of failures) {
      fail();
      expect(await feed.refresh()).toMatchObject({ status: 502, body: { code: 'feed_failed' } });
    }
    expect(await offered(office, USDT_RUB)).toBe('1:93');
    expect(await feedOf(office, 'spot')).toMatchObject({ health: 'failing', error: expect.any(String) });
    expect(await office.guest.call('claims.get', { params: { uuid: claim.uuid } })).toMatchObject({
      status: 'awaiting_payment',
      get: claim.get,
    });
  });

  test('is tried again after longer and longer waits', async () => {
    const office = await openOffice();
    const feed = await addFeed(office, 'spot', 'binance');
    const asked = [];
    for (let second = 0; second <= 210; second += 30) {
      await pollDueFeeds(office.service);
      asked.push(feed.asked);
      office.pass(30);
    }
    expect(asked).toEqual([1, 2, 2, 3, 3, 3, 3, 4]);
  });

  test.each([
    [429, () => '600'],
    [418, (now: string) => new Date(Date.parse(now) + 600_999).toUTCString()],
  ])('with status %i waits out Retry-After, even for a manager', async (status, retryAfter) => {
    const { office, feed } = await following();
    feed.serve('', status, { 'retry-after': retryAfter(office.now) });
    await feed.refresh();
    office.pass(598);
    await office.manager.call('office.setFeed', {
      params: { id: 'spot' },
      body: { kind: 'binance', url: feed.url },
    });
    await pollDueFeeds(office.service);
    expect((await feed.refresh()).status).toBe(502);
    expect(feed.asked).toBe(2);
    office.pass(3);
    await pollDueFeeds(office.service);
    expect(feed.asked).toBe(3);
  });

  test("keeps the address's key out of the log", async () => {
    const { office, feed } = await following();
    const body = { kind: 'binance', url: `${feed.url}?key=hush` } as const;
    await office.manager.call('office.setFeed', { params: { id: 'spot' }, body });
    feed.serve('', 451);
    expect((await feed.refresh()).body.detail).toContain('region');
    expect(office.logged.join()).not.toContain('hush');
  });
});

test('a due poll is made once, however many look for it, and holds up no writer', async () => {
  const { office, feed } = await following();
  const answered = new Promise<() => void>((resolve) => {
    feed.respond = (response) => resolve(() => response.end(usdt('92')));
  });
  office.pass(60);
  const polls = Promise.all([pollDueFeeds(office.service), pollDueFeeds(office.service)]);
  const answer = await answered;
  await place(office.guest);
  answer();
  await polls;
  expect([feed.asked, await offered(office, USDT_RUB)]).toEqual([2, '1:92']);
});

test('a feed that is off is not polled', async () => {
  const office = await openOffice();
  const feed = await addFeed(office, 'spot', 'binance', { enabled: false });
  office.pass(86_400);
  await pollDueFeeds(office.service);
  expect(feed.asked).toBe(0);
});
