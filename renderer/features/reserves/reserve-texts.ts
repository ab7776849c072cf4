import { ledgerKindNames } from '#shared/ledger/kind-names';
import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  title: { ru: 'Резервы', en: 'Reserves' },
  description: {
    ru: 'Доступно — это остаток за вычетом того, что удержано под заявки или заморожено. Строка открывает проводки.',
    en: 'Available is the balance less what is held for claims or frozen. A row opens its entries.',
  },
  balance: { ru: 'Остаток', en: 'Balance' },
  held: { ru: 'Удержано', en: 'Held' },
  frozen: { ru: 'Заморожено', en: 'Frozen' },
  available: { ru: 'Доступно', en: 'Available' },
  value: { ru: 'По рыночной цене', en: 'At market price' },
  total: { ru: 'Всего доступно по рыночным ценам:', en: 'Available in all, at market prices:' },
  level: {
    low: { ru: 'Мало', en: 'Low' },
    empty: { ru: 'Пусто', en: 'Empty' },
    overdrawn: { ru: 'В минусе', en: 'Overdrawn' },
  },
  overdrawn: { ru: 'Обещано больше, чем есть', en: 'More is promised than there is' },
  overdrawnHint: {
    ru: 'Новые заявки и сделки с выплатой из такого резерва не принимаются, пока вы его не пополните.',
    en: 'No new claim or deal is paid from such a reserve until you top it up.',
  },
  adjust: { ru: 'Внести или изъять', en: 'Put in or take out' },
  adjustHint: {
    ru: 'Деньги владельца: на доход это не влияет. Наличные проходят через хранилище отделения.',
    en: "The owner's money: it does not count as earnings. Cash goes through the branch's vault.",
  },
  putIn: { ru: 'Внести', en: 'Put in' },
  takeOut: { ru: 'Изъять', en: 'Take out' },
  adjusted: { ru: 'Резерв изменён', en: 'The reserve has changed' },

  lowMark: { ru: 'Порог предупреждения', en: 'Low-stock mark' },
  lowMarkHint: {
    ru: 'Обзор предупредит, когда доступно станет меньше. Для наличных — в любом из отделений. Ноль выключает порог.',
    en: 'The overview warns when less is available; for cash, in any one branch. Zero turns the mark off.',
  },
  checking: { ru: 'Сверяем учёт…', en: 'Checking the ledger…' },
  check: { ru: 'Сверить учёт', en: 'Check the ledger' },
  checked: { ru: 'Учёт сходится', en: 'The ledger agrees' },
  checkedHint: {
    ru: 'Остатки и удержания пересчитаны заново по всем проводкам.',
    en: 'Balances and holds were worked out afresh from every entry.',
  },
  wrong: { ru: 'Учёт не сходится', en: 'The ledger does not agree' },
  wrongHint: {
    ru: 'Включите технические работы и сделайте резервную копию, прежде чем что-то исправлять.',
    en: 'Turn maintenance on and make a backup before mending anything.',
  },
  entries: { ru: 'Проводки', en: 'Entries in the books' },
  where: { ru: 'Где лежат наличные', en: 'Where the cash lies' },
  vault: { ru: 'Хранилище', en: 'Vault' },
  entry: { ru: 'Операция', en: 'Entry' },
  warnsBelow: (sum: string) => ({ ru: `порог ${sum}`, en: `low below ${sum}` }),
  noEntries: { ru: 'Движения денег ещё не было', en: 'No money has moved here yet' },
  noCurrency: { ru: 'Такой валюты нет', en: 'There is no such currency' },
});

/** By the kind of a ledger transaction. A newer service may send one that has no name here. */
export const entryNames: Partial<Record<string, string>> = defineTexts(ledgerKindNames);
