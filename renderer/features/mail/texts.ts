import { mailFaults } from '#shared/mail/faults';
import { defineTexts } from '../../i18n/define-texts';
import { plural } from '../../i18n/plural';

export const t = defineTexts({
  title: { ru: 'Почта', en: 'Mail' },
  inDemo: {
    ru: 'В демо письма приходят прямо в приложение.',
    en: 'In the demo, letters arrive inside the app.',
  },
  openMailbox: { ru: 'Открыть ящик', en: 'Open the mailbox' },
  notSending: {
    ru: 'Обменник пока не подключил почту, поэтому письмо задержится. Если оно нужно сейчас, обратитесь к сотрудникам.',
    en: 'The office has not set up mail yet, so the letter will be late. If you need it now, ask the staff.',
  },
  mailbox: {
    title: { ru: 'Почтовый ящик демо', en: 'Demo mailbox' },
    description: {
      ru: 'Здесь все письма демо, на любой адрес. Настоящий обменник отправляет их по почте.',
      en: 'Every letter of the demo is here, whatever its address. A real office sends them by mail.',
    },
    refresh: { ru: 'Обновить', en: 'Refresh' },
    code: { ru: 'Код', en: 'Code' },
  },
  noLetters: { ru: 'Писем нет', en: 'No letters' },
  noLettersHint: {
    ru: 'Письма уходят при регистрации, при смене пароля и по заявкам.',
    en: 'Letters go out for sign-ups, passwords and claims.',
  },
  server: {
    title: { ru: 'Сервер SMTP', en: 'SMTP server' },
    description: {
      ru: 'Эти данные даёт ваш почтовый провайдер.',
      en: 'Your mail provider gives you these details.',
    },
    on: { ru: 'Задан', en: 'Set' },
    off: { ru: 'Не задан: письма ждут', en: 'Not set: letters wait' },
    host: { ru: 'Сервер', en: 'Server' },
    port: { ru: 'Порт', en: 'Port' },
    badPort: { ru: 'Нужно число от 1 до 65535', en: 'Enter a number from 1 to 65535' },
    security: { ru: 'Шифрование', en: 'Encryption' },
    none: { ru: 'Без шифрования', en: 'None' },
    noneHint: {
      ru: 'Пароль и коды пойдут по сети открыто',
      en: 'The password and codes will cross the network in the clear',
    },
    sender: { ru: 'Адрес отправителя', en: "Sender's address" },
    username: { ru: 'Логин', en: 'User name' },
    usernameHint: { ru: 'Пусто, если сервер его не требует', en: 'Empty if the server asks for none' },
    passwordKept: { ru: 'Сохранён. Пустое поле его не меняет.', en: 'Saved. An empty field keeps it.' },
    remove: { ru: 'Отключить', en: 'Turn off' },
    removeTitle: { ru: 'Отключить почту?', en: 'Turn mail off?' },
    removeHint: {
      ru: 'Данные сервера и пароль будут удалены. Новые письма останутся ждать в исходящих.',
      en: "The server's details and password are deleted. New letters will wait in the outbox.",
    },
  },
  test: {
    title: { ru: 'Пробное письмо', en: 'Test letter' },
    description: { ru: 'Оно уйдёт через сохранённый сервер.', en: 'It goes through the saved server.' },
    submit: { ru: 'Отправить', en: 'Send' },
    sent: { ru: 'Сервер принял письмо', en: 'The server took the letter' },
  },
  outbox: {
    title: { ru: 'Исходящие', en: 'Outbox' },
    description: {
      ru: 'Тексты писем не хранятся: в них бывают одноразовые коды.',
      en: 'The texts are not kept, since some hold one-time codes.',
    },
    to: { ru: 'Кому', en: 'To' },
    letter: { ru: 'Письмо', en: 'Letter' },
    attempts: (n: number) => ({
      ru: plural.ru(n, 'попытка', 'попытки', 'попыток'),
      en: plural.en(n, 'attempt', 'attempts'),
    }),
    nextAt: (time: string) => ({ ru: `следующая в ${time}`, en: `next at ${time}` }),
  },
  state: {
    waiting: { ru: 'Ждёт', en: 'Waiting' },
    sending: { ru: 'Отправляется', en: 'Sending' },
    sent: { ru: 'Отправлено', en: 'Sent' },
    failed: { ru: 'Не ушло', en: 'Failed' },
  },
  news: {
    bounced: { ru: 'Выплата не дошла', en: 'Payout came back' },
    collect: { ru: 'Готова к выдаче', en: 'Ready to collect' },
    refund_unaddressed: { ru: 'Нужны реквизиты для возврата', en: 'Refund needs an account' },
    refund_in_cash: { ru: 'Возврат в отделении', en: 'Refund to collect' },
    surplus: { ru: 'Лишний платёж', en: 'Extra payment' },
    surplus_returned: { ru: 'Лишний платёж возвращён', en: 'Extra payment returned' },
  },
  kind: {
    activation: { ru: 'Подтверждение почты', en: 'Confirming the address' },
    restore: { ru: 'Восстановление пароля', en: 'Restoring the password' },
    already_registered: { ru: 'Повторная регистрация', en: 'Repeated sign-up' },
    password_changed: { ru: 'Пароль изменён', en: 'Password changed' },
    factor_on: { ru: 'Вход по коду включён', en: 'Two-step sign-in turned on' },
    factor_off: { ru: 'Вход по коду выключен', en: 'Two-step sign-in turned off' },
    directions_paused: { ru: 'Направления на паузе', en: 'Directions paused' },
  },
  fault: mailFaults,
});
