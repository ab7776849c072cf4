import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  title: { ru: 'Наличные', en: 'Cash' },
  description: {
    ru: 'Забронируйте сумму: мы зафиксируем курс и отложим деньги до вашего прихода.',
    en: 'Book an amount: we fix the rate and set the money aside until you come.',
  },
  branches: { ru: 'Выберите отделение', en: 'Choose a branch' },
  banknotes: { ru: 'Обмен валюты', en: 'Banknotes' },
  transfers: { ru: 'Криптовалюта и переводы за наличные', en: 'Crypto and transfers for cash' },
  pricesIn: (asset: string) => ({
    ru: `Цены в ${asset}. Нажмите на курс, чтобы забронировать.`,
    en: `Prices in ${asset}. Press a rate to book.`,
  }),
  per: (units: string) => ({ ru: `за ${units}`, en: `per ${units}` }),
  onHand: { ru: 'В наличии', en: 'Available' },
  weBuy: { ru: 'Мы покупаем', en: 'We buy' },
  weSell: { ru: 'Мы продаём', en: 'We sell' },
  deal: {
    give: (name: string) => ({ ru: `Продать: ${name}`, en: `Sell: ${name}` }),
    get: (name: string) => ({ ru: `Купить: ${name}`, en: `Buy: ${name}` }),
  },
  howItGoes: { ru: 'Как это работает', en: 'How it goes' },
  steps: {
    choose: { ru: 'Выберите валюту и введите сумму.', en: 'Choose a currency and type the amount.' },
    book: {
      ru: 'Оформите заявку. Для выдачи наличных вы получите код и QR-код.',
      en: 'Place the claim. To collect cash, you get a code and a QR code.',
    },
    come: {
      ru: 'Приходите в срок, указанный в заявке, и назовите её номер.',
      en: 'Come before the time shown on the claim, and give the cashier its number.',
    },
  },
  otherPairs: { ru: 'Другие направления', en: 'Other pairs' },
  noBranches: { ru: 'С наличными мы пока не работаем', en: 'We do not deal in cash yet' },
  noRates: { ru: 'Курсов для наличных сейчас нет', en: 'There are no cash rates right now' },
  noRatesHint: {
    ru: 'Все открытые направления есть в калькуляторе.',
    en: 'The calculator has every open pair.',
  },
  toCalculator: { ru: 'К калькулятору', en: 'Open the calculator' },
  book: { ru: 'Продолжить', en: 'Continue' },
  closed: { ru: 'Это направление только что закрылось', en: 'This pair has just closed' },
  breach: {
    below_min: { ru: 'Сумма слишком мала.', en: 'The amount is too small.' },
    above_max: { ru: 'Сумма слишком велика.', en: 'The amount is too large.' },
    above_reserve: { ru: 'Столько сейчас нет в наличии.', en: 'That much is not available now.' },
  },
  nearest: (sum: string) => ({ ru: `Ближайшая возможная: ${sum}`, en: `The nearest possible is ${sum}` }),
});
