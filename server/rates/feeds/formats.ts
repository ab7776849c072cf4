import Big from 'big.js';
import { XMLParser } from 'fast-xml-parser';
import { z } from 'zod';
import type { Decimal } from '#shared/money/amount';
import type { FeedKind } from '#shared/rates/feed-kinds';
import type { Time } from '../../clock';
import type { DatedRate } from '../tables';
import { splitSymbols } from './binance-symbols';
import { FeedFailure } from './failure';

const MAX_RATES = 20_000;
const MAX_DIGITS = 18;

export interface FeedAnswer {
  /** Null where the feed gives no date. */
  asOf: Time | null;
  rates: DatedRate[];
}

/** Rounds where a rate must, and no sooner. */
const Price = Big();
Price.DP = MAX_DIGITS;

const name = z.string().regex(/^[\p{L}\d][\p{L}\d._-]{0,99}$/u);
const number = z
  .union([z.string(), z.number()])
  .transform((value) => String(value).trim().replace(',', '.'))
  .pipe(z.string().regex(/^\d{1,18}(\.\d{1,40})?(e[-+]?\d{1,2})?$/i))
  .transform((value) => new Price(value));
const day = z.iso.date().transform((date): Time => `${date}T00:00:00.000Z`);
const unixTime = z
  .int()
  .min(0)
  .max(1e11)
  .transform((seconds): Time => new Date(seconds * 1000).toISOString());

/** A list in which one unreadable entry is left out, so that it pauses its own directions and no others. */
function listOf<T>(entry: z.ZodType<T>): z.ZodType<T[]> {
  return z
    .array(z.unknown())
    .max(MAX_RATES)
    .transform((entries) => entries.flatMap((value) => entry.safeParse(value).data ?? []));
}

function priced(price: Big): Decimal {
  return price.round(MAX_DIGITS).toFixed();
}

/** The XML feeds are ASCII but for the names of currencies, which are not read. */
function xml(text: string): unknown {
  return new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: '',
    removeNSPrefix: true,
    parseTagValue: false,
    processEntities: false,
    isArray: (tag) => tag === 'Valute' || tag === 'Cube',
  }).parse(text, true);
}

const cbr = z
  .object({
    ValCurs: z.object({
      Date: z
        .string()
        .transform((date) => date.split(/[./]/).reverse().join('-'))
        .pipe(day),
      Valute: listOf(
        z.object({ CharCode: name, Nominal: number.refine((units) => units.gt(0)), Value: number }),
      ),
    }),
  })
  .transform(({ ValCurs }) => ({
    asOf: ValCurs.Date,
    rates: ValCurs.Valute.map(({ CharCode, Nominal, Value }) => ({
      base: CharCode,
      quote: 'RUB',
      price: priced(Value.div(Nominal)),
      datedAt: ValCurs.Date,
    })),
  }));

const ecbDay = z
  .object({ time: day, Cube: listOf(z.object({ currency: name, rate: number })) })
  .transform(({ time, Cube }) => ({
    asOf: time,
    rates: Cube.map(({ currency, rate }) => ({
      base: 'EUR',
      quote: currency,
      price: priced(rate),
      datedAt: time,
    })),
  }));

/** A file of several days starts with the newest. */
const ecb = z
  .object({ Envelope: z.object({ Cube: z.tuple([z.object({ Cube: z.tuple([ecbDay], z.unknown()) })]) }) })
  .transform(({ Envelope }) => Envelope.Cube[0].Cube[0]);

/** Asked for one symbol, Binance answers with that entry alone. */
const binance = z
  .preprocess((answer) => [answer].flat(), listOf(z.object({ symbol: name, price: number })))
  .transform((tickers) => {
    const pairs = splitSymbols(tickers.map(({ symbol }) => symbol));
    const rates = tickers.flatMap(({ symbol, price }) => {
      const pair = pairs.get(symbol);
      return pair ? { ...pair, price: priced(price) } : [];
    });
    return { asOf: null, rates };
  });

/** Beside its prices a coin may carry figures such as `usd_24h_vol` and `last_updated_at`. */
const coingecko = z
  .record(z.string(), z.record(z.string(), z.unknown()))
  .transform((coins): unknown =>
    Object.entries(coins).flatMap(([base, prices]) =>
      Object.entries(prices).map(([quote, price]) => ({
        base,
        quote,
        price,
        datedAt: prices['last_updated_at'] ?? undefined,
      })),
    ),
  )
  .pipe(
    listOf(
      z.object({
        base: name,
        quote: name.regex(/^[^_]+$/),
        price: number.transform(priced),
        datedAt: unixTime.optional(),
      }),
    ),
  )
  .transform((rates) => ({ asOf: null, rates }));

const formats: Record<FeedKind, { parse: (text: string) => unknown; shape: z.ZodType<FeedAnswer> }> = {
  cbr: { parse: xml, shape: cbr },
  ecb: { parse: xml, shape: ecb },
  binance: { parse: JSON.parse, shape: binance },
  coingecko: { parse: JSON.parse, shape: coingecko },
};

function parsed(kind: FeedKind, bytes: Uint8Array): FeedAnswer | undefined {
  const { parse, shape } = formats[kind];
  try {
    return shape.parse(parse(new TextDecoder().decode(bytes)));
  } catch {
    return undefined;
  }
}

/** A feed may report an error under the status 200, so an answer is good only if it has a price in it. */
export function readAnswer(kind: FeedKind, bytes: Uint8Array): FeedAnswer {
  const answer = parsed(kind, bytes);
  if (!answer) {
    throw new FeedFailure({
      ru: 'Ответ не похож на курсы этого источника. Проверьте адрес и вид источника.',
      en: 'The answer is not a list of rates of this kind of feed. Check its address and kind.',
    });
  }
  if (answer.rates.every(({ price }) => price === '0')) {
    throw new FeedFailure({ ru: 'В ответе нет ни одного курса.', en: 'The answer has no rates in it.' });
  }
  return answer;
}
