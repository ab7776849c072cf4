import { defineTexts } from '../../i18n/define-texts';

export const s = defineTexts({
  inbox: { ru: 'Чат с клиентами', en: 'Customer chat' },
  conversations: { ru: 'Диалоги', en: 'Conversations' },
  open: { ru: 'Открытые', en: 'Open' },
  closed: { ru: 'Завершённые', en: 'Closed' },
  isClosed: { ru: 'Завершён', en: 'Closed' },
  guest: (id: number) => ({ ru: `Гость № ${id}`, en: `Guest #${id}` }),
  none: { ru: 'Диалогов нет', en: 'No conversations' },
  noneHint: { ru: 'Новые сообщения появятся здесь сами.', en: 'New messages appear here by themselves.' },
  choose: { ru: 'Выберите диалог', en: 'Choose a conversation' },
  chooseHint: {
    ru: 'Enter отправляет ответ, Shift+Enter начинает новую строку.',
    en: 'Enter sends an answer, and Shift+Enter starts a new line.',
  },
  answered: { ru: 'Ответ:', en: 'Answer:' },
  close: { ru: 'Завершить', en: 'Close conversation' },
  notOwner: {
    ru: 'Не подтверждено, что пишет владелец заявки. Не называйте и не меняйте её данные.',
    en: "Nothing shows that this is the claim's owner. Do not disclose or change its details.",
  },
  settings: { ru: 'Чат', en: 'Chat' },
  settingsHint: {
    ru: 'Какой чат открывает кнопка в углу на каждой из страниц для клиентов.',
    en: 'Which chat the button in the corner opens, on each kind of customer page.',
  },
  slots: {
    main: { ru: 'Основной', en: 'Main' },
    cash: { ru: 'Наличные', en: 'Cash' },
    alternative: { ru: 'Альтернативный', en: 'Alternative' },
  },
  slotPages: {
    main: {
      ru: 'Главная, оформление и страница заявки',
      en: "The home page, the checkout and a claim's page",
    },
    cash: { ru: 'Страница «Наличные»', en: 'The Cash page' },
    alternative: { ru: 'Все остальные страницы', en: 'Every other page' },
  },
  kinds: {
    builtin: { ru: 'Встроенный', en: 'Built in' },
    external: { ru: 'Внешний', en: 'External' },
    none: { ru: 'Без чата', en: 'None' },
  },
  url: { ru: 'Адрес страницы чата', en: "Address of the chat's page" },
  urlHint: {
    ru: 'Прямая ссылка на чат из кабинета поставщика, а не код виджета. Эта страница не видит ни аккаунт клиента, ни его заявки.',
    en: "The vendor's direct chat link, not its widget code. That page sees neither the customer's account nor their claims.",
  },
});
