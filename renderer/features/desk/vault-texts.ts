import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  title: { ru: 'Хранилища', en: 'Vaults' },
  inVault: { ru: 'В хранилище', en: 'In the vault' },
  emptyVault: { ru: 'В хранилище пусто', en: 'The vault is empty' },
  free: (sum: string) => ({ ru: `можно увезти ${sum}`, en: `${sum} may leave` }),

  levels: { ru: 'Обычные остатки касс', en: "The tills' usual levels" },
  levelsHint: {
    ru: 'Кассир доводит до них кассу одним ордером (F6).',
    en: 'A cashier brings the till there with one order (F6).',
  },
  noLevel: { ru: 'Не задан', en: 'Not set' },
  levelOf: (till: string) => ({ ru: `Обычный остаток: ${till}`, en: `Usual level: ${till}` }),
  levelHint: {
    ru: 'Пустое поле — валюту не трогать, ноль — сдавать всю. Если ноль во всех кассах отделения, о её нехватке там не предупреждают.',
    en: 'A blank leaves a currency alone, and zero skims all of it. With zero in every till, the branch is never said to run low on it.',
  },
  adopt: { ru: 'Взять нынешние остатки', en: 'Adopt what it holds now' },
  holds: (sum: string) => ({ ru: `сейчас ${sum}`, en: `${sum} now` }),

  ship: { ru: 'Отправить в отделение', en: 'Send to a branch' },
  shipHint: {
    ru: 'В пути эти деньги не входят в резерв ни одного из отделений.',
    en: "On its way this cash is in neither branch's reserve.",
  },
  send: { ru: 'Отправить', en: 'Send' },
  shipments: { ru: 'Между отделениями', en: 'Between branches' },
  noShipments: { ru: 'Наличные ещё не возили', en: 'No cash has been sent yet' },
  waybill: (id: number) => ({ ru: `Накладная № ${id}`, en: `Waybill #${id}` }),
  route: { ru: 'Маршрут', en: 'Route' },
  from: { ru: 'Откуда', en: 'From' },
  to: { ru: 'Куда', en: 'To' },
  carrier: { ru: 'Везёт', en: 'Carrier' },
  sentBy: { ru: 'Отправил', en: 'Sent by' },
  receiveHint: {
    ru: 'Пересчитайте деньги и исправьте суммы, если привезли меньше. Они поступят в хранилище.',
    en: 'Count the cash, and mend the sums if less has come. It goes into the vault.',
  },
  shortBy: (sum: string) => ({ ru: `не хватает ${sum}`, en: `${sum} short` }),
  receive: { ru: 'Принять', en: 'Receive' },
  receiveShort: { ru: 'Принять с недостачей', en: 'Receive with a shortage' },

  count: { ru: 'Пересчитать', en: 'Count the vault' },
  vaultCount: { ru: 'Пересчёт хранилища', en: 'Count of the vault' },
  countHint: {
    ru: 'Пересчитайте хранилище по купюрам или впишите итоги. Пустое поле — этой валюты в нём нет.',
    en: 'Count the vault note by note, or type each total. A blank means that there is none.',
  },
  agrees: { ru: 'Хранилище сходится', en: 'The vault agrees' },
  differs: { ru: 'Хранилище не сходится', en: 'The vault does not agree' },
  recountHint: { ru: 'Esc — вернуться и пересчитать.', en: 'Esc goes back to count again.' },
  bookCount: { ru: 'Провести пересчёт', en: 'Book the count' },
  counts: { ru: 'Пересчёты', en: 'Counts' },
  noCounts: { ru: 'Хранилище ещё не пересчитывали', en: 'The vault has not been counted yet' },
  countedBy: { ru: 'Пересчитал', en: 'Counted by' },
});
