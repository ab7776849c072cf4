import type { FeedRate } from '#shared/rates/feed-calls';

type Assets = Omit<FeedRate, 'price'>;

/** The assets that Binance prices in, the longest names first. */
const QUOTES = `FDUSD USDSB
  AEUR BIDR BKRW BUSD BVND DOGE EURI IDRT TUSD USD1 USDC USDP USDS USDT
  ARS AUD BNB BRL BTC COP CZK DAI DOT ETH EUR GBP IDR JPY KZT MXN NGN PAX PLN RON RUB SOL TRX TRY UAH USD UST VAI XRP ZAR`.split(
  /\s+/,
);

function readingsOf(symbol: string): Assets[] {
  return QUOTES.filter((quote) => symbol.length > quote.length && symbol.endsWith(quote)).map((quote) => ({
    base: symbol.slice(0, -quote.length),
    quote,
  }));
}

/**
 * A ticker's symbol is two names with nothing between them, and `ADAEUR` could be AD in AEUR.
 * The reading whose base is also met in a symbol that leaves no doubt is the right one.
 */
export function splitSymbols(symbols: string[]): Map<string, Assets | undefined> {
  const readings = symbols.map(readingsOf);
  const known = new Set([
    ...QUOTES,
    ...readings.filter((all) => all.length === 1).map(([only]) => only?.base),
  ]);
  return new Map(
    symbols.map((symbol, index) => {
      const all = readings[index] ?? [];
      // Of two known bases the longer is the safer: USDTUSD is USDT in USD.
      return [symbol, all.findLast(({ base }) => known.has(base)) ?? all[0]];
    }),
  );
}
