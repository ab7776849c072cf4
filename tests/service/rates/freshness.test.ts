import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DAY_SECONDS, later } from '#server/clock';
import { binanceAnswer, cbrAnswer } from '../support/feed-server';
import { openOffice } from '../support/office';
import { addFeed, change, healthOf, offered, USDT_RUB } from '../support/rates';

const BANK_FILES = new URL('../../../../shared/data/cbr/', import.meta.url);

describe("a bank's file", () => {
  async function followingBank() {
    const office = await openOffice();
    const bank = await addFeed(office, 'bank', 'cbr');
    await change(office, USDT_RUB, { source: { feed: 'bank', base: 'USD' }, margin: '0' });
    const publish = (days: number, USD: string) =>
      bank.publish(cbrAnswer(later(office.now, days * DAY_SECONDS), { USD }));
    return { office, publish };
  }

  test.each([-3650, -1, 30])("dated %i days from today's does not replace it", async (days) => {
    const { office, publish } = await followingBank();
    await publish(0, '92');
    expect(await publish(days, '85')).toMatchObject({ status: 502, body: { code: 'feed_failed' } });
    expect([await offered(office, USDT_RUB), await healthOf(office, 'bank')]).toEqual(['1:92', 'failing']);
  });

  test.skipIf(!existsSync(BANK_FILES))(
    'of 2016 does not replace one of 2026 (skipped without ../shared/data)',
    async () => {
      const office = await openOffice();
      office.now = '2026-04-25T09:00:00.000Z';
      office.manager = await office.signIn('manager@example.com');
      const bank = await addFeed(office, 'bank', 'cbr');
      const publish = (day: string) => bank.publish(readFileSync(new URL(`daily_${day}.xml`, BANK_FILES)));
      // So that the date alone stands in the old file's way.
      await office.manager.call('office.changeSettings', { body: { rateJumpPercent: '50' } });
      await publish('2026-04-25');
      await change(office, USDT_RUB, { source: { feed: 'bank', base: 'USD' }, margin: '0', confirm: true });
      expect([await offered(office, USDT_RUB), await healthOf(office, 'bank')]).toEqual(['1:75.5273', 'ok']);
      expect(await publish('2016-12-09')).toMatchObject({ status: 502, body: { code: 'feed_failed' } });
      expect([await offered(office, USDT_RUB), await healthOf(office, 'bank')]).toEqual([
        '1:75.5273',
        'failing',
      ]);
    },
  );

  test('that is old when first read is listed, but not dealt at', async () => {
    const { office, publish } = await followingBank();
    expect((await publish(-16, '92')).body.rates).toEqual([{ base: 'USD', quote: 'RUB', price: '92' }]);
    expect([await offered(office, USDT_RUB), await healthOf(office, 'bank')]).toEqual([undefined, 'stale']);
  });

  test('for tomorrow applies at once', async () => {
    const { office, publish } = await followingBank();
    await publish(1, '91');
    expect(await offered(office, USDT_RUB)).toBe('1:91');
  });
});

test('Binance is asked only for pairs that trade, so a delisted one pauses at the next poll', async () => {
  const office = await openOffice();
  const feed = await addFeed(office, 'spot', 'binance');
  await feed.publish(binanceAnswer({ USDTRUB: '92' }));
  await change(office, USDT_RUB, { source: { feed: 'spot' } });
  feed.respond = (response) => {
    const trading = response.req.url!.endsWith('?symbolStatus=TRADING');
    response.end(binanceAnswer({ BTCUSDT: '65000', ...(!trading && { USDTRUB: '92' }) }));
  };
  await feed.refresh();
  expect((await office.manager.call('office.direction', { params: USDT_RUB })).pause).toBe('missing');
});

test("CoinGecko's price is as old as CoinGecko says, and gives way to no older one", async () => {
  const office = await openOffice();
  const feed = await addFeed(office, 'gecko', 'coingecko');
  await change(office, USDT_RUB, { source: { feed: 'gecko' }, margin: '0' });
  async function offeredAfter(rub: number, ageSeconds: number) {
    feed.respond = (response) => {
      const dated = response.req.url!.includes('include_last_updated_at=true');
      const last_updated_at = Math.floor(Date.parse(office.now) / 1000) - ageSeconds;
      response.end(JSON.stringify({ tether: { rub, ...(dated && { last_updated_at }) } }));
    };
    await feed.refresh();
    return offered(office, USDT_RUB);
  }
  expect(await offeredAfter(92, 3600)).toBeUndefined();
  expect(await offeredAfter(91, 60)).toBe('1:91');
  expect(await offeredAfter(90, 600)).toBe('1:91');
});
