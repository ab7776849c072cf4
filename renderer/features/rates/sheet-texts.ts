import { defineTexts } from '../../i18n/define-texts';
import { formatNumber } from '../../i18n/numbers';

export const t = defineTexts({
  prices: { ru: 'Прайс-лист', en: 'Price list' },
  currency: { ru: 'Валюта', en: 'Currency' },
  list: { ru: 'Где', en: 'Where' },
  mainList: { ru: 'Общий прайс', en: 'Main list' },
  buy: { ru: 'Покупка', en: 'Buy' },
  sell: { ru: 'Продажа', en: 'Sell' },
  market: { ru: 'По рыночным ценам', en: 'Market prices' },

  newCurrencies: (n: number) => ({
    ru: `Новые валюты: ${formatNumber(n)}`,
    en: `New currencies: ${formatNumber(n)}`,
  }),
  needAccounts: {
    ru: 'Клиенты смогут отдавать безналичную валюту, когда вы добавите для неё счёт на странице «Счета». Резервы из файла не переносятся.',
    en: 'Customers can give a currency other than cash once you add an account for it under Accounts. The file’s reserves are not carried over.',
  },
  code: { ru: 'Код', en: 'Code' },
  marketPrice: { ru: 'Рыночная цена', en: 'Market price' },
  unchecked: { ru: 'Без проверки реквизитов', en: 'Accounts not checked' },

  unknownCodes: { ru: 'Незнакомые коды', en: 'Unknown codes' },
  unknownHint: {
    ru: 'Если так называется одна из ваших валют, выберите её. Иначе она добавится без проверки реквизитов.',
    en: 'If one of these is a currency of yours, choose it. Otherwise it is added with its accounts unchecked.',
  },
  addIt: { ru: 'Добавить', en: 'Add it' },
  leaveOut: { ru: 'Пропустить', en: 'Leave it out' },
  cities: { ru: 'Города отделений', en: 'Cities of the branches' },
  citiesHint: {
    ru: 'Отделение получит цены наличных своего города.',
    en: 'A branch gets the cash prices of its city.',
  },
  notInFile: { ru: 'Нет в файле', en: 'Not in the file' },
});
