import Big from 'big.js';
import type { Decimal } from '#shared/money/amount';
import { atMost, dividedBy, fractionOf, type Fraction } from '#shared/money/fraction';
import { listSide, type ListSide } from '#shared/rates/schemas';
import type { Office } from '../../office/office';
import { deviationOf, rounded, withComma, type Warning } from '../guards/warning';
import { isPositive, marketOf, pricesIn } from './rows';
import type { RowTerms } from './tables';

const sideNames = { buy: { ru: 'Покупка', en: 'Buying' }, sell: { ru: 'Продажа', en: 'Selling' } };

const unitPrice = (price: Decimal, per: Decimal): Fraction => dividedBy(fractionOf(price), fractionOf(per));

/** The last tier's price, which is the best for a customer. */
const bestOf = (prices: RowTerms, side: ListSide): Decimal => (prices.tiers.at(-1) ?? prices)[side];

/** The price that has moved furthest from the one that stood there, or from the market in a new row. */
function jumpOf(before: Office, asset: string, branchId: number | null, prices: RowTerms): Warning | null {
  const { baseCurrency: to, rateJumpPercent: limit } = before.settings;
  const standing = pricesIn(before, asset, branchId);
  const stood = standing && isPositive(standing) ? standing : undefined;
  const market = marketOf(before, asset);
  const { side, price, usual, jump } = listSide.options
    .flatMap((side) => [
      { side, price: prices[side], usual: stood?.[side] ?? market },
      { side, price: bestOf(prices, side), usual: stood ? bestOf(stood, side) : market },
    ])
    .map((move) => ({
      ...move,
      jump: deviationOf(
        dividedBy(unitPrice(move.price, prices.per), unitPrice(move.usual, stood?.per ?? '1')),
      ),
    }))
    .reduce((largest, move) => (atMost(move.jump, largest.jump) ? largest : move));
  if (atMost(jump, fractionOf(limit))) return null;
  const percent = rounded(jump);
  const was = new Big(usual)
    .times(prices.per)
    .div(stood?.per ?? 1)
    .toFixed();
  const message = {
    ru: `${sideNames[side].ru} ${prices.per} ${asset} по ${withComma(price)} отличается от ${stood ? 'прежней' : 'рыночной'} цены ${withComma(was)} на ${withComma(percent)}%, а без подтверждения можно не больше ${withComma(limit)}%.`,
    en: `${sideNames[side].en} ${prices.per} ${asset} at ${price} is ${percent}% away from the ${stood ? 'last' : 'market'} price of ${was}; more than ${limit}% needs confirming.`,
  };
  return { guard: 'jump', from: asset, to, percent, message };
}

function crossingOf({ settings }: Office, asset: string, prices: RowTerms): Warning | null {
  const [buy, sell] = [bestOf(prices, 'buy'), bestOf(prices, 'sell')];
  if (new Big(buy).lte(sell)) return null;
  const percent = rounded(deviationOf(unitPrice(buy, sell)));
  const message = {
    ru: `Покупка ${asset} по ${withComma(buy)} выше продажи по ${withComma(sell)}: клиент может купить, сразу продать и заработать ${withComma(percent)}%.`,
    en: `${asset} is bought at ${buy}, above the ${sell} that it is sold at: a customer can buy, sell back and gain ${percent}%.`,
  };
  return { guard: 'round_trip', from: asset, to: settings.baseCurrency, percent, message };
}

/** What the guards say of a row's new prices. A warning's `from` is the asset. */
export function rowWarnings(
  before: Office,
  asset: string,
  branchId: number | null,
  prices: RowTerms,
): Warning[] {
  return [jumpOf(before, asset, branchId, prices), crossingOf(before, asset, prices)].filter(
    (warning) => warning !== null,
  );
}
