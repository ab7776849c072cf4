import { defineTexts } from '../../i18n/define-texts';
import { formatNumber, formatPercent } from '../../i18n/numbers';
import { plural } from '../../i18n/plural';

export const t = defineTexts({
  directions: { ru: 'Направления', en: 'Directions' },
  feeds: { ru: 'Источники курсов', en: 'Rate feeds' },
  sheet: { ru: 'Таблица курсов', en: 'Rate sheet' },
  monitoring: { ru: 'Мониторинги', en: 'Monitoring' },
  count: (n: number) => ({
    ru: plural.ru(n, 'направление', 'направления', 'направлений'),
    en: plural.en(n, 'direction', 'directions'),
  }),
  pausedCount: (n: number) => ({
    ru: `На паузе: ${plural.ru(n, 'направление', 'направления', 'направлений')}`,
    en: `Paused: ${plural.en(n, 'direction', 'directions')}`,
  }),
  chainGains: (percent: string) => ({
    ru: `Цепочка обменов приносит клиенту до ${formatPercent(percent)}`,
    en: `A chain of exchanges gains a customer up to ${formatPercent(percent)}`,
  }),
  chainBranches: (names: string) => ({
    ru: `В ней участвуют цены отделений: ${names}.`,
    en: `It uses the prices of these branches: ${names}.`,
  }),
  chainHint: {
    ru: 'Приведите эти курсы в соответствие или выключите одно из направлений.',
    en: 'Bring these rates into line, or turn one of the directions off.',
  },
  pausedHint: {
    ru: 'Клиенты их не видят, пока источник не даст надёжный курс или вы не подтвердите новый.',
    en: 'Customers do not see them until the feed gives a sound rate or you accept the new one.',
  },
  show: { ru: 'Показать', en: 'Show' },

  direction: { ru: 'Направление', en: 'Direction' },
  searchHint: { ru: 'Валюта или пара, например usdt rub', en: 'A currency or a pair, such as usdt rub' },
  open: { ru: 'Открытые', en: 'Open' },
  paused: { ru: 'На паузе', en: 'Paused' },
  off: { ru: 'Выключенные', en: 'Off' },
  noDirections: { ru: 'Направлений пока нет', en: 'No directions yet' },
  noDirectionsHint: {
    ru: 'Добавьте первое или загрузите таблицу из Excel.',
    en: 'Add the first one, or import a sheet from Excel.',
  },
  nothingFound: { ru: 'Ничего не найдено', en: 'Nothing found' },
  keys: {
    ru: 'Enter сохраняет строку, Esc отменяет правку, ↑ и ↓ ведут по столбцу.',
    en: 'Enter saves a row, Esc undoes it, ↑ and ↓ move along a column.',
  },
  saveRow: (name: string) => ({ ru: `Сохранить ${name}`, en: `Save ${name}` }),
  editRow: (name: string) => ({ ru: `Все настройки ${name}`, en: `All settings of ${name}` }),
  savedRow: (name: string) => ({ ru: `${name}: сохранено`, en: `${name}: saved` }),
  rate: { ru: 'Базовый курс', en: 'Base rate' },
  rateIn: { ru: 'Отдаёт', en: 'In' },
  rateOut: { ru: 'Получает', en: 'Out' },
  margin: { ru: 'Маржа', en: 'Margin' },
  marginPercent: { ru: 'Маржа, %', en: 'Margin, %' },
  fee: { ru: 'Комиссия', en: 'Fee' },
  min: { ru: 'Минимум', en: 'Minimum' },
  max: { ru: 'Максимум', en: 'Maximum' },
  enabled: { ru: 'Включено', en: 'Enabled' },
  yes: { ru: 'да', en: 'yes' },
  no: { ru: 'нет', en: 'no' },

  newDirection: { ru: 'Добавить направление', en: 'Add a direction' },
  from: { ru: 'Клиент отдаёт', en: 'The customer gives' },
  to: { ru: 'Клиент получает', en: 'The customer gets' },
  exists: { ru: 'Такое направление уже есть', en: 'This direction already exists' },
  byHand: { ru: 'Вручную', en: 'By hand' },
  atMarket: { ru: 'По рынку', en: 'At market' },
  atMarketHint: {
    ru: 'Базовый курс — это рыночные цены двух активов. Он меняется вместе с ними.',
    en: "The base rate is that of the two assets' market prices, and moves with them.",
  },
  onList: { ru: 'Из прайс-листа', en: 'From the price list' },
  onListHint: {
    ru: 'Курс задаёт прайс-лист. Если изменить здесь курс или маржу, направление выйдет из него.',
    en: 'The price list sets this rate. Changing the rate or the margin here takes the direction off it.',
  },
  fromFeed: { ru: 'Из источника', en: 'From a feed' },
  offered: (rate: string) => ({
    ru: `С маржой для клиента: ${rate}`,
    en: `With the margin, for a customer: ${rate}`,
  }),
  mirror: {
    ru: 'Поставить тот же базовый курс обратному направлению',
    en: 'Give the opposite direction the same base rate',
  },
  ttl: { ru: 'Время на оплату', en: 'Time to pay' },
  usualTtl: { ru: 'Обычное', en: 'The usual' },
  minutes: { ru: 'мин', en: 'min' },
  feed: { ru: 'Источник', en: 'Feed' },
  fallback: { ru: 'Запасной источник', en: 'Fallback feed' },
  none: { ru: 'Нет', en: 'None' },
  base: { ru: 'Цена валюты', en: 'Price of' },
  quote: { ru: 'Выражена в', en: 'Quoted in' },
  viaAsset: { ru: 'Через', en: 'Through' },
  premium: { ru: 'Надбавка, %', en: 'Premium, %' },
  viaFeed: (asset: string, quote: string) => ({
    ru: `Источник цены ${asset} в ${quote}`,
    en: `Feed for ${asset} in ${quote}`,
  }),
  routeHint: {
    ru: 'Если нужной пары в источнике нет, укажите в поле «Через» промежуточную валюту, например USDT. Надбавка со знаком минус — это скидка.',
    en: 'If the feed lacks the pair, name an asset to go through, such as USDT. A premium with a minus sign is a discount.',
  },
  noFeedsYet: {
    ru: 'Источников пока нет. Первый добавляют на странице «Возможности».',
    en: 'There are no feeds yet. Add the first from the “Features” page.',
  },
  held: (rate: string, last: string) => ({
    ru: `Источник даёт ${rate}. Последний принятый курс: ${last}.`,
    en: `The feed gives ${rate}. The last accepted rate is ${last}.`,
  }),
  acceptHeld: { ru: 'Принять курс источника', en: "Accept the feed's rate" },
  overrule: { ru: 'Это не ошибка, подтверждаю', en: 'This is no mistake; I confirm it' },
  checkRate: { ru: 'Проверьте курс', en: 'Check the rate' },
  saveAnyway: { ru: 'Сохранить как есть', en: 'Save as it is' },
  saveMirrored: { ru: 'Изменить и обратное', en: 'Change the opposite too' },

  newFeed: { ru: 'Добавить источник', en: 'Add a feed' },
  noFeeds: { ru: 'Источников пока нет', en: 'No feeds yet' },
  noFeedsHint: {
    ru: 'Курсы можно брать у Банка России, ЕЦБ, Binance и CoinGecko.',
    en: 'Rates can come from the Bank of Russia, the ECB, Binance and CoinGecko.',
  },
  kind: { ru: 'Вид', en: 'Kind' },
  feedName: { ru: 'Имя', en: 'Name' },
  nameTaken: { ru: 'Это имя уже занято', en: 'This name is taken' },
  url: { ru: 'Адрес', en: 'Address' },
  polled: { ru: 'Опрашивать', en: 'Poll' },
  pollEvery: { ru: 'Опрашивать раз в', en: 'Poll every' },
  staleAfter: { ru: 'Курсы устаревают через', en: 'Rates go stale after' },
  lastAnswer: { ru: 'Последний ответ', en: 'Last answer' },
  nextPoll: { ru: 'Следующий опрос', en: 'Next poll' },
  refresh: { ru: 'Опросить сейчас', en: 'Poll now' },
  refreshed: (n: number) => ({
    ru: `Получено курсов: ${formatNumber(n)}`,
    en: `${plural.en(n, 'rate', 'rates')} received`,
  }),
  feedRates: { ru: 'Курсы', en: 'Rates' },
  ratesOf: (feed: string) => ({ ru: `Курсы источника ${feed}`, en: `The rates of ${feed}` }),
  asOf: (date: string) => ({ ru: `На ${date}`, en: `As of ${date}` }),
  price: { ru: 'Цена', en: 'Price' },
  removeFeed: (feed: string) => ({ ru: `Удалить источник ${feed}?`, en: `Remove the feed ${feed}?` }),
  jumpTitle: { ru: 'Защита от скачков', en: 'The jump guard' },
  jumpHint: {
    ru: 'Если курс разом меняется сильнее, введённый вручную нужно подтвердить, а пришедший из источника ставит направление на паузу.',
    en: 'When a rate moves further than this at once, a typed one needs confirming, and one from a feed pauses its direction.',
  },
  jumpLimit: { ru: 'Допустимый скачок', en: 'Largest jump' },

  download: { ru: 'Выгрузить', en: 'Export' },
  downloadHint: {
    ru: 'Все направления одной таблицей. Её можно поправить в Excel и загрузить обратно.',
    en: 'Every direction in one sheet, to edit in Excel and bring back.',
  },
  upload: { ru: 'Загрузить', en: 'Import' },
  uploadHint: {
    ru: 'XLSX или CSV с направлениями или со столбцами «Валюта», «Покупка», «Продажа»; либо XML для мониторингов из прежнего движка. Сначала вы увидите, что изменится. Чего нет в файле, останется как есть.',
    en: 'An XLSX or CSV of directions, or with the columns Currency, Buy and Sell; or your old engine’s XML for monitoring sites. You see what will change first. What the file leaves out stays as it is.',
  },
  readingSheet: { ru: 'Читаем таблицу…', en: 'Reading the sheet…' },
  applyingSheet: { ru: 'Применяем таблицу…', en: 'Applying the sheet…' },
  chooseFile: { ru: 'Выбрать файл', en: 'Choose a file' },
  tooLarge: (megabytes: number) => ({
    ru: `Файл больше ${megabytes} МБ`,
    en: `The file is larger than ${megabytes} MB`,
  }),
  notImported: (file: string) => ({ ru: `Файл ${file} не принят`, en: `${file} was not accepted` }),
  summary: (changed: number, added: number, unchanged: number) => ({
    ru: `Изменится: ${formatNumber(changed)}. Добавится: ${formatNumber(added)}. Без изменений: ${formatNumber(unchanged)}.`,
    en: `To change: ${formatNumber(changed)}. To add: ${formatNumber(added)}. Unchanged: ${formatNumber(unchanged)}.`,
  }),
  ignored: (columns: string) => ({
    ru: `Эти столбцы не распознаны и пропущены: ${columns}`,
    en: `These columns are not known, and are skipped: ${columns}`,
  }),
  firstShown: (n: number) => ({
    ru: `Показаны первые ${n} изменений.`,
    en: `The first ${n} changes are shown.`,
  }),
  overruleRows: (n: number) => ({
    ru: `Подтверждаю строки с предупреждениями (${formatNumber(n)})`,
    en: `I confirm the rows with warnings (${formatNumber(n)})`,
  }),
  row: { ru: 'Строка', en: 'Row' },
  changes: { ru: 'Что изменится', en: 'What changes' },
  added: { ru: 'Новое', en: 'New' },
  apply: { ru: 'Применить', en: 'Apply' },
  applied: { ru: 'Таблица применена', en: 'The sheet is applied' },
  nothingChanges: { ru: 'Файл ничего не меняет', en: 'The file changes nothing' },

  directionLink: { ru: 'Ссылка на направление', en: 'Link to the direction' },
  exportFile: { ru: 'Файл курсов', en: 'The rates file' },
  exportHint: {
    ru: 'Дайте мониторингу адрес вашего сервиса с одним из этих путей. В файле те же курсы и резервы, что в калькуляторе; на технических работах и в нерабочее время он пуст.',
    en: "Give a monitoring site your service's address with one of these paths. The file has the calculator's rates and reserves, and is empty during maintenance and outside opening hours.",
  },
  version: (version: string) => ({ ru: `Версия ${version}`, en: `Version ${version}` }),
  saveFile: { ru: 'Сохранить файл', en: 'Save the file' },
  currencyCodes: { ru: 'Коды валют', en: 'Currency codes' },
  currencyCodesHint: {
    ru: 'Заполните там, где мониторинг называет валюту иначе.',
    en: 'Fill one in where the site calls a currency something else.',
  },
  cityCodes: { ru: 'Города отделений', en: 'Cities of the branches' },
  cityCodesHint: {
    ru: 'Для направлений с наличными мониторингу нужен код города из его списка, например MSK.',
    en: "For cash directions the site needs a city's code from its own list, such as MSK.",
  },

  hours: { ru: 'Часы работы', en: 'Opening hours' },
  hoursHint: {
    ru: 'В остальное время онлайн-заявки не принимаются, а калькулятор сообщает, когда приём возобновится. Касса и уже созданные заявки работают как обычно.',
    en: 'At other times no online claims are taken, and the calculator says when they resume. The desk, and claims already placed, carry on.',
  },
  always: { ru: 'Круглосуточно, без выходных', en: 'Open at all hours' },

  opens: { ru: 'с', en: 'from' },
  closes: { ru: 'до', en: 'to' },
  dayOff: { ru: 'Выходной', en: 'Closed' },
  overnight: { ru: 'следующего дня', en: 'the next day' },
  badTime: { ru: 'Введите время вида 09:30', en: 'Use a time like 09:30' },
});

export const pauseNames = defineTexts({
  missing: { ru: 'Нет курса', en: 'No rate' },
  zero: { ru: 'Нулевой курс', en: 'Zero rate' },
  stale: { ru: 'Курс устарел', en: 'Stale rate' },
  jump: { ru: 'Скачок курса', en: 'Rate jumped' },
  round_trip: { ru: 'Выгода по кругу', en: 'Round trip gains' },
});

export const healthNames = defineTexts({
  off: { ru: 'Выключен', en: 'Off' },
  waiting: { ru: 'Ждёт опроса', en: 'Waiting' },
  ok: { ru: 'Работает', en: 'Working' },
  failing: { ru: 'Сбой', en: 'Failing' },
  stale: { ru: 'Курсы устарели', en: 'Stale' },
});
