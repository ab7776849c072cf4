import Big from 'big.js';
import type { Decimal } from '#shared/money/amount';
import { spelled } from '#shared/rates/price-list';
import { defineTexts } from '../../i18n/define-texts';
import { formatDigits, formatNumber, formatPercent } from '../../i18n/numbers';
import { plural } from '../../i18n/plural';
import type { Setting } from './price-line';

export const p = defineTexts({
  title: { ru: 'Прайс-лист', en: 'Price list' },
  pricesIn: (base: string) => ({ ru: `Наличные, в ${base}`, en: `Cash, in ${base}` }),
  branchPricesIn: (id: number, base: string) => ({
    ru: `Отделение № ${id}, в ${base}`,
    en: `Branch #${id}, in ${base}`,
  }),
  mainList: { ru: 'Основной', en: 'Main list' },
  buy: { ru: 'Покупка', en: 'Buy' },
  sell: { ru: 'Продажа', en: 'Sell' },
  spread: { ru: 'Спред', en: 'Spread' },
  market: { ru: 'Рынок', en: 'Market' },
  cost: { ru: 'Себест.', en: 'Avg. cost' },
  belowCost: (sell: string, cost: string) => ({
    ru: `Продажа по ${sell} — ниже средней себестоимости ${cost}.`,
    en: `Selling at ${sell} is below the average cost of ${cost}.`,
  }),
  stock: { ru: 'В наличии', en: 'Stock' },
  keys: {
    ru: 'Enter — вниз по столбцу · Ctrl+V — блок из таблицы · F2 — настройки строки',
    en: 'Enter goes down the column · Ctrl+V pastes a block · F2 sets up the row',
  },
  noRows: { ru: 'Цен пока нет', en: 'There are no prices yet' },
  noRowsHint: {
    ru: 'Здесь будет строка для каждой наличной валюты, кроме базовой.',
    en: 'Each cash currency but the base one gets a row here.',
  },
  mainFirst: { ru: 'Сначала сохраните основной прайс-лист.', en: 'Save the main list first.' },
  toCurrencies: { ru: 'К валютам', en: 'Open the currencies' },

  unsaved: { ru: 'Есть несохранённые цены', en: 'There are unsaved prices' },
  changedCount: (count: number) => ({
    ru: `Не сохранено: ${plural.ru(count, 'валюта', 'валюты', 'валют')}`,
    en: `Not saved: ${plural.en(count, 'currency', 'currencies')}`,
  }),
  saved: { ru: 'Цены сохранены и уже действуют', en: 'The prices are saved and in force' },
  discard: { ru: 'Сбросить', en: 'Discard' },
  discardTitle: { ru: 'Сбросить набранные цены?', en: 'Discard the typed prices?' },
  digitsOnly: { ru: 'Введите цену цифрами, например 91,50', en: 'Use digits, such as 91.50' },
  bothPrices: { ru: 'Нужны обе цены: покупка и продажа', en: 'Both prices are needed: buy and sell' },
  sellBelowBuy: { ru: 'Продажа не может быть ниже покупки', en: 'Sell cannot be below buy' },

  overtaken: (assets: string) => ({
    ru: `Пока вы набирали, коллега изменил ${assets}`,
    en: `A colleague changed ${assets} while you were typing`,
  }),
  colleagueSet: (prices: string) => ({
    ru: `Коллега сохранил: ${prices}.`,
    en: `A colleague saved: ${prices}.`,
  }),
  takeTheirs: { ru: 'Взять цены коллеги', en: 'Take theirs' },
  keepMine: { ru: 'Оставить мои', en: 'Keep mine' },
  apart: (directions: string) => ({
    ru: `Свой курс задан для ${directions}. Наберите цену и сохраните, чтобы вернуть к прайс-листу.`,
    en: `A rate of its own is set for ${directions}. Type a price and save to bring it back to the list.`,
  }),
  paused: (reason: string) => ({
    ru: `Обмен приостановлен. ${reason}.`,
    en: `Dealing is paused. ${reason}.`,
  }),

  review: { ru: 'Проверьте цены', en: 'Check the prices' },
  reviewHint: { ru: 'Пока ничего не сохранено.', en: 'Nothing has been saved yet.' },
  chainGains: { ru: 'Цепочка обменов в убыток обменнику', en: 'A chain of exchanges loses the office money' },
  backToList: { ru: 'Вернуться к ценам', en: 'Back to the prices' },
  saveAnyway: { ru: 'Всё равно сохранить', en: 'Save anyway' },

  pasted: (count: number) => ({ ru: `Вставлено цен: ${count}.`, en: `Prices pasted: ${count}.` }),
  unknownRows: (names: string) => ({ ru: `Нет в прайс-листе: ${names}.`, en: `Not on the list: ${names}.` }),
  followingRows: (assets: string) => ({
    ru: `Следуют за источником и не изменены: ${assets}.`,
    en: `Left to follow their feed: ${assets}.`,
  }),
  notPasted: (why: string) => ({ ru: `Ничего не вставлено. ${why}`, en: `Nothing was pasted. ${why}` }),
  blockFault: {
    too_large: (_name: string) => ({
      ru: 'Блок слишком велик: скопируйте только цены.',
      en: 'The block is too large: copy just the prices.',
    }),
    no_prices: (_name: string) => ({ ru: 'В блоке нет цен.', en: 'The block has no prices.' }),
    too_wide: (_name: string) => ({
      ru: 'Неясно, где покупка и продажа: скопируйте только эти столбцы или захватите заголовки.',
      en: 'It is unclear which columns are buy and sell: copy just those, or include their titles.',
    }),
    too_long: (_name: string) => ({
      ru: 'В блоке больше строк, чем осталось ниже: начните выше или захватите столбец с валютами.',
      en: 'The block has more lines than there are rows below: start higher, or include the currency column.',
    }),
    repeated: (asset: string) => ({ ru: `${asset} встречается дважды.`, en: `${asset} appears twice.` }),
    bad_unit: (asset: string) => ({
      ru: `Количество единиц ${asset} должно быть 1, 10, 100 и так далее.`,
      en: `The units of ${asset} must be 1, 10, 100 and so on.`,
    }),
  },

  setUp: (asset: string) => ({ ru: `Настройки ${asset}`, en: `Set up ${asset}` }),
  setUpHint: {
    ru: 'Вступят в силу, когда вы сохраните прайс-лист.',
    en: 'Takes effect when you save the list.',
  },
  apply: { ru: 'Готово', en: 'Done' },
  source: { ru: 'Откуда цены', en: 'Where the prices come from' },
  manner: {
    typed: { ru: 'Вручную', en: 'Typed' },
    feed: { ru: 'По источнику', en: 'Follows the feed' },
    off: { ru: 'Не в прайс-листе', en: 'Not listed' },
    main: { ru: 'Как в основном', en: 'As the main list' },
    distance: { ru: 'С поправкой', en: 'At a distance' },
  },
  own: { ru: 'Свои цены', en: 'Own prices' },
  per: { ru: 'Цена за', en: 'Price for' },
  decimals: { ru: 'Знаков после запятой', en: 'Decimals' },
  tooFine: (decimals: number) => ({
    ru: `Знаков после запятой — не больше ${decimals}`,
    en: `Use at most ${decimals} decimals`,
  }),
  below: { ru: 'Покупка ниже на', en: 'Buy below by' },
  above: { ru: 'Продажа выше на', en: 'Sell above by' },
  measured: { ru: 'Отступ', en: 'Distance' },
  inPercent: { ru: 'В процентах', en: 'In percent' },
  inAsset: (base: string) => ({ ru: `В ${base}`, en: `In ${base}` }),
  needDistance: { ru: 'Укажите отступ, хотя бы 0', en: 'Give a distance, even 0' },
  tooFar: { ru: 'С таким отступом цена не больше нуля', en: 'At this distance the price is not above zero' },
  buyAway: { ru: 'Поправка к покупке', en: 'Added to buy' },
  sellAway: { ru: 'Поправка к продаже', en: 'Added to sell' },
  signedDigits: { ru: 'Введите число со знаком, например −0,20', en: 'Use a signed number, such as −0.20' },
  noFeed: {
    ru: 'Чтобы строка следовала за источником, выберите его для рыночной цены этой валюты.',
    en: "To have the row follow a feed, choose one for this currency's market price.",
  },
  feedHint: (market: string, prices: string) => ({
    ru: `Источник даёт ${market}. Покупка и продажа: ${prices}, с округлением в пользу обменника.`,
    en: `The feed gives ${market}. Buy and sell: ${prices}, rounded in the office's favour.`,
  }),
  offHint: {
    ru: 'Если убрать валюту из прайс-листа, её покупка и продажа за наличные выключатся во всех отделениях.',
    en: 'Taking a currency off the list turns off buying and selling it for cash, in every branch.',
  },
  mainHint: (prices: string) => ({
    ru: `Действуют основные цены: ${prices}.`,
    en: `The main prices hold: ${prices}.`,
  }),
  distanceHint: (main: string, own: string) => ({
    ru: `В основном: ${main}. Здесь: ${own}. Цены и ступени будут меняться вместе с основными.`,
    en: `The main list: ${main}. Here: ${own}. Prices and tiers will move with the main ones.`,
  }),

  tiers: { ru: 'Крупные суммы', en: 'Larger amounts' },
  tiersHint: {
    ru: 'Действуют сами, без управляющего, и сдвигаются вместе с ценами строки.',
    en: "They apply with no manager at the desk, and move with the row's prices.",
  },
  marginTiersHint: {
    ru: 'Маржа ниже, когда клиент отдаёт не меньше этой суммы.',
    en: 'A smaller margin when the customer gives this much or more.',
  },
  tierCount: (count: number) => ({
    ru: plural.ru(count, 'ступень', 'ступени', 'ступеней'),
    en: plural.en(count, 'tier', 'tiers'),
  }),
  tierFrom: { ru: 'От суммы', en: 'From' },
  addTier: { ru: 'Добавить ступень', en: 'Add a tier' },
  ofTier: (label: string, number: number) => ({
    ru: `${label}, ступень ${number}`,
    en: `${label}, tier ${number}`,
  }),
  removeTier: (number: number) => ({ ru: `Удалить ступень ${number}`, en: `Remove tier ${number}` }),
  tierIncomplete: { ru: 'Заполните каждую ступень или удалите её', en: 'Fill in each tier, or remove it' },
  tierRepeated: (from: Decimal) => ({
    ru: `Две ступени от ${formatNumber(from)}`,
    en: `Two tiers start at ${formatNumber(from)}`,
  }),
  tierWorse: (from: Decimal) => ({
    ru: `От ${formatNumber(from)} цены хуже для клиента, чем для меньшей суммы`,
    en: `From ${formatNumber(from)} the prices are worse for the customer than for a smaller amount`,
  }),
  tierCrossed: (from: Decimal) => ({
    ru: `От ${formatNumber(from)} продажа ниже покупки`,
    en: `From ${formatNumber(from)} sell is below buy`,
  }),
});

/** "91,50 / 93,40". */
export function describePrices({ manner, buy, sell }: Setting): string {
  return manner === 'off' ? p.manner.off : `${formatDigits(buy)} / ${formatDigits(sell)}`;
}

/** A few words on where a row's prices come from, if that is not the list's usual way. */
export function describeManner(
  { manner, follow, distance, decimals }: Setting,
  inBranch: boolean,
): string | undefined {
  if (manner === 'feed' && follow) {
    const [below, above] = [follow.buy, follow.sell].map(
      follow.unit === 'percent' ? formatPercent : formatNumber,
    );
    return below === above ? `±${below}` : `−${below} / +${above}`;
  }
  if (manner === 'distance' && distance) {
    const signed = (amount: Decimal): string =>
      (new Big(amount).lt(0) ? '−' : '+') + formatDigits(spelled(new Big(amount).abs(), decimals));
    return `${signed(distance.buy)} / ${signed(distance.sell)}`;
  }
  if (manner === 'off') return p.manner.off;
  return inBranch && manner === 'typed' ? p.own : undefined;
}
