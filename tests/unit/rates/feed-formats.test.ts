import { existsSync, readFileSync } from 'node:fs';
import Big from 'big.js';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { splitSymbols } from '#server/rates/feeds/binance-symbols';
import { download } from '#server/rates/feeds/download';
import { FeedFailure } from '#server/rates/feeds/failure';
import { readAnswer } from '#server/rates/feeds/formats';
import { feedKinds } from '#shared/rates/feed-kinds';
import { binanceAnswer, cbrAnswer, FeedServer } from '../../service/support/feed-server';

const DATA = new URL('../../../../shared/data/', import.meta.url);
const seeded = { seed: 1998, numRuns: 200 };

async function served() {
  const server = await new FeedServer().start();
  onTestFinished(() => server.stop());
  return server;
}

function pricesIn({ rates }) {
  return Object.fromEntries(rates.map(({ base, quote, price }) => [`${base}/${quote}`, price]));
}

describe.skipIf(!existsSync(DATA))(
  'real answers, served on loopback (skipped without ../shared/data)',
  () => {
    async function read(kind, file) {
      const server = await served();
      server.serve(readFileSync(new URL(file, DATA)));
      return readAnswer(kind, await download(server.url));
    }

    test.each([
      [
        'cbr',
        'cbr/daily_2016-12-09.xml',
        33,
        { 'USD/RUB': '63.3901', 'KZT/RUB': '0.189063', 'CNY/RUB': '9.21421' },
      ],
      ['cbr', 'cbr/daily_2021-03-27.xml', 34, { 'USD/RUB': '75.7576', 'CNY/RUB': '11.583' }],
      ['cbr', 'cbr/daily_2026-04-25.xml', 54, { 'USD/RUB': '75.5273', 'IRR/RUB': '0.0000539256' }],
      ['ecb', 'ecb/daily_2010-04-20.xml', 33, { 'EUR/USD': '1.3486', 'EUR/RUB': '39.2535' }],
      ['ecb', 'ecb/daily_2025-05-09.xml', 30, { 'EUR/USD': '1.1252' }],
      ['coingecko', 'crypto/coingecko_simple_price_2025-01-22.json', 3, { 'bitcoin/eth': '31.906046' }],
      ['coingecko', 'crypto/coingecko_simple_price_partial_2021-05-15.json', 1, { 'bitcoin/usd': '49357' }],
    ])('%s reads %s', async (kind, file, count, prices) => {
      const answer = await read(kind, file);
      expect(answer.rates).toHaveLength(count);
      expect(pricesIn(answer)).toMatchObject(prices);
      expect(answer.asOf).toBe(
        kind === 'coingecko' ? null : `${/\d{4}-\d\d-\d\d/.exec(file)![0]}T00:00:00.000Z`,
      );
    });

    test("every one of Binance's symbols is split", async () => {
      const file = 'crypto/binance_ticker_price_2021-03-24.json';
      const answer = await read('binance', file);
      expect(answer.rates).toHaveLength(JSON.parse(readFileSync(new URL(file, DATA), 'utf8')).length);
      expect(pricesIn(answer)).toMatchObject({ 'BTC/USDT': '56945.88', 'USDT/RUB': '76.682' });
    });

    test.each([
      ['cbr', 'cbr/error_in_parameters.xml'],
      ['cbr', 'ecb/daily_2025-05-09.xml'],
      ['binance', 'crypto/binance_error_invalid_symbol.json'],
      ['coingecko', 'crypto/coingecko_error_missing_ids.json'],
      ['coingecko', 'crypto/coingecko_error_unknown_currency.json'],
    ])('%s fails on %s, even under the status 200', async (kind, file) => {
      await expect(read(kind, file)).rejects.toThrow(FeedFailure);
    });
  },
);

