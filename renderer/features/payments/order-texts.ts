import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  title: { ru: 'Платёжные поручения', en: 'Payment orders' },
  back: { ru: 'Заявки', en: 'Claims' },
  none: { ru: 'Банковских выплат сейчас нет', en: 'No bank payouts are due' },
  noneHint: {
    ru: 'Здесь оплаченные заявки собираются в один файл для банка.',
    en: 'Here paid claims are gathered into one file for the bank.',
  },
  how: {
    ru: 'Загрузите файл в банк. Заявки останутся за вами и завершатся сами, когда выплаты появятся в выписке.',
    en: 'Upload the file to the bank. The claims stay yours, and complete themselves when the statement shows the payouts.',
  },
  claim: { ru: 'Заявка', en: 'Claim' },
  payee: { ru: 'Получатель', en: 'Recipient' },
  free: { ru: 'Свободна', en: 'Free' },
  yours: { ru: 'У вас в работе', en: 'Taken by you' },
  needsLook: { ru: 'Нужна проверка: откройте заявку', en: 'Needs a look: open the claim' },
  needsSecondPerson: {
    ru: 'Нужен второй сотрудник: откройте заявку',
    en: 'Needs a second person: open the claim',
  },
  saved: (at: string) => ({ ru: `Уже в файле от ${at}`, en: `Already in a file of ${at}` }),
  format: { ru: 'Формат', en: 'Format' },
  save: { ru: 'Взять и сохранить', en: 'Take and save' },
  total: (count: number, sum: string) => ({
    ru: `Выплат: ${count}, на сумму ${sum}`,
    en: `Payouts: ${count}, for ${sum} in all`,
  }),
  againTitle: { ru: 'Сохранить повторно?', en: 'Save again?' },
  again: (numbers: string) => ({
    ru: `Уже были в файле заявки: ${numbers}. Если банк принял тот файл, клиенты получат деньги дважды.`,
    en: `These claims were in a file before: ${numbers}. If the bank took that file, their customers will be paid twice.`,
  }),
  notSent: { ru: 'Банк их не платил, сохранить', en: 'The bank has not paid them: save' },
});
