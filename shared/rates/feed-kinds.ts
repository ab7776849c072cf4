import type { Localized } from '../i18n/language';

export const feedKinds = ['cbr', 'ecb', 'binance', 'coingecko'] as const;
export type FeedKind = (typeof feedKinds)[number];

interface FeedDefaults {
  name: Localized;
  url: string;
  pollSeconds: number;
  staleSeconds: number;
}

const MINUTE = 60;
const HOUR = 60 * MINUTE;

/** The banks publish once a working day; the exchanges all the time. */
export const feedDefaults: Record<FeedKind, FeedDefaults> = {
  cbr: {
    name: { ru: 'Банк России', en: 'Bank of Russia' },
    url: 'https://www.cbr.ru/scripts/XML_daily.asp',
    pollSeconds: HOUR,
    staleSeconds: 24 * HOUR,
  },
  ecb: {
    name: { ru: 'Европейский центробанк', en: 'European Central Bank' },
    url: 'https://www.ecb.europa.eu/stats/eurofxref/eurofxref-daily.xml',
    pollSeconds: HOUR,
    staleSeconds: 24 * HOUR,
  },
  binance: {
    name: { ru: 'Binance', en: 'Binance' },
    url: 'https://api.binance.com/api/v3/ticker/price',
    pollSeconds: MINUTE,
    staleSeconds: 5 * MINUTE,
  },
  coingecko: {
    name: { ru: 'CoinGecko', en: 'CoinGecko' },
    url: 'https://api.coingecko.com/api/v3/simple/price?ids=bitcoin,ethereum,tether&vs_currencies=rub,usd,eur',
    pollSeconds: 5 * MINUTE,
    staleSeconds: 20 * MINUTE,
  },
};
