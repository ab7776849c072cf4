import { defineTexts } from '../../i18n/define-texts';
import { plural } from '../../i18n/plural';

export const t = defineTexts({
  title: { ru: 'Счета', en: 'Accounts' },
  description: {
    ru: 'Счета в банках, карты и кошельки обменника. Заявки получают их по очереди, пока позволяют лимиты.',
    en: "The office's bank accounts, cards and wallets. Claims are given them in turn, while their limits allow.",
  },
  account: { ru: 'Счёт', en: 'Account' },
  everyCurrency: { ru: 'Все валюты', en: 'All currencies' },
  none: { ru: 'Счетов пока нет', en: 'No accounts yet' },
  noneHint: {
    ru: 'Клиенты смогут платить в этой валюте, когда вы добавите счёт.',
    en: 'Customers can pay in a currency once you add an account for it.',
  },
  missing: { ru: 'Такого счёта нет', en: 'There is no such account' },
  add: { ru: 'Добавить счёт', en: 'Add an account' },
  holder: { ru: 'Получатель', en: 'Holder' },
  walletKeyHint: {
    ru: 'Или открытый ключ кошелька (zpub, ypub, xpub): тогда у каждой заявки будет свой адрес.',
    en: "Or the wallet's public key (zpub, ypub, xpub), which gives each claim an address of its own.",
  },
  holderHint: { ru: 'Клиент увидит его рядом с реквизитами', en: 'The customer sees it beside the account' },
  memoHint: {
    ru: 'Только если его требует биржа, где открыт этот адрес. Иначе клиент укажет номер заявки.',
    en: "Only if the exchange that holds this address asks for one. Otherwise customers give their claim's number.",
  },

  usedFor: { ru: 'Назначение', en: 'Used for' },
  use: {
    both: { ru: 'Приём и выплаты', en: 'Taking and paying' },
    taking: { ru: 'Только приём', en: 'Taking only' },
    paying: { ru: 'Только выплаты', en: 'Paying only' },
    neither: { ru: 'Не используется', en: 'Not in use' },
  },
  takes: { ru: 'Принимать платежи клиентов', en: "Take customers' payments" },
  pays: { ru: 'Выплачивать с него', en: 'Send payouts from it' },
  freeze: { ru: 'Заморозить', en: 'Freeze' },
  unfreeze: { ru: 'Разморозить', en: 'Unfreeze' },
  frozen: { ru: 'Заморожен', en: 'Frozen' },
  frozenHint: {
    ru: 'Счёт не выдаётся заявкам и не предлагается для выплат. Его деньги не входят в доступный резерв.',
    en: 'This account is given to no claim and suggested for no payout. Its money is not available in the reserve.',
  },
  stillAwaited: (claims: number) => ({
    ru: `Неоплаченных заявок с его реквизитами: ${claims}. Теперь они просят клиента не платить.`,
    en: `Unpaid claims that name it: ${claims}. They now ask the customer not to pay.`,
  }),

  terms: { ru: 'Назначение и лимиты', en: 'Use and limits' },
  uniqueSums: { ru: 'Делать суммы уникальными', en: 'Make sums unique' },
  uniqueSumsHint: {
    ru: 'Если ту же сумму уже ждёт другая заявка, клиент платит чуть меньше: 4 999,99 вместо 5 000. Получает он столько же.',
    en: 'If another claim awaits the same sum, the customer pays a little less: 4,999.99 for 5,000. They get the same.',
  },
  limitsHint: {
    ru: 'Лимиты ограничивают приём. Пустое поле — без лимита.',
    en: 'Limits bound what the account takes. An empty field sets none.',
  },
  dailySum: { ru: 'Сумма в день', en: 'Sum a day' },
  dailyCount: { ru: 'Платежей в день', en: 'Payments a day' },
  monthlySum: { ru: 'Сумма в месяц', en: 'Sum a month' },
  monthlyCount: { ru: 'Платежей в месяц', en: 'Payments a month' },
  room: { ru: 'Ещё примет', en: 'Room left' },
  unlimited: { ru: 'Без лимита', en: 'No limit' },
  full: { ru: 'Лимит исчерпан', en: 'At its limit' },
  today: { ru: 'Принято сегодня', en: 'Taken today' },
  thisMonth: { ru: 'Принято за месяц', en: 'Taken this month' },
  outOf: (sum: string) => ({ ru: `из ${sum}`, en: `of ${sum}` }),
  payments: (count: number) => ({
    ru: plural.ru(count, 'платёж', 'платежа', 'платежей'),
    en: plural.en(count, 'payment', 'payments'),
  }),
  paymentsOutOf: (count: number, most: number) => ({
    ru: `платежей: ${count} из ${most}`,
    en: `payments: ${count} of ${most}`,
  }),
  awaited: (sum: string) => ({ ru: `заявки ждут ${sum}`, en: `claims await ${sum}` }),

  entries: { ru: 'Проводки', en: 'Entries in the books' },

  sendFrom: { ru: 'С какого счёта отправить', en: 'Send from our account' },
  holds: (sum: string) => ({ ru: `На счёте ${sum}`, en: `It holds ${sum}` }),
  frozenPayer: {
    ru: 'Банк может не пропустить перевод с замороженного счёта',
    en: 'The bank may not let money leave a frozen account',
  },
  holdsOnly: (sum: string) => ({
    ru: `По учёту на этом счёте только ${sum}`,
    en: `By the books this account holds only ${sum}`,
  }),

  unassigned: (currency: string, sum: string) => ({
    ru: `${currency}: не разнесено по счетам ${sum}`,
    en: `${currency}: ${sum} is in no account`,
  }),
  unassignedHint: {
    ru: 'Эти деньги входят в резерв, но учёт не знает, на каком они счёте.',
    en: 'This money counts in the reserve, but the books do not know which account holds it.',
  },
  inNoAccount: { ru: 'Не разнесено', en: 'Unassigned' },
  shareOut: { ru: 'Разнести по счетам', en: 'Share out' },
  shareOutHint: {
    ru: 'Укажите, сколько сейчас на каждом счёте по данным банка или кошелька. Разница возьмётся из неразнесённых денег.',
    en: 'Type what each account holds now, by its bank or wallet. The difference comes out of the unassigned money.',
  },
  byTheBooks: (sum: string) => ({ ru: `Сейчас по учёту ${sum}`, en: `The books now say ${sum}` }),
  staysUnassigned: (sum: string) => ({
    ru: `Останется неразнесённым: ${sum}`,
    en: `Left unassigned: ${sum}`,
  }),
  sharedOut: { ru: 'Деньги разнесены', en: 'The money is shared out' },
});
