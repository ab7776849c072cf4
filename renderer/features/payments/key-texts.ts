import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  title: { ru: 'Ключи API', en: 'API keys' },
  about: {
    ru: 'С ключом платёжный шлюз или ваша программа сообщает о платежах. Больше ключ ничего не может.',
    en: 'With a key, a gateway or your own program reports payments. A key can do nothing else.',
  },
  none: { ru: 'Ключей пока нет', en: 'No keys yet' },
  make: { ru: 'Создать ключ', en: 'Make a key' },
  makeHint: {
    ru: 'Платёж, переданный с ключом, зачтётся заявке сам. Давайте ключ только тому, кому верите как кассиру.',
    en: 'A payment reported with a key books itself to its claim. Give a key only to those whom you trust like a cashier.',
  },
  name: { ru: 'Для кого', en: 'Who it is for' },
  key: { ru: 'Ключ', en: 'Key' },
  accounts: { ru: 'Счета', en: 'Accounts' },
  everyAccount: { ru: 'Все счета', en: 'Every account' },
  chooseAccount: { ru: 'Отметьте хотя бы один счёт', en: 'Tick at least one account' },
  made: { ru: 'Создан', en: 'Made' },
  lastUsed: { ru: 'Последний вызов', en: 'Last call' },
  never: { ru: 'Не было', en: 'Never' },
  once: {
    ru: 'Скопируйте ключ сейчас: больше он показан не будет',
    en: 'Copy the key now: it will not be shown again',
  },
  howToUse: {
    ru: 'Программа вызывает POST /api/v1/payments/ с заголовком «Authorization: Bearer ключ» и указывает accountId из таблицы.',
    en: 'The program calls POST /api/v1/payments/ with the header “Authorization: Bearer key”, and gives an accountId from the table.',
  },
  revoke: { ru: 'Отозвать', en: 'Revoke' },
  revokeTitle: (name: string) => ({ ru: `Отозвать ключ «${name}»?`, en: `Revoke the key “${name}”?` }),
  revokeHint: {
    ru: 'Он сразу и навсегда перестанет работать. Переданные с ним платежи останутся.',
    en: 'It stops working at once and for good. The payments that it reported stay.',
  },
});