test('a symbol that could be split two ways is split by the assets around it', () => {
  const pairs = splitSymbols([
    'ADAEUR',
    'ADAUSDT',
    'BTCAEUR',
    'BTCTUSD',
    'USDTUSD',
    'BNBUSD',
    'BTCBIDR',
    'BNBIDR',
  ]);
  expect([...pairs.values()].map((pair) => `${pair?.base}/${pair?.quote}`).join(' ')).toBe(
    'ADA/EUR ADA/USDT BTC/AEUR BTC/TUSD USDT/USD BNB/USD BTC/BIDR BNB/IDR',
  );
});

test("CoinGecko's exponents are spelt out, and its other figures are no prices", () => {
  const answer = '{"shiba-inu":{"btc":2.1e-10,"btc_24h_vol":5,"last_updated_at":1700000000,"eur":null}}';
  expect(pricesIn(readAnswer('coingecko', Buffer.from(answer)))).toEqual({
    'shiba-inu/btc': '0.00000000021',
  });
});

test('a feed that never finishes its answer is given up on', async () => {
  const server = await served();
  server.respond = (response) => response.write('[');
  await expect(download(server.url, null, 0.1)).rejects.toThrow('did not answer within');
});

const price = fc.bigInt({ min: 1n, max: 10n ** 16n }).map((units) => new Big(String(units)).times('1e-8'));

test('a price keeps every digit, whatever its nominal', () => {
  fc.assert(
    fc.property(price, fc.constantFrom(1, 10, 100, 10_000, 1_000_000), (value, nominal) => {
      const xml = cbrAnswer('2030-02-01', { USD: value.toFixed().replace('.', ',') }).replace(
        '>1<',
        `>${nominal}<`,
      );
      expect(new Big(readAnswer('cbr', Buffer.from(xml)).rates[0].price).times(nominal).eq(value)).toBe(true);
      const json = binanceAnswer({ BTCUSDT: value.toFixed(8) });
      expect(readAnswer('binance', Buffer.from(json)).rates[0].price).toBe(value.toFixed());
    }),
    seeded,
  );
});

const samples = {
  cbr: cbrAnswer('2030-02-01', { USD: '92,5', EUR: '100,4' }),
  ecb: `<g:Envelope xmlns:g="g"><Cube><Cube time='2030-02-01'><Cube currency='USD' rate='1.08'/></Cube></Cube></g:Envelope>`,
  binance: binanceAnswer({ BTCUSDT: '65000.00', USDTRUB: '92.5' }),
  coingecko: '{"bitcoin":{"usd":65000,"rub":6012500}}',
};

test.each(feedKinds)('an answer of %s that is cut short anywhere is a failure', (kind) => {
  expect(readAnswer(kind, Buffer.from(samples[kind])).rates.length).toBeGreaterThan(0);
  for (let length = 0; length < samples[kind].length; length++) {
    expect(() => readAnswer(kind, Buffer.from(samples[kind].slice(0, length))), `at ${length}`).toThrow(
      FeedFailure,
    );
  }
});

test('whatever arrives gives plain decimals or a failure', () => {
  const damaged = fc
    .tuple(
      fc.constantFrom(...feedKinds),
      fc.nat(200),
      fc.nat(5),
      fc.oneof(fc.string(), fc.json(), fc.constantFrom('-', 'e99', '<', '0')),
    )
    .map(
      ([kind, at, cut, text]) =>
        [kind, samples[kind].slice(0, at) + text + samples[kind].slice(at + cut)] as const,
    );
  fc.assert(
    fc.property(fc.oneof(damaged, fc.tuple(fc.constantFrom(...feedKinds), fc.json())), ([kind, text]) => {
      let rates;
      try {
        rates = readAnswer(kind, Buffer.from(text)).rates;
      } catch (error) {
        return error instanceof FeedFailure;
      }
      return rates.every((rate) => /^\d{1,18}(\.\d{1,18})?$/.test(rate.price));
    }),
    { ...seeded, numRuns: 1000 },
  );
});
