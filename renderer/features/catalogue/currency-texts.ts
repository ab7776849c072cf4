import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  title: { ru: 'Валюты', en: 'Currencies' },
  description: {
    ru: 'В этом порядке их видят клиенты. По рыночным ценам считаются оборот, доход и пороги.',
    en: 'Customers see them in this order. Turnover, earnings and thresholds are counted at the market prices.',
  },
  add: { ru: 'Добавить валюту', en: 'Add a currency' },
  fromCatalogue: { ru: 'Из каталога', en: 'From the catalogue' },
  catalogueHint: {
    ru: 'Выберите из каталога наличные любой страны, банк или монету. Другую валюту опишите ниже.',
    en: "Choose any country's cash, a bank or a coin from the catalogue, or describe another currency below.",
  },
  code: { ru: 'Код', en: 'Code' },
  codeHint: { ru: 'Латиница и цифры: CASHAMD', en: 'Latin letters and digits: CASHAMD' },
  badCode: { ru: 'От 2 до 20 латинских букв и цифр', en: 'From 2 to 20 Latin letters and digits' },
  name: { ru: 'Название', en: 'Name in Russian' },
  nameEn: { ru: 'Название по-английски', en: 'Name in English' },
  asset: { ru: 'Актив', en: 'Asset' },
  assetHint: { ru: 'Что это за деньги: RUB, USDT', en: 'What money it is: RUB, USDT' },
  kind: { ru: 'Вид', en: 'Kind' },
  kinds: {
    cash: { ru: 'Наличные', en: 'Cash' },
    bank: { ru: 'Банк', en: 'Bank' },
    crypto: { ru: 'Криптовалюта', en: 'Crypto' },
  },
  scale: { ru: 'Знаков после запятой', en: 'Decimals' },
  step: { ru: 'Самая мелкая купюра или монета', en: 'Smallest note or coin' },
  requisite: { ru: 'Реквизиты', en: 'Paid to' },
  unchecked: { ru: 'Другие, без проверки', en: 'Anything else, unchecked' },
  bookRate: { ru: 'Рыночная цена', en: 'Market price' },
  bookRateHint: (asset: string) => ({
    ru: `Сколько стоит 1 ${asset}. Потом меняется на странице «Рыночные цены».`,
    en: `What 1 ${asset} is worth. From then on it is changed under “Market prices”.`,
  }),
  fixed: {
    ru: 'В валюте уже есть деньги или направления, поэтому её актив, вид и число знаков не меняются.',
    en: 'Money or directions are counted in this currency, so its asset, kind and decimals stay as they are.',
  },
  drifted: {
    ru: 'Рыночные цены расходятся с курсами направлений',
    en: "Market prices differ from the directions' own rates",
  },
  driftedHint: (assets: string) => ({
    ru: `${assets}. Пока они расходятся, доход новых обменов считается неточно.`,
    en: `${assets}. Until they agree, the earnings of new exchanges are off.`,
  }),
  toMarket: { ru: 'Рыночные цены', en: 'Market prices' },
  deposits: { ru: 'Реквизиты для приёма', en: 'Deposit accounts' },
  accounts: { ru: 'Счета, карты и кошельки', en: 'Accounts, cards and wallets' },
  accountsHint: (count: number) => ({
    ru: `На них платят клиенты, и с них идут выплаты. В этой валюте их: ${count}.`,
    en: `Customers pay to them, and payouts leave from them. This currency has ${count}.`,
  }),
  toAccounts: { ru: 'Открыть счета', en: 'Open the accounts' },
  atTheTill: { ru: 'В кассе', en: 'At the till' },
  noDeposits: { ru: 'Реквизитов нет', en: 'No account' },
  holder: { ru: 'Получатель', en: 'Holder' },
  unpayable: (names: string) => ({
    ru: `Клиентам некуда платить: ${names}`,
    en: `Customers have nowhere to pay: ${names}`,
  }),
  unpayableHint: {
    ru: 'Направления из этих валют скрыты от клиентов и мониторингов, пока вы не добавите реквизиты.',
    en: 'Directions from these are hidden from customers and monitoring sites until you add a deposit account.',
  },
  archiving: {
    ru: 'Валюта пропадёт из списков, а её направления выключатся.',
    en: 'It leaves the lists, and its directions are turned off.',
  },
  archive: { ru: 'Архив', en: 'Archive' },
  notes: {
    title: { ru: 'Купюры и монеты', en: 'Notes and coins' },
    about: {
      ru: 'По ним кассир пересчитывает кассу, и из них касса предлагает выдачу.',
      en: 'Cashiers count their tills in these, and the desk suggests which to hand out.',
    },
    usual: { ru: 'В ходу', en: 'In use' },
    usualHint: {
      ru: 'Через точку с запятой: 1000; 500; 0.5',
      en: 'With semicolons between them: 1000; 500; 0.5',
    },
    rare: { ru: 'Редкие', en: 'Rare' },
    rareHint: { ru: 'Их считают, но к выдаче не предлагают', en: 'These are counted, but not suggested' },
    unreadable: {
      ru: 'Нужны суммы больше нуля через точку с запятой, например 1000; 500; 0.5',
      en: 'Use sums above zero with semicolons between them, such as 1000; 500; 0.5',
    },
    none: {
      ru: 'Купюры этой валюты не заданы, поэтому кассир вводит только итог.',
      en: 'No notes are listed for this currency, so cashiers enter a total only.',
    },
    edit: { ru: 'Задать', en: 'Set' },
    reset: { ru: 'Вернуть стандартные', en: 'Use the standard ones' },
  },
  about: { ru: 'О валюте', en: 'About the currency' },
  position: { ru: 'Порядок', en: 'Order' },
  up: (name: string) => ({ ru: `Выше: ${name}`, en: `Move up: ${name}` }),
  down: (name: string) => ({ ru: `Ниже: ${name}`, en: `Move down: ${name}` }),
  remove: (name: string) => ({ ru: `Удалить «${name}»?`, en: `Remove ${name}?` }),
  removeHint: { ru: 'Её реквизиты удалятся вместе с ней.', en: 'Its deposit accounts go with it.' },
  unused: {
    ru: 'У валюты пока нет направлений и резерва',
    en: 'This currency has no directions or reserve yet',
  },
  toDirections: { ru: 'К направлениям', en: 'Go to directions' },
  missing: { ru: 'Такой валюты нет', en: 'There is no such currency' },
});
