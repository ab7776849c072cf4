import Big from 'big.js';
import type { Decimal } from '#shared/money/amount';
import { feedKinds } from '#shared/rates/feed-kinds';
import { currencyOf } from '../catalogue/currencies';
import { later } from '../clock';
import type { Tx } from '../office/transact';
import { readDirections } from '../rates/direction-store';
import { setFeed } from '../rates/feeds/feeds';
import { recordHistory } from '../rates/history';
import { changeSettings } from '../settings/settings';

/** Closer together towards the present, so that a day, a week and a month each have a shape. */
const HOURS_AGO = [
  720, 648, 576, 504, 432, 360, 288, 216, 168, 144, 120, 96, 72, 48, 36, 24, 20, 16, 12, 8, 4,
];

/** How far each asset wanders from its market price, and how slowly, in hours. */
const waves: Record<string, { swing: number; hours: number }> = {
  USD: { swing: 0.012, hours: 90 },
  USDT: { swing: 0.014, hours: 80 },
  EUR: { swing: 0.016, hours: 130 },
  BTC: { swing: 0.05, hours: 110 },
  ETH: { swing: 0.07, hours: 70 },
};

function pastRate(tx: Tx, code: string, hoursAgo: number): Decimal {
  const { asset, bookRate } = currencyOf(tx.office, code);
  const { swing, hours } = waves[asset] ?? { swing: 0, hours: 1 };
  const drift = swing * (Math.sin(hoursAgo / hours) + Math.sin((hoursAgo * 19) / hours) / 4);
  return new Big(bookRate).times(1 - drift).toFixed(2);
}

/** The feeds, switched off, and the branches' city for monitoring sites. */
export async function seedRateSettings(tx: Tx): Promise<void> {
  for (const kind of feedKinds) await setFeed(tx, kind, { kind, enabled: false }, null);
  const cities = Object.fromEntries(tx.office.branches.map(({ id }) => [id, 'MSK']));
  await changeSettings(tx, { exportCodes: { currencies: {}, cities } }, null);
}

/** The same with a made-up month of rates, for a demo that has no history. */
export async function seedRates(tx: Tx): Promise<void> {
  const directions = await readDirections(tx);
  const past = HOURS_AGO.flatMap((hoursAgo) => {
    const updatedAt = later(tx.now, -hoursAgo * 3600);
    const rates = new Map(
      [...tx.office.currencies.keys()].map((code) => [code, pastRate(tx, code, hoursAgo)]),
    );
    return directions.map((row) => ({
      ...row,
      followsMarket: false,
      baseIn: rates.get(row.to) ?? row.baseIn,
      baseOut: rates.get(row.from) ?? row.baseOut,
      onPriceList: false,
      updatedAt,
    }));
  });
  await recordHistory(tx, past);
  await seedRateSettings(tx);
}
