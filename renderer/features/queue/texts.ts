import { defineTexts } from '../../i18n/define-texts';
import { plural } from '../../i18n/plural';

export const t = defineTexts({
  title: { ru: 'Заявки', en: 'Claims' },
  claim: { ru: 'Заявка', en: 'Claim' },
  count: (count: number) => ({
    ru: plural.ru(count, 'заявка', 'заявки', 'заявок'),
    en: plural.en(count, 'claim', 'claims'),
  }),
  open: { ru: 'Все открытые', en: 'All open' },
  anyStatus: { ru: 'Любой статус', en: 'Any status' },
  sound: { ru: 'Звук', en: 'Sound' },
  number: { ru: '№', en: 'No.' },
  numbered: (number: number) => ({ ru: `№\u00a0${number}`, en: `#${number}` }),
  age: { ru: 'Возраст', en: 'Age' },
  gives: { ru: 'Клиент отдаёт', en: 'Customer gives' },
  gets: { ru: 'Клиент получает', en: 'Customer gets' },
  column: { gives: { ru: 'Отдаёт', en: 'Gives' }, gets: { ru: 'Получает', en: 'Gets' } },
  takenByShort: (email: string) => ({ ru: `У ${email}`, en: `With ${email}` }),
  frozen: { ru: 'Заморожена', en: 'Frozen' },
  ordered: (email: string, at: string) => ({
    ru: `Выплата сохранена в файл поручений (${email}, ${at}). Не отправляйте её вручную, пока не проверите банк.`,
    en: `${email} saved this payout as a payment order on ${at}. Do not send it by hand until you have checked the bank.`,
  }),
  orders: { ru: 'Платёжные поручения', en: 'Payment orders' },
  noOpenClaims: { ru: 'Открытых заявок нет', en: 'No open claims' },
  noOpenClaimsHint: {
    ru: 'Новая заявка появится здесь сама.',
    en: 'A new claim will appear here by itself.',
  },
  nothingFound: { ru: 'Ничего не найдено', en: 'Nothing found' },
  searchAll: { ru: 'Искать с любым статусом', en: 'Look in every status' },

  received: { ru: 'Поступило', en: 'Received' },
  owedBack: { ru: 'К возврату', en: 'To send back' },
  payBy: { ru: 'Срок оплаты', en: 'Pay by' },
  details: { ru: 'Реквизиты', en: 'Details' },
  depositAccount: { ru: 'Наш счёт', en: 'Our account' },
  depositReference: { ru: 'Код платежа', en: 'Payment reference' },
  payoutAccount: { ru: 'Счёт для выплаты', en: 'Payout account' },
  holder: { ru: 'Получатель', en: 'Holder' },
  refundAccount: { ru: 'Счёт для возврата', en: 'Refund account' },
  reference: { ru: 'Номер операции', en: 'Transaction reference' },
  payments: { ru: 'Поступления', en: 'Payments in' },
  arrivedAt: { ru: 'Когда поступили', en: 'Arrived at' },
  history: { ru: 'История', en: 'History' },
  takenBy: (email: string) => ({ ru: `В работе у ${email}`, en: `Taken by ${email}` }),
  toCheck: { ru: 'Открыть проверку', en: 'Open the check' },
  overdraw: { ru: 'Всё равно провести, в минус', en: 'Book it below zero anyway' },
  overdrawHint: {
    ru: 'Если деньги нужно выдать, сначала подкрепите кассу.',
    en: 'If cash is to be handed back, top the till up first.',
  },
  takenByMe: { ru: 'В работе у вас', en: 'Taken by you' },
  takenHint: {
    ru: 'Пока заявка в работе у другого сотрудника, выплатить, вернуть или изменить её нельзя.',
    en: 'While a colleague has the claim, nobody else can pay, refund or change it.',
  },
  releaseHint: {
    ru: 'Сначала убедитесь, что коллега не отправил деньги: иначе их отправят дважды.',
    en: 'First make sure that your colleague has not sent the money, or it will be sent twice.',
  },
  frozenHint: {
    ru: 'Выплаты и решения остановлены, пока управляющий не разморозит заявку.',
    en: 'Payouts and decisions are stopped until a manager unfreezes the claim.',
  },
  equalSums: (numbers: string) => ({
    ru: `Такую же сумму на этот счёт ждут и другие заявки: ${numbers}. Сверьте код платежа и отправителя.`,
    en: `Other claims await the same sum on this account: ${numbers}. Check the payment reference and the sender.`,
  }),

  frozenStep: { ru: 'Заявка заморожена', en: 'The claim is frozen' },
  refundStep: (sum: string) => ({ ru: `Верните клиенту ${sum}`, en: `Give ${sum} back` }),
  step: {
    awaiting_payment: { ru: 'Ждём оплату', en: 'Waiting for the payment' },
    paid_reported: {
      ru: 'Клиент сообщил об оплате: проверьте поступление',
      en: 'The customer says it is paid: check that it came',
    },
    needs_decision: {
      ru: 'Клиент выбирает: новые условия или возврат',
      en: 'The customer is choosing: new figures or a refund',
    },
    verification: { ru: 'Выплата ждёт проверки личности', en: 'The payout waits for an identity check' },
    received: { ru: 'Деньги получены: сделайте выплату', en: 'The money is in: pay out' },
    refund_due: { ru: 'Верните клиенту деньги', en: 'Give the money back' },
    expired: { ru: 'Оплата не пришла в срок', en: 'No payment came in time' },
    cancelled: { ru: 'Заявку отменили до оплаты', en: 'The claim was cancelled before payment' },
    completed: { ru: 'Выплата сделана', en: 'Paid out' },
    refunded: { ru: 'Возврат сделан', en: 'The money went back' },
    reversed: { ru: 'Выплата и поступления отменены', en: 'The payout and payments were undone' },
  },
  cause: {
    short: { ru: 'Поступило меньше, чем в заявке', en: 'Less arrived than the claim says' },
    over: { ru: 'Поступило больше, чем в заявке', en: 'More arrived than the claim says' },
    late: { ru: 'Деньги поступили после срока', en: 'The money came late' },
  },
  obstacle: {
    closed: {
      ru: 'Направление закрыто, возможен только возврат.',
      en: 'The direction is closed, so only a refund is open.',
    },
    below_min: {
      ru: 'Сумма меньше минимальной, возможен только возврат.',
      en: 'The sum is below the minimum, so only a refund is open.',
    },
    above_max: {
      ru: 'Сумма больше максимальной, возможен только возврат.',
      en: 'The sum is above the maximum, so only a refund is open.',
    },
    above_reserve: {
      ru: 'Резерва не хватает, возможен только возврат.',
      en: 'The reserve is too small, so only a refund is open.',
    },
  },
  newFigures: (give: string, get: string) => ({
    ru: `Новые условия: ${get} за ${give}.`,
    en: `New figures: ${get} for ${give}.`,
  }),
  decideBy: (time: string) => ({
    ru: `Без решения до ${time} деньги нужно будет вернуть.`,
    en: `With no decision by ${time}, the money is owed back.`,
  }),

  action: {
    take: { ru: 'Взять в работу', en: 'Take' },
    release: { ru: 'Отпустить', en: 'Release' },
    receive: { ru: 'Записать поступление', en: 'Record a payment' },
    'pay-out': { ru: 'Выплатить', en: 'Pay out' },
    refund: { ru: 'Вернуть деньги', en: 'Refund' },
    accept: { ru: 'Принять новые условия', en: 'Accept the new figures' },
    'request-refund': { ru: 'Назначить возврат', en: 'Choose a refund' },
    'correct-payout': { ru: 'Исправить реквизиты', en: 'Correct the details' },
    cancel: { ru: 'Отменить заявку', en: 'Cancel the claim' },
    'void-receipt': { ru: 'Аннулировать', en: 'Void' },
    freeze: { ru: 'Заморозить', en: 'Freeze' },
    unfreeze: { ru: 'Разморозить', en: 'Unfreeze' },
    bounce: { ru: 'Выплата вернулась', en: 'The payout bounced' },
    reverse: { ru: 'Сторнировать', en: 'Reverse' },
  },
  effect: {
    accept: {
      ru: 'Вы решаете за клиента, и это останется в истории заявки.',
      en: "You are choosing for the customer, and the claim's history will say so.",
    },
    'request-refund': {
      ru: 'Обмена не будет: всё, что поступило, нужно будет вернуть. Вы решаете за клиента, и это останется в истории заявки.',
      en: "There will be no exchange: all that came in is owed back. You are choosing for the customer, and the claim's history will say so.",
    },
    cancel: {
      ru: 'Резерв освободится. Если деньги всё же придут, их можно будет записать.',
      en: 'The hold is released. Money that still arrives can be recorded.',
    },
    'void-receipt': {
      ru: 'Для ошибочной записи, когда этих денег не было. В учёте появится обратная проводка.',
      en: 'For a mistyped record, when this money never came. The ledger gets an opposite entry.',
    },
    freeze: {
      ru: 'Выплаты и решения по заявке остановятся до разморозки.',
      en: 'Payouts and decisions stop until the claim is unfrozen.',
    },
    unfreeze: { ru: 'С заявкой снова можно будет работать.', en: 'Work on the claim can go on.' },
    bounce: {
      ru: 'Деньги вернутся в резерв, а заявка снова будет ждать выплаты.',
      en: 'The money returns to the reserve, and the claim waits for its payout again.',
    },
    reverse: {
      ru: 'Выплата и все поступления будут отменены обратными проводками. Вернуть заявку в работу будет нельзя.',
      en: 'The payout and every payment are undone by opposite entries. The claim cannot be opened again.',
    },
  },

  receiveHint: {
    ru: 'Запишите то, что пришло на самом деле, по выписке или после пересчёта.',
    en: 'Record what really came, from the statement or your own count.',
  },
  endedHint: {
    ru: 'Заявка уже закрыта, поэтому деньги попадут в список неопознанных.',
    en: 'The claim has ended, so this money goes to the unmatched list.',
  },
  expected: (sum: string) => ({ ru: `Ожидается ${sum}`, en: `${sum} is expected` }),
  referenceHint: { ru: 'Из банка или хеш транзакции', en: "The bank's number, or the transaction's hash" },
  lateHint: (time: string) => ({
    ru: `Срок оплаты истёк ${time}. Укажите время по выписке: от него зависит, сохранится ли курс.`,
    en: `The time to pay ended on ${time}. Give the time from the statement: it decides whether the rate still holds.`,
  }),
  record: { ru: 'Записать', en: 'Record' },
  transferHint: {
    ru: 'Отправьте деньги из банка или кошелька, затем запишите номер операции.',
    en: 'Send the money from the bank or wallet, then record its reference.',
  },
  cashHint: {
    ru: 'Сначала подтвердите здесь, затем выдайте деньги из кассы.',
    en: 'Confirm here first, then hand over the cash from the till.',
  },
  pickupCode: { ru: 'Код получения', en: 'Pickup code' },
  pickupCodeHint: { ru: 'Его называет клиент', en: 'The customer tells you this' },
  confirmPayout: { ru: 'Подтвердить выплату', en: 'Confirm the payout' },
  confirmRefund: { ru: 'Подтвердить возврат', en: 'Confirm the refund' },

  event: {
    placed: { ru: 'Заявка создана', en: 'Placed' },
    reported_paid: { ru: 'Клиент сообщил об оплате', en: 'The customer reported paying' },
    cancelled: { ru: 'Отмена', en: 'Cancelled' },
    expired: { ru: 'Истёк срок оплаты', en: 'The time to pay ran out' },
    payment_recorded: { ru: 'Поступление записано', en: 'Payment recorded' },
    receipt_voided: { ru: 'Поступление аннулировано', en: 'Payment voided' },
    accepted: { ru: 'Новые условия приняты', en: 'New figures accepted' },
    refund_requested: { ru: 'Выбран возврат', en: 'Refund chosen' },
    left_undecided: { ru: 'Решение не принято в срок', en: 'No decision in time' },
    verification_required: { ru: 'Назначена проверка личности', en: 'Identity check required' },
    verified: { ru: 'Личность подтверждена', en: 'Identity confirmed' },
    verification_rejected: { ru: 'Проверка личности не пройдена', en: 'Identity check failed' },
    taken: { ru: 'Взята в работу', en: 'Taken' },
    released: { ru: 'Отпущена', en: 'Released' },
    payout_corrected: { ru: 'Реквизиты исправлены', en: 'Details corrected' },
    frozen: { ru: 'Заморозка', en: 'Frozen' },
    unfrozen: { ru: 'Разморозка', en: 'Unfrozen' },
    paid_out: { ru: 'Выплата', en: 'Payout' },
    refunded: { ru: 'Возврат', en: 'Refund' },
    bounced: { ru: 'Выплата вернулась', en: 'Payout bounced' },
    payout_voided: { ru: 'Запись о выплате снята', en: 'Payout record voided' },
    reversed: { ru: 'Сторно', en: 'Reversal' },
  },
  paymentState: {
    attached: { ru: 'Зачтено', en: 'Counted' },
    unmatched: { ru: 'Не опознано', en: 'Unmatched' },
    refunded: { ru: 'Возвращено', en: 'Refunded' },
    void: { ru: 'Аннулировано', en: 'Void' },
  },

  unmatched: {
    title: { ru: 'Неопознанные деньги', en: 'Unmatched money' },
    description: {
      ru: 'Пришли без заявки или после её закрытия. Зачтите их в заявку или верните.',
      en: 'It came with no claim, or after its claim had ended. Count it towards a claim, or send it back.',
    },
    none: { ru: 'Все поступления опознаны', en: 'Every payment is matched' },
    note: { ru: 'Заметка', en: 'Note' },
    noteHint: { ru: 'Что известно об отправителе', en: 'What is known of the sender' },
    arrivedHint: { ru: 'Оставьте пустым, если только что', en: 'Leave blank for just now' },
    attach: { ru: 'Зачесть в заявку', en: 'Attach to a claim' },
    claimNumber: { ru: 'Номер заявки', en: 'Claim number' },
    notANumber: {
      ru: 'Введите номер заявки, например 12 или OB-12',
      en: "Type the claim's number, such as 12 or OB-12",
    },
    attached: (number: number) => ({
      ru: `Зачтено в заявку № ${number}`,
      en: `Counted towards claim #${number}`,
    }),
  },
});
