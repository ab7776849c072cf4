import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  title: { ru: 'Наблюдение за сетью', en: 'Chain watcher' },
  off: {
    ru: 'Обменник может сам видеть платежи на этот счёт и засчитывать их заявкам. Закрытый ключ для этого не нужен.',
    en: 'The office can see payments to this account by itself, and credit them to claims. It needs no private key for that.',
  },
  through: (chain: string, provider: string) => ({
    ru: `${chain}, через ${provider}`,
    en: `${chain}, through ${provider}`,
  }),
  state: {
    ok: { ru: 'Работает', en: 'Working' },
    catchingUp: { ru: 'Дочитывает', en: 'Catching up' },
    trouble: { ru: 'Нужно внимание', en: 'Needs attention' },
  },
  start: { ru: 'Наблюдать', en: 'Start watching' },
  startHint: {
    ru: 'Наблюдение начнётся с текущего блока: более ранние платежи не появятся.',
    en: 'Watching starts at the present block: earlier payments will not appear.',
  },
  settings: { ru: 'Настроить', en: 'Settings' },
  payments: { ru: 'Платежи', en: 'Payments' },
  lookNow: { ru: 'Проверить сейчас', en: 'Look now' },
  stop: { ru: 'Остановить', en: 'Stop watching' },
  stopTitle: { ru: 'Остановить наблюдение?', en: 'Stop watching?' },
  stopHint: {
    ru: 'Новые платежи и те, что ещё ждут подтверждений, придётся записывать вручную. Если включить снова, пропущенное не появится.',
    en: 'New payments, and those that still wait for confirmations, must then be recorded by hand. Starting again does not bring back what was missed.',
  },
  balance: { ru: 'Остаток в сети', en: 'Balance on the chain' },
  read: { ru: 'Прочитано', en: 'Read' },
  toBlock: (block: string) => ({ ru: `до блока ${block}`, en: `to block ${block}` }),
  toBlockOf: (block: string, head: string) => ({
    ru: `до блока ${block} из ${head}`,
    en: `to block ${block} of ${head}`,
  }),
  lookedAt: { ru: 'Последняя удачная проверка', en: 'Last good look' },
  notYet: { ru: 'пока нет', en: 'none yet' },
  confirmations: { ru: 'Нужно подтверждений', en: 'Confirmations needed' },
  confirmationsHint: {
    ru: 'Чем больше, тем надёжнее и тем дольше ждёт клиент.',
    en: 'More are safer, and keep the customer waiting longer.',
  },
  wholeNumber: { ru: 'Нужно целое число', en: 'Use a whole number' },
  token: { ru: 'Контракт токена', en: "The token's contract" },
  tokenHint: {
    ru: 'Токен узнаётся только по контракту: название может взять любой.',
    en: 'A token is known by its contract alone: anyone can take its name.',
  },
  noTokenHint: {
    ru: 'Для монеты самой сети оставьте пустым.',
    en: "Leave it empty for the chain's own coin.",
  },
  unseenFromContracts: {
    ru: 'Монеты, которые отправил контракт (так выводят некоторые биржи), в платежах не появятся. Такой платёж запишите вручную.',
    en: 'Coins that a contract sends, as some exchanges do, will not show among the payments. Record such a payment by hand.',
  },
  otherToken: (contract: string) => ({
    ru: `Это не контракт эмитента. У настоящего токена он такой: ${contract}`,
    en: `This is not the issuer's contract. The real token's is ${contract}`,
  }),
  url: {
    evm: { ru: 'Адрес узла (JSON-RPC)', en: "The node's address (JSON-RPC)" },
    trongrid: { ru: 'Адрес TronGrid', en: "TronGrid's address" },
    esplora: { ru: 'Адрес Esplora', en: "Esplora's address" },
  },
  urlHint: {
    ru: 'Выбирайте провайдера, которому доверяете: платежи засчитываются с его слов.',
    en: 'Choose a provider that you trust: payments are credited on its word.',
  },
  urlKept: (provider: string) => ({
    ru: `Оставьте пустым, чтобы сохранить ${provider}.`,
    en: `Leave it empty to keep ${provider}.`,
  }),
  key: { ru: 'Ключ API', en: 'API key' },
  keyHint: { ru: 'Без ключа TronGrid часто отказывает.', en: 'Without one, TronGrid often refuses.' },
  keyKept: { ru: 'Оставьте пустым, чтобы сохранить прежний.', en: 'Leave it empty to keep the present one.' },
  gapLimit: { ru: 'Лимит пустых адресов в кошельке (gap limit)', en: "The wallet's gap limit" },
  gapLimitHint: {
    ru: 'Как задано в самом кошельке. Мы предупредим, если деньги придут дальше, чем он ищет.',
    en: 'As it is set in the wallet itself. You are told if money comes further on than it looks.',
  },
  firstAddress: { ru: 'Первый адрес ключа', en: "The key's first address" },
  given: { ru: 'Выдано или пропущено адресов', en: 'Addresses given or skipped' },
  checkFirstAddress: {
    ru: 'Каждая заявка получит свой адрес. Сверьте первый адрес с кошельком: если они разные, кошелёк не покажет деньги.',
    en: "Each claim gets an address of its own. Compare the first with your wallet's: if they differ, the wallet will not show the money.",
  },
});
