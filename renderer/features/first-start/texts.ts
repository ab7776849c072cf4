import { defineTexts } from '../../i18n/define-texts';
import { plural } from '../../i18n/plural';

export const t = defineTexts({
  welcome: { ru: 'С чего начнём?', en: 'How would you like to start?' },
  change: { ru: 'Сменить обменник', en: 'Change the office' },
  changeable: {
    ru: 'Выбор можно изменить позже. Данные каждого обменника при этом сохраняются.',
    en: 'You can change this later. Each office keeps its data when you do.',
  },
  current: { ru: 'Открыт сейчас', en: 'Open now' },
  choice: {
    demo: {
      title: { ru: 'Попробовать демо', en: 'Try the demo' },
      about: {
        ru: 'Готовый обменник с учебными деньгами. Можно побыть клиентом, кассиром и управляющим.',
        en: 'A ready office with play money. Be its customer, its cashier and its manager.',
      },
    },
    own: {
      title: { ru: 'Открыть свой обменник', en: 'Open my own office' },
      about: {
        ru: 'Настройка займёт несколько минут. Он работает только на этом компьютере; другие кассы можно подключить позже.',
        en: 'Setting up takes a few minutes. It serves this computer only; other desks can join later.',
      },
    },
    server: {
      title: { ru: 'Подключиться к серверу', en: "Connect to an office's server" },
      about: {
        ru: 'Для клиента или кассира работающего обменника. Понадобится адрес его сервера.',
        en: "For a customer or a cashier of a working office. You need its server's address.",
      },
    },
  },
  address: { ru: 'Адрес сервера', en: "The server's address" },
  addressHint: { ru: 'Его даёт обменник', en: 'The office gives it to you' },
  plainHttp: {
    ru: 'Это моя закрытая сеть: подключаться без шифрования',
    en: 'This is my own closed network: connect unencrypted',
  },
  connect: { ru: 'Подключиться', en: 'Connect' },
  kioskTitle: { ru: 'Киоск не подключён к обменнику', en: 'This kiosk has no office' },
  kioskHint: {
    ru: 'Запустите приложение без --kiosk и выберите обменник или укажите сервер: --api=АДРЕС.',
    en: 'Start the app without --kiosk and choose an office, or name its server with --api=ADDRESS.',
  },

  notSetUp: { ru: 'Обменник ещё не настроен', en: 'This office is not set up yet' },
  managerSignsIn: {
    ru: 'Настройку продолжит управляющий, когда войдёт.',
    en: 'A manager carries the setup on after signing in.',
  },
  managerByCommand: {
    ru: 'У него нет управляющего. Создайте его командой на сервере:',
    en: 'It has no manager. Make one with this command on the server:',
  },
  signOut: { ru: 'Выйти', en: 'Sign out' },
  steps: {
    manager: { ru: 'Управляющий', en: 'Manager' },
    office: { ru: 'Обменник', en: 'Office' },
    currencies: { ru: 'Валюты', en: 'Currencies' },
    dealing: { ru: 'Курсы', en: 'Rates' },
    money: { ru: 'Деньги', en: 'Money' },
  },
  progress: { ru: 'Шаги настройки', en: 'Steps of the setup' },
  next: { ru: 'Дальше', en: 'Next' },
  restore: {
    title: { ru: 'Восстановить из копии', en: 'Restore from a backup' },
    about: {
      ru: 'Обменник переедет на этот компьютер вместе с сотрудниками и их паролями. На прежнем компьютере больше не работайте.',
      en: 'The office comes to this computer with its staff and their passwords. Do no more work on the old computer.',
    },
    keyHint: {
      ru: 'С бумаги. Если ключа у обменника не было, оставьте пустым.',
      en: 'From the paper. If the office had no key, leave it empty.',
    },
    choose: { ru: 'Выбрать копию…', en: 'Choose the backup…' },
  },
  manager: {
    title: { ru: 'Кто управляет обменником?', en: 'Who manages the office?' },
    about: {
      ru: 'С этой почтой и паролем вы будете входить. Кассиров добавите потом.',
      en: 'You will sign in with this e-mail and password. Cashiers can be added later.',
    },
    passwordHint: (n: number) => ({ ru: `Не короче ${n} знаков`, en: `At least ${n} characters` }),
    again: { ru: 'Пароль ещё раз', en: 'The password again' },
    differs: { ru: 'Пароли не совпадают', en: 'The passwords differ' },
  },
  office: {
    title: { ru: 'Ваш обменник', en: 'Your office' },
    about: { ru: 'Название и адрес увидят клиенты.', en: 'Customers will see its name and address.' },
    name: { ru: 'Название обменника', en: 'Name of the office' },
    base: { ru: 'Базовая валюта', en: 'Base currency' },
    baseHint: {
      ru: 'В ней считаются оборот и доход. После первых денег не меняется.',
      en: 'Turnover and earnings are counted in it. It is fixed once money has moved.',
    },
    firstBranch: { ru: 'Первое отделение', en: 'The first branch' },
    branchName: { ru: 'Главное', en: 'Main' },
  },
  currencies: {
    title: { ru: 'С какими валютами вы работаете?', en: 'Which currencies do you deal in?' },
    about: { ru: 'Любую другую можно добавить позже.', en: 'Any other can be added later.' },
    others: { ru: 'Другие наличные, банки и монеты', en: 'Other cash, banks and coins' },
    tooMany: (n: number) => ({
      ru: `Для начала выберите не больше ${n}: остальные добавите потом`,
      en: `Start with at most ${n}, and add the rest later`,
    }),
    tooFew: { ru: 'Выберите хотя бы две валюты', en: 'Choose at least two currencies' },
  },
  dealing: {
    title: { ru: 'Сегодняшние курсы', en: "Today's rates" },
    about: {
      ru: 'Рыночные, без вашей маржи. Потом их можно менять вручную или брать у ЦБ, ЕЦБ и бирж.',
      en: "The market's, without your margin. Later you can change them by hand, or follow a central bank or an exchange.",
    },
    worth: (asset: string) => ({ ru: `1 ${asset} стоит`, en: `1 ${asset} is worth` }),
    buy: (rate: string) => ({ ru: `Покупаете: ${rate}`, en: `You buy at ${rate}` }),
    sell: (rate: string) => ({ ru: `Продаёте: ${rate}`, en: `You sell at ${rate}` }),
    directions: (n: number) => ({
      ru: `Что на что меняете: ${plural.ru(n, 'направление', 'направления', 'направлений')}`,
      en: `What you exchange for what: ${plural.en(n, 'direction', 'directions')}`,
    }),
    margin: { ru: 'Ваша маржа', en: 'Your margin' },
    maxMargin: { ru: 'Не больше 50%', en: 'At most 50%' },
    min: { ru: 'Обмен от', en: 'An exchange from' },
    max: { ru: 'до', en: 'up to' },
    idThreshold: { ru: 'Спрашивать документ в кассе при сумме выше', en: 'Ask for ID at the counter above' },
    idThresholdHint: {
      ru: 'Это лишь пример: впишите сумму по закону вашей страны',
      en: 'This is only an example: enter the sum that the law of your country sets',
    },
    belowMin: { ru: 'Максимум должен быть больше минимума', en: 'The maximum must be above the minimum' },
    gives: (name: string) => ({
      ru: `Клиент отдаёт: ${name}. Получает:`,
      en: `The customer gives ${name}, and gets:`,
    }),
    none: { ru: 'Выберите хотя бы одно направление', en: 'Choose at least one direction' },
  },
  cash: {
    title: { ru: 'Сколько денег в кассе?', en: 'How much is in the till?' },
    about: { ru: 'Остальное можно внести позже.', en: 'More can be put in later.' },
  },
  money: {
    title: { ru: 'Деньги и реквизиты', en: 'Money and deposit details' },
    about: {
      ru: 'Сколько у вас есть сейчас и куда платить клиентам. Пустые поля можно заполнить позже.',
      en: 'What you have now, and where customers pay. Empty fields can be filled in later.',
    },
    reserve: { ru: 'Резерв', en: 'Reserve' },
    inTill: { ru: 'В кассе', en: 'In the till' },
    noAccount: { ru: 'Без реквизитов направления скрыты', en: 'Without it, its directions are hidden' },
    memoHint: { ru: 'Если его требует биржа', en: 'If an exchange asks for one' },
    keepShiftOpen: { ru: 'Сразу открыть мою смену', en: 'Open my shift now' },
    keepShiftOpenHint: {
      ru: 'Снимите отметку, если за кассой будет кто-то другой',
      en: 'Untick it if someone else will work at the till',
    },
    finish: { ru: 'Открыть обменник', en: 'Open the office' },
  },
  done: {
    title: (name: string) => ({ ru: `«${name}» открыт`, en: `${name} is open` }),
    about: (n: number) => ({
      ru: `Работает ${plural.ru(n, 'направление', 'направления', 'направлений')}. Что не успеете сейчас, останется на странице «Обзор».`,
      en: `It deals in ${plural.en(n, 'direction', 'directions')}. Whatever you leave for later stays on the overview.`,
    }),
    overview: { ru: 'К управлению', en: 'Go to the back office' },
  },
});
