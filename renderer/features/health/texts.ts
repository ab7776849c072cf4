import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  title: { ru: 'Состояние', en: 'Health' },
  description: {
    ru: 'Сервис проверяет себя сам и сообщает один раз о неполадке и один раз, когда она прошла.',
    en: 'The service checks itself, and tells you once when a trouble begins and once when it is over.',
  },
  well: { ru: 'Неполадок нет', en: 'Nothing is failing' },
  checks: { ru: 'Проверки', en: 'Checks' },
  check: { ru: 'Что проверяется', en: 'What is checked' },
  lastSuccess: { ru: 'Последний успех', en: 'Last success' },
  state: {
    ok: { ru: 'В порядке', en: 'Well' },
    failing: { ru: 'Неполадка', en: 'Failing' },
    waiting: { ru: 'Пока нет данных', en: 'Nothing yet' },
    off: { ru: 'Не настроено', en: 'Not set up' },
  },
  open: { ru: 'Открыть', en: 'Open' },
  nobodyIsTold: { ru: 'О неполадках никто не узнает', en: 'Nobody will hear of a trouble' },
  nobodyIsToldHint: {
    ru: 'Настройте почту, и письма получат все управляющие, или подключите Telegram внизу страницы.',
    en: 'Set up mail, and every manager gets a letter, or connect Telegram at the foot of this page.',
  },
  setUpMail: { ru: 'Настроить почту', en: 'Set up mail' },
  telegram: {
    title: { ru: 'Оповещения в Telegram', en: 'Telegram alerts' },
    howToMakeBot: {
      ru: 'Напишите в Telegram боту @BotFather команду /newbot и вставьте сюда токен, который он выдаст.',
      en: 'In Telegram, send /newbot to @BotFather, and paste the token that it gives you.',
    },
    connect: { ru: 'Подключить бота', en: 'Connect a bot' },
    token: { ru: 'Токен бота', en: "The bot's token" },
    tokenHint: { ru: 'Больше он нигде не показывается', en: 'It is never shown again' },
    url: { ru: 'Адрес Bot API', en: 'Bot API address' },
    urlHint: {
      ru: 'Меняйте, только если у вас свой сервер Bot API',
      en: 'Change it only if you run a Bot API server of your own',
    },
    replaceToken: { ru: 'Заменить токен', en: 'Replace the token' },
    noChat: (bot: string) => ({
      ru: `Бот @${bot} подключён. Осталось выбрать чат.`,
      en: `The bot @${bot} is connected. Now choose its chat.`,
    }),
    writesTo: (bot: string, chat: string) => ({
      ru: `Бот @${bot} пишет в чат «${chat}».`,
      en: `The bot @${bot} writes to the chat "${chat}".`,
    }),
    chooseChat: { ru: 'Выбрать чат', en: 'Choose the chat' },
    howToFindChat: (bot: string) => ({
      ru: `Напишите боту @${bot} что угодно или добавьте его в группу, и чат появится в списке. Оповещения придут на языке этого окна.`,
      en: `Write anything to @${bot}, or add it to a group, and the chat will be listed. Alerts come in this window's language.`,
    }),
    foundChats: { ru: 'Чаты за последние сутки', en: 'Chats of the last 24 hours' },
    noChats: {
      ru: 'За последние сутки боту никто не писал.',
      en: 'Nobody has written to the bot in the last 24 hours.',
    },
    lookAgain: { ru: 'Поискать ещё раз', en: 'Look again' },
    chatId: { ru: 'Номер чата или @имя канала', en: "The chat's number or the channel's @name" },
    test: { ru: 'Отправить проверку', en: 'Send a test' },
    testSent: { ru: 'Сообщение отправлено', en: 'The message has gone' },
    remove: { ru: 'Отключить', en: 'Disconnect' },
    removeTitle: { ru: 'Отключить бота?', en: 'Disconnect the bot?' },
    removeHint: {
      ru: 'Токен будет забыт, и оповещения в Telegram прекратятся.',
      en: 'Its token is forgotten, and no more alerts go to Telegram.',
    },
  },
});
