import { explanationNames } from '#shared/payments/explanation-names';
import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  title: { ru: 'Платежи', en: 'Payments' },
  description: {
    ru: 'Что видно на счетах обменника. Бесспорное учитывается само, остальное ждёт вас.',
    en: "What is seen on the office's accounts. Clear cases book themselves, and the rest wait for you.",
  },
  tab: {
    unexplained: { ru: 'Разобрать', en: 'To explain' },
    alarming: { ru: 'Пропавшие', en: 'Gone' },
    confirming: { ru: 'Подтверждаются', en: 'Confirming' },
    unmatched: { ru: 'Неопознанные', en: 'Unmatched' },
    all: { ru: 'Все', en: 'All' },
  },
  none: {
    unexplained: { ru: 'Все платежи разобраны', en: 'Every payment is explained' },
    alarming: { ru: 'Всё учтённое на месте', en: 'All that was booked is there' },
    confirming: { ru: 'Подтверждений никто не ждёт', en: 'Nothing awaits confirmations' },
    all: { ru: 'Платежей пока не видно', en: 'No payment has been seen yet' },
  },
  sources: {
    ru: 'Сюда попадают платежи из сетей, выписок и платёжных шлюзов.',
    en: 'Payments come here from chains, statements and gateways.',
  },
  waiting: (count: number) => ({ ru: `Ждут разбора: ${count}`, en: `${count} waiting` }),
  allAccounts: { ru: 'Показать все счета', en: 'Show all accounts' },
  alarmNotice: {
    ru: 'В учёте есть деньги, которых сеть или банк больше не показывают. Решает управляющий.',
    en: 'The books count money that the chain or the bank no longer shows. A manager decides.',
  },
  show: { ru: 'Показать', en: 'Show' },
  choose: { ru: 'Выберите платёж стрелками ↑ и ↓', en: 'Choose a payment with ↑ and ↓' },

  heading: {
    in: { ru: 'Поступление', en: 'Money in' },
    out: { ru: 'Списание', en: 'Money out' },
  },
  account: { ru: 'Наш счёт', en: 'Our account' },
  payer: { ru: 'Плательщик', en: 'Payer' },
  payee: { ru: 'Получатель', en: 'Payee' },
  purpose: { ru: 'Назначение', en: 'Purpose' },
  reference: { ru: 'Номер операции', en: 'Reference' },
  fee: { ru: 'Комиссия сети', en: "Network's fee" },
  feeUnbooked: { ru: 'не в учёте', en: 'not in the books' },
  explainedBy: { ru: 'Кто разобрал', en: 'Explained by' },
  byItself: { ru: 'Учтён сам', en: 'Booked itself' },
  byRecord: { ru: 'Совпал с записью', en: 'Matched a record' },
  source: {
    chain: { ru: 'из сети', en: 'from the chain' },
    statement: { ru: 'из выписки', en: 'from a statement' },
    api: { ru: 'от программы', en: 'from a program' },
  },
  confirmations: (had: number, needed: number) => ({ ru: `${had} из ${needed}`, en: `${had} of ${needed}` }),
  confirmingHint: {
    ru: 'Сеть ещё подтверждает платёж. До этого он в учёт не попадёт.',
    en: 'The network is still confirming it. Until then it stays out of the books.',
  },
  dropped: { ru: 'Пропал', en: 'Dropped' },
  nothingFits: { ru: 'Нет заявки', en: 'No claim' },
  likeClaim: { ru: 'Есть похожая', en: 'Near match' },
  explanation: explanationNames,
  doubt: {
    several_fit: { ru: 'Несколько заявок', en: 'Several claims' },
    other_payer: { ru: 'Другой плательщик', en: 'Another payer' },
    other_account: { ru: 'Другой счёт', en: 'Another account' },
    other_details: { ru: 'Не сходится', en: 'Does not fit' },
    older: { ru: 'Слишком рано', en: 'Too early' },
    claim_taken: { ru: 'Ждёт кассира', en: 'Waits for a cashier' },
    claim_ended: { ru: 'Заявка закрыта', en: 'Claim has ended' },
    not_taken: { ru: 'Заявка не взята', en: 'Claim not taken' },
    maybe_recorded: { ru: 'Уже записан?', en: 'Recorded already?' },
    recorded_otherwise: { ru: 'Записан иначе', en: 'Recorded otherwise' },
    refused: { ru: 'Не проводится', en: 'Cannot be booked' },
    undone: { ru: 'Возвращён', en: 'Undone' },
  },
  why: {
    several_fit: {
      ru: 'Платёж подходит нескольким заявкам. Выберите ту, которой он принадлежит.',
      en: 'It fits several claims. Choose the one that it belongs to.',
    },
    other_payer: {
      ru: 'Клиент назвал другого плательщика. Так выглядит оплата чужими деньгами: уточните, прежде чем зачесть.',
      en: "The customer named another payer. Paying with someone else's money looks like this, so ask before you count it.",
    },
    other_account: {
      ru: 'Такую сумму ждёт заявка, которой выдан другой счёт.',
      en: 'A claim awaits this sum, but it was given another account.',
    },
    other_details: {
      ru: 'В назначении указана заявка, которой нет или у которой другая валюта, сумма или реквизиты.',
      en: 'It quotes a claim that does not exist, or whose currency, sum or details differ.',
    },
    older: {
      ru: 'Деньги прошли раньше, чем заявку создали или взяли в работу.',
      en: 'The money moved before the claim was placed or taken.',
    },
    claim_taken: {
      ru: 'По заявке идёт выплата. Если кассир её отпустит, платёж зачтётся сам.',
      en: 'Its claim is being paid out. If the cashier lets it go, this payment books itself.',
    },
    claim_ended: {
      ru: 'Заявка уже закрыта. Отнесённые к ней деньги попадут в неопознанные, для возврата.',
      en: 'Its claim has ended. Money that is put to it goes to the unmatched list, to be sent back.',
    },
    not_taken: {
      ru: 'Столько причитается по заявке, которую никто не брал. Если это её выплата, запишите, чтобы не заплатить дважды.',
      en: 'A claim that nobody took is owed this sum. If this is its payout, record it, so that it is not paid twice.',
    },
    maybe_recorded: {
      ru: 'Такую сумму уже записали вручную. Если это она, свяжите платёж с записью.',
      en: 'This sum was already recorded by hand. If it is the same money, tie the two.',
    },
    recorded_otherwise: {
      ru: 'Похоже, этот платёж записали вручную с другой суммой. Ошибочную запись аннулирует управляющий.',
      en: 'It seems to have been recorded by hand with another sum. A manager voids a record that is wrong.',
    },
    refused: {
      ru: 'Платёж подходит заявке, но она его не приняла: например, заморожена. Выберите её, чтобы узнать причину.',
      en: 'It fits a claim that did not take it, such as a frozen one. Choose the claim to see why.',
    },
    undone: {
      ru: 'Прежнее объяснение отменили, и сам он больше не учтётся.',
      en: 'Its explanation was undone, and it will not book itself again.',
    },
  },
  alarm: {
    dropped: {
      ru: 'Платёж учтён, но пропал из сети. Открытая заявка при этом замораживается.',
      en: 'It was booked, and is gone from the chain. An open claim is frozen when that happens.',
    },
    changed: {
      ru: 'Платёж учтён, а потом его сумма изменилась. Открытая заявка при этом замораживается.',
      en: 'It was booked, and then its sum changed. An open claim is frozen when that happens.',
    },
  },
  changed: { ru: 'Изменился', en: 'Changed' },
  clue: {
    reference: { ru: 'номер совпал', en: 'its reference' },
    sum: { ru: 'та же сумма', en: 'same sum' },
    round_sum: { ru: 'та же сумма до уменьшения', en: 'same sum before it was lowered' },
    near_sum: { ru: 'близкая сумма', en: 'near sum' },
    hint: { ru: 'хеш от клиента', en: "customer's hash" },
    payer: { ru: 'тот же плательщик', en: 'same payer' },
    payee: { ru: 'тот же получатель', en: 'same payee' },
    other_payer: { ru: 'другой плательщик', en: 'another payer' },
    other_account: { ru: 'другой счёт', en: 'another account' },
    older: { ru: 'деньги старше заявки', en: 'older than the claim' },
  },
  recordedAt: (when: string) => ({ ru: `Записано вручную ${when}`, en: `Recorded by hand, ${when}` }),
  count: { ru: 'Зачесть', en: 'Book it' },
  record: { ru: 'Записать', en: 'Record' },
  tie: { ru: 'Связать', en: 'Tie' },
  despite: (clues: string) => ({ ru: `Против этого: ${clues}.`, en: `Against it: ${clues}.` }),

  meaning: {
    claim: { ru: 'По номеру заявки', en: 'Claim by number' },
    unmatched: { ru: 'В неопознанные', en: 'Unmatched' },
    owner: { ru: 'Деньги владельца', en: "The owner's" },
    transfer: { ru: 'Между счетами', en: 'Transfer' },
    cost: { ru: 'Расход', en: 'Cost' },
    earlier: { ru: 'Уже в остатке', en: 'In the balance' },
  },
  managersOnly: {
    ru: 'Деньги владельца, переводы и расходы разбирает управляющий.',
    en: "A manager explains the owner's money, transfers and costs.",
  },
  otherAccount: {
    in: { ru: 'С какого счёта', en: 'From which account' },
    out: { ru: 'На какой счёт', en: 'To which account' },
  },
  otherAmount: {
    in: { ru: 'Сколько с него ушло', en: 'How much left it' },
    out: { ru: 'Сколько на него пришло', en: 'How much reached it' },
  },
  differenceIsFee: { ru: 'Разница запишется как комиссия', en: 'The difference is booked as a fee' },
  noOtherAccount: {
    ru: 'Других счетов в этом активе нет. Покупку и снятие наличных запишите в «Закупках и расходах»: платёж свяжется с записью.',
    en: 'There is no other account in this asset. Book a purchase or a cash withdrawal under Restocks and costs, and the payment ties to it.',
  },
  category: { ru: 'Статья', en: 'Category' },
  earlierHint: {
    ru: 'Начальный остаток счёта уже включает эти деньги, поэтому в учёте ничего не изменится.',
    en: "The account's opening balance already counts this money, so nothing changes in the books.",
  },
  andOlder: {
    ru: 'И все более ранние неразобранные платежи этого счёта',
    en: 'And every older unexplained payment on this account',
  },
  done: (sum: string, what: string) => ({
    ru: `Разобрано: ${sum} → ${what}`,
    en: `Explained: ${sum} → ${what}`,
  }),
  undo: { ru: 'Отменить разбор', en: 'Undo' },
  undoBooked: {
    ru: 'Запись в учёте будет сторнирована, и платёж придётся разобрать заново.',
    en: 'Its booking is reversed, and the payment has to be explained anew.',
  },
  undoTied: {
    ru: 'Платёж придётся разобрать заново. В учёте ничего не изменится.',
    en: 'The payment has to be explained anew. Nothing changes in the books.',
  },
  undoDropped: {
    ru: 'Платёж перестанет числиться учтённым. Запись, сделанную вручную, аннулируйте в заявке.',
    en: 'The payment no longer counts as booked. A record that was made by hand is voided on its claim.',
  },
  managerUndoes: { ru: 'Ошибку здесь отменяет управляющий.', en: 'A manager undoes a mistake here.' },
  keep: { ru: 'Оставить в учёте', en: 'Keep in the books' },
  keepHint: {
    ru: 'Учёт не изменится, и предупреждение исчезнет. Заявку размораживают на её странице.',
    en: 'The books stay as they are, and the warning ends. A claim is unfrozen on its own page.',
  },
});
