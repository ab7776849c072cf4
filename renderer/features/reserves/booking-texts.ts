import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  title: { ru: 'Закупки и расходы', en: 'Restocks and costs' },
  description: {
    ru: 'Запишите то, что уже сделали в банке, кошельке или у дилера: программа сама денег не переводит.',
    en: 'Record what you have done at a bank, in a wallet or with a dealer. The app itself moves no money.',
  },
  none: { ru: 'Операций пока нет', en: 'Nothing is booked yet' },
  noneHint: {
    ru: 'Записанные операции меняют резервы и входят в расходы на обзоре.',
    en: "What you book changes the reserves and counts towards the overview's costs.",
  },
  kind: {
    restock: { ru: 'Закупка', en: 'Restock' },
    transfer: { ru: 'Перевод', en: 'Transfer' },
    expense: { ru: 'Расход', en: 'Expense' },
    payout_fee: { ru: 'Комиссия за выплату', en: 'Payout fee' },
  },
  about: {
    restock: {
      ru: 'Покупка одной валюты за другую у дилера или на бирже.',
      en: 'One currency bought for another, from a dealer or an exchange.',
    },
    transfer: {
      ru: 'Та же валюта на другой счёт, в другую сеть или в хранилище. Разница сумм — комиссия.',
      en: 'The same asset to another account, network or vault. The difference between the sums is the fee.',
    },
    expense: {
      ru: 'Аренда, зарплата и другие траты из резерва.',
      en: 'Rent, wages or anything else paid from a reserve.',
    },
    payout_fee: {
      ru: 'Что банк или сеть взяли сверх выплаты клиенту.',
      en: 'What a bank or a network took on top of a payout.',
    },
  },
  from: { ru: 'Откуда', en: 'From' },
  to: { ru: 'Куда', en: 'To' },
  fromAccount: { ru: 'Со счёта', en: 'Out of the account' },
  toAccount: { ru: 'На счёт', en: 'Into the account' },
  category: { ru: 'Статья', en: 'Category' },
  paid: { ru: 'Ушло', en: 'Paid' },
  got: { ru: 'Пришло', en: 'Received' },
  cost: { ru: 'Расход', en: 'Cost' },
  entry: { ru: 'Операция', en: 'Booking' },
  purpose: { ru: 'На что', en: 'What for' },
  claimNumber: { ru: 'Номер заявки', en: 'Claim number' },
  optional: { ru: 'Необязательно', en: 'Optional' },
  notANumber: { ru: 'Введите номер, например 12', en: 'Type a number, such as 12' },
  book: { ru: 'Записать', en: 'Book' },
  booked: { ru: 'Записано', en: 'Booked' },
  loses: (sum: string) => ({
    ru: `По рыночным ценам это расход ${sum}`,
    en: `At market prices this costs ${sum}`,
  }),
  gains: (sum: string) => ({
    ru: `По рыночным ценам это выгода ${sum}`,
    en: `At market prices this gains ${sum}`,
  }),
  unusual: {
    ru: 'Это далеко от рыночных цен: проверьте суммы.',
    en: 'That is far from the market prices: check the sums.',
  },
  reverse: { ru: 'Сторнировать', en: 'Reverse' },
  reverseHint: {
    ru: 'Обратная проводка вернёт резервы как было. Обе записи останутся в учёте.',
    en: 'An opposite entry puts the reserves back. Both stay in the books.',
  },
  reversed: { ru: 'Сторно', en: 'Reversed' },
});
