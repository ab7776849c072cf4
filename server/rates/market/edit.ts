import type { MarketPrice, PriceInput } from '#shared/rates/market-calls';
import type { MarketPriceRow } from '../../office/office';
import { changedMeanwhile, requireShown } from '../../office/shown';
import type { Tx, View } from '../../office/transact';
import { invalid } from '../../refusal';
import { chainWarnings } from '../guards/chains';
import { requireConsent, type Consent } from '../guards/warning';
import { pauseOf } from '../pauses';
import { marketPriceOf, originOf } from './prices';
import { setMarketPrices, type PriceSetting } from './set-prices';

function present({ now }: View, row: MarketPriceRow): MarketPrice {
  const { asset, price, source, middle, heldPrice, movedAt } = row;
  return {
    asset,
    price,
    origin: originOf(row),
    source,
    middle,
    pause: pauseOf(row, now),
    heldPrice,
    movedAt,
  };
}

export function listMarketPrices(view: View): MarketPrice[] {
  const { market, settings } = view.office;
  return [...market.values()]
    .filter(({ asset }) => asset !== settings.baseCurrency)
    .map((row) => present(view, row));
}

function settingOf(view: View, input: PriceInput, field: string): PriceSetting {
  const { asset, price, source, acceptPrice, shown } = input;
  if (asset === view.office.settings.baseCurrency) {
    throw invalid(`${field}.asset`, {
      ru: 'Цена базовой валюты всегда 1',
      en: "The base currency's price is always 1",
    });
  }
  const before = marketPriceOf(view.office, asset);
  const current = present(view, before);
  // A feed's price moves by itself, so only a typed one has to be the one shown.
  requireShown(shown, current, current.origin === 'typed' ? ['origin', 'price'] : ['origin', 'source']);
  if (acceptPrice && acceptPrice !== before.heldPrice) throw changedMeanwhile(current);
  if (price && (source === undefined ? before.source : source)) {
    throw invalid(`${field}.price`, {
      ru: `Цену ${asset} даёт источник`,
      en: `A feed sets the price of ${asset}`,
    });
  }
  if (price && before.middle) {
    throw invalid(`${field}.price`, {
      ru: `Цену ${asset} задаёт прайс-лист`,
      en: `The price list sets the price of ${asset}`,
    });
  }
  return { asset, typed: price, source, accept: acceptPrice !== undefined };
}

export async function editMarketPrices(
  tx: Tx,
  { prices, ...consent }: Consent & { prices: PriceInput[] },
  actorId: number,
): Promise<MarketPrice[]> {
  const twice = prices.find(({ asset }, index) => prices.findIndex((other) => other.asset === asset) < index);
  if (twice)
    throw invalid('prices', { ru: `${twice.asset} указан дважды`, en: `${twice.asset} is named twice` });
  const settings = prices.map((input, index) => settingOf(tx, input, `prices.${index}`));
  const { priced, warnings } = await setMarketPrices(tx, settings, actorId);
  requireConsent([...warnings, ...(await chainWarnings(priced))], consent);
  return listMarketPrices(priced);
}
