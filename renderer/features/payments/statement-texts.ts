import type { Localized } from '#shared/i18n/language';
import type { ColumnRole } from '#shared/payments/statement-columns';
import { defineTexts } from '../../i18n/define-texts';

export const roleNames: Record<ColumnRole, Localized> = {
  date: { ru: 'Дата', en: 'Date' },
  time: { ru: 'Время', en: 'Time' },
  amount: { ru: 'Сумма со знаком', en: 'Signed sum' },
  in: { ru: 'Приход', en: 'Money in' },
  out: { ru: 'Расход', en: 'Money out' },
  direction: { ru: 'Приход или расход', en: 'In or out' },
  party: { ru: 'Плательщик или получатель', en: 'Payer or payee' },
  partyAccount: { ru: 'Его счёт или карта', en: 'Their account or card' },
  purpose: { ru: 'Назначение', en: 'Purpose' },
  reference: { ru: 'Номер операции', en: "The bank's reference" },
  status: { ru: 'Статус', en: 'Status' },
  currency: { ru: 'Валюта', en: 'Currency' },
  account: { ru: 'Наш счёт или карта', en: 'Our account or card' },
};

export const t = defineTexts({
  title: { ru: 'Выписка банка', en: "The bank's statement" },
  hint: {
    ru: 'Файл 1С, CAMT.053, CSV или XLSX. Периоды могут пересекаться: дважды ничего не добавится.',
    en: 'A 1C, CAMT.053, CSV or XLSX file. Periods may overlap: nothing is added twice.',
  },
  upload: { ru: 'Загрузить выписку', en: 'Import a statement' },
  withColumns: { ru: 'Выбрать столбцы заново', en: 'Choose columns again' },
  reading: { ru: 'Читаем выписку', en: 'Reading the statement' },
  tooLarge: (megabytes: number) => ({
    ru: `Файл больше ${megabytes} МБ. Возьмите период покороче.`,
    en: `The file is larger than ${megabytes} MB. Take a shorter period.`,
  }),
  imported: (name: string, added: string, repeated: string) => ({
    ru: `${name}. Новых операций: ${added}. Уже были: ${repeated}.`,
    en: `${name}. New lines: ${added}. Already here: ${repeated}.`,
  }),
  unexplained: (count: number) => ({
    ru: `Осталось разобрать по этому счёту: ${count}.`,
    en: `Left to explain on this account: ${count}.`,
  }),
  sameAccount: { ru: 'Это тот же счёт', en: 'It is the same account' },
  sameAccountHint: {
    ru: 'Если банк называет так счёт, к которому выпущена эта карта, подтвердите: номер запомнится.',
    en: 'If that is what the bank calls the account behind this card, say so, and the number is remembered.',
  },
  columns: { ru: 'Столбцы выписки', en: "The statement's columns" },
  columnsHint: {
    ru: 'Укажите, что в каком столбце. Нужны дата и сумма. Выбор запомнится для этого счёта.',
    en: 'Say what each column holds. A date and a sum are needed. The choice is remembered for this account.',
  },
  column: { ru: 'Столбец', en: 'Column' },
  examples: { ru: 'Первые значения', en: 'First values' },
  holds: { ru: 'Что в нём', en: 'What it holds' },
  unused: { ru: '—', en: '—' },
  needsDateAndSum: {
    ru: 'Выберите столбцы с датой и суммой',
    en: 'Choose the columns with the date and the sum',
  },
  unsigned: { ru: 'Сумма без знака — это', en: 'A sum with no sign is' },
  dateOrder: { ru: 'Дата 03/04/2026 — это', en: 'The date 03/04/2026 is' },
  dayFirst: { ru: '3 апреля', en: '3 April' },
  monthFirst: { ru: '4 марта', en: '4 March' },
  asFileShows: { ru: 'Как следует из файла', en: 'As the file shows' },
  finalStatus: { ru: 'Статус проведённой операции', en: 'Status of a booked line' },
  finalStatusHint: { ru: 'Если он необычный', en: 'If it is an unusual one' },
  import: { ru: 'Загрузить', en: 'Import' },
});
