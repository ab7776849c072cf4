import Big from 'big.js';
import type { Localized } from '#shared/i18n/language';
import { decimalsOf, trimmed } from '#shared/money/amount';
import { followed, movedTo, shifted, spelled, type BuyAndSell } from '#shared/rates/price-list';
import {
  MAX_PRICE_DECIMALS,
  type Distance,
  type PriceRowInput,
  type PriceTier,
} from '#shared/rates/price-list-calls';
import { listSide } from '#shared/rates/schemas';
import { USUAL_DECIMALS } from '#shared/rates/spelling';
import { working } from '../../catalogue/archived';
import { amountIn } from '../../catalogue/currencies';
import type { Office } from '../../office/office';
import { invalid, REQUIRED } from '../../refusal';
import { byAmount, SAME_TIER_TWICE } from '../margin-tiers';
import { cashOf, isPositive, marketOf, pricesIn } from './rows';
import type { RowTerms } from './tables';

const NOT_POSITIVE = { ru: 'Цена должна остаться больше нуля', en: 'The price must stay above zero' };

function onlyIn(list: 'main' | 'branch'): Localized {
  return list === 'main'
    ? { ru: 'За источником может следовать только общий прайс', en: 'Only the main list can follow a feed' }
    : {
        ru: 'Отступ от общего прайса бывает только у отделения',
        en: 'Only a branch can keep a distance from the main list',
      };
}

function requireListable(office: Office, asset: string): void {
  const base = office.settings.baseCurrency;
  if (asset === base) {
    throw invalid('asset', {
      ru: `${base} — базовая валюта: цены указываются в ней`,
      en: `${base} is the base currency, which prices are given in`,
    });
  }
  const missing = [asset, base].find((each) => working(cashOf(office, each)).length === 0);
  if (!missing) return;
  throw invalid('asset', {
    ru: `У обменника нет наличных ${missing}. Добавьте эту валюту или верните её из архива.`,
    en: `The office has no ${missing} cash. Add that currency, or bring it back from the archive.`,
  });
}

/** A posted price is exact, so one with too many decimals is refused and never rounded. */
function decimalsFor(row: PriceRowInput, standing: RowTerms | undefined): number {
  const typed = [['', row] as const, ...row.tiers.map((tier, index) => [`tiers.${index}.`, tier] as const)];
  const most = row.decimals ?? MAX_PRICE_DECIMALS;
  const used = typed.flatMap(([path, prices]) =>
    listSide.options.map((side) => {
      const decimals = decimalsOf(prices[side] ?? '0');
      if (decimals <= most) return decimals;
      throw invalid(path + side, {
        ru: `Знаков после запятой не больше ${most}`,
        en: `At most ${most} decimals`,
      });
    }),
  );
  return row.decimals ?? Math.max(standing?.per === row.per ? standing.decimals : USUAL_DECIMALS, ...used);
}

/** In order. Pricing relies on each being no worse for the customer than the one before it. */
function tiersOf(office: Office, row: PriceRowInput, plain: BuyAndSell, decimals: number): PriceTier[] {
  let last = { from: '0', ...plain };
  return byAmount(row.tiers).map(([index, tier]) => {
    const path = `tiers.${index}`;
    for (const cash of cashOf(office, row.asset)) amountIn(cash, `${path}.from`, tier.from);
    if (new Big(tier.from).eq(last.from)) throw invalid(`${path}.from`, SAME_TIER_TWICE);
    if (new Big(tier.buy).lt(last.buy)) {
      throw invalid(`${path}.buy`, {
        ru: `Большую сумму нельзя покупать дешевле ${last.buy}`,
        en: `A larger amount cannot be bought for less than ${last.buy}`,
      });
    }
    if (new Big(tier.sell).gt(last.sell)) {
      throw invalid(`${path}.sell`, {
        ru: `Большую сумму нельзя продавать дороже ${last.sell}`,
        en: `A larger amount cannot be sold for more than ${last.sell}`,
      });
    }
    last = { from: trimmed(tier.from), buy: spelled(tier.buy, decimals), sell: spelled(tier.sell, decimals) };
    return last;
  });
}

function atDistance(office: Office, asset: string, distance: Distance): RowTerms {
  const main = pricesIn(office, asset, null);
  if (!main)
    throw invalid('distance', { ru: `В общем прайсе нет ${asset}`, en: `The main list has no ${asset}` });
  const long = listSide.options.find((side) => decimalsOf(distance[side]) > main.decimals);
  if (long) {
    throw invalid(`distance.${long}`, {
      ru: `Знаков после запятой не больше ${main.decimals}`,
      en: `At most ${main.decimals} decimals`,
    });
  }
  const terms = {
    ...shifted(main, distance),
    follow: null,
    distance: { buy: trimmed(distance.buy), sell: trimmed(distance.sell) },
  };
  if (!isPositive(terms)) throw invalid('distance', NOT_POSITIVE);
  return terms;
}

/** A row as it will be stored. A refusal names a field of the row. */
export function termsOf(office: Office, row: PriceRowInput, branchId: number | null): RowTerms {
  const { asset, per, follow = null, distance } = row;
  requireListable(office, asset);
  if (distance && branchId === null) throw invalid('distance', onlyIn('branch'));
  if (follow && branchId !== null) throw invalid('follow', onlyIn('main'));
  if (distance) return atDistance(office, asset, distance);
  if (follow && !office.market.get(asset)?.source) {
    throw invalid('follow', {
      ru: `У рыночной цены ${asset} нет источника. Сначала выберите его.`,
      en: `The market price of ${asset} has no feed. Choose one first.`,
    });
  }

  const decimals = decimalsFor(row, pricesIn(office, asset, branchId));
  const fed = follow && followed(marketOf(office, asset, per), follow, decimals);
  const { buy = fed?.buy, sell = fed?.sell } = row;
  if (!buy || !sell) throw invalid(buy ? 'sell' : 'buy', REQUIRED);
  const plain = { buy: spelled(buy, decimals), sell: spelled(sell, decimals) };
  const typed = {
    ...plain,
    per,
    decimals,
    tiers: tiersOf(office, row, plain, decimals),
    follow,
    distance: null,
  };
  const terms = fed ? movedTo(typed, fed) : typed;
  if (!isPositive(terms)) throw invalid('follow', NOT_POSITIVE);
  return terms;
}
