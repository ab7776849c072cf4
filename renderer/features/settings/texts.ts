import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  title: { ru: 'Настройки', en: 'Settings' },
  showClaims: { ru: 'Показать настройки заявок и броней', en: 'Show the settings for claims and bookings' },
  maintenance: { ru: 'Технические работы', en: 'Maintenance' },
  maintenanceHint: {
    ru: 'Новые заявки не принимаются. Уже созданные можно оплатить и выплатить.',
    en: 'No new claims are taken. Those already placed can still be paid and paid out.',
  },
  maintenanceOn: { ru: 'Идут технические работы', en: 'The office is under maintenance' },
  message: { ru: 'Сообщение клиентам', en: 'Message to customers' },
  office: { ru: 'Обменник', en: 'The office' },
  base: { ru: 'Базовая валюта', en: 'Base currency' },
  baseHint: {
    ru: 'Меняется только до первого движения денег',
    en: 'It can change only before any money has moved',
  },
  paper: {
    title: { ru: 'Чеки', en: 'Receipts' },
    hint: {
      ru: 'Пустые поля не печатаются. Имена кассиров задаются в разделе «Сотрудники».',
      en: "An empty field is not printed. Cashiers' names are set under Staff.",
    },
    legalName: { ru: 'Юридическое название', en: 'Legal name' },
    taxNumber: { ru: 'ИНН', en: 'Tax number' },
    header: { ru: 'Текст вверху чека', en: 'Receipt header' },
    footer: { ru: 'Текст внизу чека', en: 'Receipt footer' },
  },
  times: { ru: 'Сроки заявки', en: 'Claim deadlines' },
  limits: { ru: 'Ограничения на новые заявки', en: 'Limits on new claims' },
  logins: { ru: 'Вход', en: 'Signing in' },
  bookShownCashOnly: {
    ru: 'Считать долю для брони от показанного резерва, чтобы точный остаток нельзя было подобрать',
    en: 'Take the bookable share of the shown reserve, so that trying sums cannot find the exact cash',
  },
  askPayer: { ru: 'Спрашивать, кто платит', en: 'Ask who will pay' },
  askPayerHint: {
    ru: 'Клиент называет плательщика и последние 4 цифры карты. Перевод от другого человека сам не зачтётся.',
    en: "The customer names the payer and the card's last 4 digits. A transfer from anyone else does not book itself.",
  },
  captcha: {
    ru: 'Проверять, что заявку создаёт не робот',
    en: 'Check that a claim is not placed by a robot',
  },
  number: {
    claimTtlSeconds: { ru: 'Время на оплату', en: 'Time to pay' },
    visitTtlSeconds: { ru: 'Время, чтобы принести наличные', en: 'Time to bring cash' },
    reportedTtlSeconds: { ru: 'Ждать после «Я оплатил» ещё', en: 'Extra wait after "I have paid"' },
    decisionTtlSeconds: { ru: 'Ждать решения клиента', en: "Wait for a customer's decision" },
    openClaimsPerCustomer: { ru: 'Неоплаченных заявок у клиента', en: 'Unpaid claims per customer' },
    customersPerAddress: { ru: 'Клиентов с одного IP-адреса', en: 'Customers per IP address' },
    claimsPerMinute: { ru: 'Заявок в минуту с IP-адреса', en: 'Claims a minute per IP address' },
    bookableCashPercent: {
      ru: 'Доля наличных отделения под неоплаченные заявки',
      en: "Share of a branch's cash for unpaid claims",
    },
    unpaidPercentPerAddress: {
      ru: 'Доля резерва на одного клиента или IP-адрес',
      en: 'Share of a reserve per customer or IP address',
    },
    accessTtlSeconds: { ru: 'Обновлять токен доступа каждые', en: 'Renew the access token every' },
    refreshTtlSeconds: { ru: 'Вход без действий истекает через', en: 'An unused login ends after' },
  },
  shares: {
    question: { ru: 'Ограничить суммы неоплаченных заявок?', en: 'Cap the sums that unpaid claims hold?' },
    proposal: (cash: number, each: number) => ({
      ru: `Сейчас несколько неоплаченных заявок могут занять весь резерв. Советуем отдавать под них не больше ${cash}% наличных отделения, а одному клиенту или IP-адресу — до ${each}% резерва. Доли можно изменить в настройках.`,
      en: `As it is, a few unpaid claims can hold a whole reserve. We advise at most ${cash}% of a branch's cash for all of them, and ${each}% of a reserve for one customer or IP address. The settings can change both.`,
    }),
    cap: { ru: 'Ограничить', en: 'Cap them' },
    keep: { ru: 'Оставить как есть', en: 'Leave as it is' },
    tooLarge: { ru: 'Не больше 100%', en: 'At most 100%' },
  },
  unit: {
    minutes: { ru: 'мин', en: 'min' },
    hours: { ru: 'ч', en: 'h' },
    days: { ru: 'дн.', en: 'days' },
  },
  tooLong: { ru: 'Не больше года', en: 'At most a year' },
  app: { ru: 'Это приложение', en: 'This app' },
  worksWith: {
    demo: { ru: 'Открыт демо-обменник.', en: 'The demo office is open.' },
    own: { ru: 'Открыт ваш обменник на этом компьютере.', en: 'Your own office on this computer is open.' },
    server: { ru: 'Подключено к серверу', en: 'Connected to the server' },
  },
  change: { ru: 'Сменить обменник', en: 'Change the office' },
  otherDesks: {
    ru: 'Обменник работает только на этом компьютере',
    en: 'The office serves this computer only',
  },
  serveCommand: {
    ru: 'Чтобы подключить другие кассы, закройте приложение и запустите на этом компьютере',
    en: 'To serve other desks, close the app and run this on the same computer:',
  },
  serveThen: {
    ru: 'Затем на каждом компьютере, включая этот, выберите «Подключиться к серверу» и введите http://АДРЕС-ЭТОГО-КОМПЬЮТЕРА:8470. Вне закрытой сети нужен TLS: см. руководство.',
    en: 'Then on every computer, this one too, choose "Connect to an office\'s server" and enter http://THIS-COMPUTER:8470. Outside a closed network you need TLS: see the manual.',
  },
});
