import type { Localized } from '../i18n/language';

/** By what stands before the colon in an entry's subject. */
export const subjectNames = {
  article: { ru: 'Новость', en: 'Article' },
  backups: { ru: 'Резервные копии', en: 'Backups' },
  block: { ru: 'Запись стоп-листа', en: 'Block' },
  blocklist: { ru: 'Список в стоп-листе', en: 'Block list' },
  booking: { ru: 'Операция', en: 'Booking' },
  branch: { ru: 'Отделение', en: 'Branch' },
  claim: { ru: 'Заявка', en: 'Claim' },
  contest: { ru: 'Конкурс', en: 'Contest' },
  currency: { ru: 'Валюта', en: 'Currency' },
  customer: { ru: 'Клиент', en: 'Customer' },
  customers: { ru: 'Клиенты', en: 'Customers' },
  deal: { ru: 'Сделка', en: 'Deal' },
  asset: { ru: 'Актив', en: 'Asset' },
  direction: { ru: 'Направление', en: 'Direction' },
  directions: { ru: 'Направления', en: 'Directions' },
  feed: { ru: 'Источник', en: 'Feed' },
  flag: { ru: 'Сигнал', en: 'Flag' },
  key: { ru: 'Ключ API', en: 'API key' },
  line: { ru: 'Платёж на счёте', en: 'Seen payment' },
  mail: { ru: 'Почта', en: 'Mail' },
  month: { ru: 'Месяц', en: 'Month' },
  page: { ru: 'Страница', en: 'Page' },
  promocode: { ru: 'Промокод', en: 'Promo code' },
  receipt: { ru: 'Поступление', en: 'Payment' },
  reserve: { ru: 'Резерв', en: 'Reserve' },
  settings: { ru: 'Настройки', en: 'Settings' },
  shift: { ru: 'Смена', en: 'Shift' },
  telegram: { ru: 'Telegram', en: 'Telegram' },
  till: { ru: 'Касса', en: 'Till' },
  transit: { ru: 'Передача наличных', en: 'Cash transfer' },
  user: { ru: 'Аккаунт', en: 'Account' },
  withdrawal: { ru: 'Вывод', en: 'Withdrawal' },
} satisfies Record<string, Localized>;

type Single = 'backups' | 'customers' | 'directions' | 'mail' | 'settings' | 'telegram';

/** What an entry is about: one of many, such as `claim:12`, or a single thing, such as `settings`. */
export type AuditSubject = Single | `${Exclude<keyof typeof subjectNames, Single>}:${string}`;
