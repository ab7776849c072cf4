import { defineTexts } from '../../i18n/define-texts';
import { formatNumber } from '../../i18n/numbers';

export const m = defineTexts({
  title: { ru: 'Рыночные цены', en: 'Market prices' },
  description: {
    ru: 'У каждого актива одна цена: из источника, иначе середина прайс-листа, иначе введённая здесь. За ней следуют направления, по ней считаются доход и пороги.',
    en: "Each asset has one price: a feed's, else the middle of the price list, else the one typed here. Directions follow it, and earnings and thresholds are counted at it.",
  },
  none: { ru: 'Пока есть только базовая валюта', en: 'There is only the base currency so far' },
  asset: { ru: 'Актив', en: 'Asset' },
  priceIn: (base: string) => ({ ru: `Цена, ${base}`, en: `Price, ${base}` }),
  priceFor: (price: string, units: string) => ({ ru: `${price} за ${units}`, en: `${price} for ${units}` }),
  priceOf: (asset: string) => ({ ru: `Цена ${asset}`, en: `Price of ${asset}` }),
  aboveZero: { ru: 'Нужно число больше нуля', en: 'Must be more than zero' },
  origin: { ru: 'Откуда', en: 'From' },
  moved: { ru: 'Изменилась', en: 'Last moved' },
  since: { ru: 'Действует с', en: 'Holds from' },
  earliest: { ru: 'начала истории', en: 'the start of the history' },
  sourceOf: (asset: string) => ({ ru: `Источник цены ${asset}`, en: `The feed for ${asset}` }),
  historyOf: (asset: string) => ({ ru: `История цены ${asset}`, en: `The history of ${asset}` }),
  withoutFeed: {
    ru: 'Без источника действует середина прайс-листа, а если актива в нём нет — последняя цена, которую можно менять вручную.',
    en: 'With no feed, the middle of the price list holds; for an asset that is not on it, the last price, which you can type over.',
  },
  held: (price: string, last: string) => ({
    ru: `Источник даёт ${price}. Последняя принятая цена: ${last}.`,
    en: `The feed gives ${price}. The last accepted price is ${last}.`,
  }),
  accept: { ru: 'Принять цену источника', en: "Accept the feed's price" },
  pausedPrice: (asset: string, cause: string) => ({
    ru: `${asset} на паузе. ${cause}`,
    en: `${asset} is paused. ${cause}`,
  }),
  followersClosed: {
    ru: 'Направления, которые следуют за этой ценой, закрыты.',
    en: 'The directions that follow this price are closed.',
  },
  look: { ru: 'Разобраться', en: 'Look into it' },

  move: { ru: 'Перевести на рыночные цены', en: 'Move to market prices' },
  moveHint: {
    ru: 'Курс станет рыночной ценой двух активов за вычетом маржи и будет меняться вместе с ней. Направления из прайс-листа остаются в нём.',
    en: "The rate becomes that of the two assets' market prices, less the margin, and moves with them. Directions on the price list stay on it.",
  },
  margins: { ru: 'Маржа', en: 'Margins' },
  fit: { ru: 'Сохранить курс для клиента', en: "Keep the customer's rate" },
  keep: { ru: 'Сохранить маржу', en: 'Keep the margin' },
  withFeeds: { ru: 'Также направления со своим источником', en: 'Also those with a feed of their own' },
  nothingToMove: { ru: 'Переводить нечего', en: 'There is nothing to move' },
  moveThese: (n: number) => ({ ru: `Перевести (${formatNumber(n)})`, en: `Move (${formatNumber(n)})` }),
  movedOver: (n: number) => ({
    ru: `Переведено направлений: ${formatNumber(n)}`,
    en: `Directions moved: ${formatNumber(n)}`,
  }),
  now: { ru: 'Сейчас', en: 'Now' },
  afterwards: { ru: 'Станет', en: 'Afterwards' },
  marginOf: (margin: string) => ({ ru: `маржа ${margin}`, en: `margin ${margin}` }),
  forCustomer: { ru: 'Клиенту', en: 'For a customer' },
  furthest: (n: number) => ({
    ru: `Показаны ${n}, у которых курс изменится сильнее всего.`,
    en: `Shown are the ${n} whose rates move furthest.`,
  }),
  wouldPause: (n: number) => ({
    ru: `Встанут на паузу вместе с рыночной ценой: ${formatNumber(n)}`,
    en: `Would be paused with their market price: ${formatNumber(n)}`,
  }),
});

export const originNames = defineTexts({
  feed: { ru: 'Из источника', en: 'A feed' },
  list: { ru: 'Середина прайс-листа', en: 'The middle of the price list' },
  typed: { ru: 'Вручную', en: 'Typed' },
});
