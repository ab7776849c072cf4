import { defineTexts } from '../../i18n/define-texts';
import { formatNumber } from '../../i18n/numbers';

export const t = defineTexts({
  chat: { ru: 'Чат', en: 'Chat' },
  title: { ru: 'Чат с поддержкой', en: 'Support chat' },
  unread: (count: number) => ({ ru: `непрочитанных: ${count}`, en: `${count} unread` }),
  messages: { ru: 'Сообщения', en: 'Messages' },
  message: { ru: 'Сообщение', en: 'Message' },
  send: { ru: 'Отправить', en: 'Send' },
  earlier: { ru: 'Показать более ранние', en: 'Show earlier messages' },
  unanswered: {
    ru: 'Ответ не пришёл. Узнаем, дошло ли сообщение, как только будет связь.',
    en: 'No answer came. We will find out whether the message arrived once there is a connection.',
  },
  tooLong: (length: number) => ({
    ru: `Не больше ${formatNumber(length)} символов. Отправьте по частям.`,
    en: `At most ${formatNumber(length)} characters. Send it in parts.`,
  }),
  you: { ru: 'Вы', en: 'You' },
  support: { ru: 'Поддержка', en: 'Support' },
  welcome: { ru: 'Чем помочь?', en: 'How can we help?' },
  welcomeHint: {
    ru: 'Ответит сотрудник обменника. Не присылайте пароли и полные номера карт.',
    en: 'A member of staff will answer. Do not send passwords or full card numbers.',
  },
  aboutClaim: (number: number) => ({ ru: `По заявке № ${number}`, en: `About claim #${number}` }),
  openVendor: { ru: 'Открыть чат', en: 'Open the chat' },
  vendorElsewhere: (host: string) => ({
    ru: `Чат откроется в новой вкладке, на ${host}`,
    en: `The chat opens in a new tab, at ${host}`,
  }),
  vendorFailed: { ru: 'Чат не загрузился', en: 'The chat did not load' },
  vendorFailedHint: {
    ru: 'Повторите попытку или свяжитесь с нами иначе.',
    en: 'Try again, or reach us another way.',
  },
  contacts: { ru: 'Контакты', en: 'Contacts' },
});
