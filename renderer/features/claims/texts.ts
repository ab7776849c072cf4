import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  fee: { ru: 'Комиссия, уже учтена', en: 'Fee, included' },
  before: { ru: 'Было', en: 'Before' },
  after: { ru: 'Стало', en: 'Now' },
  ownClaims: { ru: 'Ваши заявки', en: 'Your claims' },
  showMore: { ru: 'Показать ещё', en: 'Show more' },
  placedAt: (when: string) => ({ ru: `Создана ${when}`, en: `Placed ${when}` }),
  details: { ru: 'Детали обмена', en: 'The exchange' },
  payoutTo: { ru: 'Выплата на', en: 'Payout to' },
  holder: { ru: 'Получатель', en: 'Recipient' },
  hours: { ru: 'Часы работы', en: 'Opening hours' },
  reference: { ru: 'Номер перевода', en: 'Transfer reference' },
  playPayment: { ru: 'Изобразить перевод', en: 'Play the transfer' },
  playPaymentHint: {
    ru: 'В демо платить некуда. Перевод можно изобразить: обменник увидит его, как настоящий.',
    en: 'The demo has nowhere to pay to. Play the transfer, and the office sees it as it would a real one.',
  },
  frozen: {
    ru: 'Управляющий приостановил заявку. Если вы ещё не платили, сначала свяжитесь с нами.',
    en: 'A manager has put this claim on hold. If you have not paid yet, contact us first.',
  },
  contactUs: { ru: 'Связаться с нами', en: 'Contact us' },

  timeLeft: { ru: 'Осталось', en: 'Time left' },
  exactSum: { ru: 'Точная сумма', en: 'Exact sum' },
  depositAccount: { ru: 'Реквизиты', en: 'Pay to' },
  paymentReference: { ru: 'Комментарий к платежу', en: 'Payment reference' },
  openWallet: { ru: 'Открыть в кошельке', en: 'Open in a wallet' },
  depositQr: { ru: 'QR-код с реквизитами', en: 'QR code of the account' },
  depositQrWithSum: { ru: 'QR-код с реквизитами и суммой', en: 'QR code of the account and the sum' },
  payExactly: (sum: string) => ({ ru: `Переведите ровно ${sum}`, en: `Send exactly ${sum}` }),
  lowered: (quoted: string) => ({
    ru: `Это чуть меньше, чем ${quoted}: по сумме мы узнаем ваш платёж. Получите вы столько же.`,
    en: `That is a little less than ${quoted}: the sum tells us that the payment is yours. You get the same.`,
  }),
  hint: {
    hash: { ru: 'Хеш транзакции', en: 'Transaction hash' },
    why: {
      ru: 'Необязательно. Так кассир быстрее найдёт платёж.',
      en: 'Optional. It helps the cashier to find the payment.',
    },
    send: { ru: 'Отправить', en: 'Send' },
    sent: { ru: 'Передано кассиру', en: 'Passed to the cashier' },
    attach: { ru: 'Приложить чек из банка', en: "Attach the bank's receipt" },
    replace: { ru: 'Заменить чек', en: 'Replace the receipt' },
  },
  networkOnly: (name: string) => ({
    ru: `Отправляйте только ${name}: перевод в другой сети пропадёт. Комиссию сети оплатите сверх суммы.`,
    en: `Send only ${name}: a transfer on another network is lost. Pay the network's fee on top.`,
  }),
  pickupCode: { ru: 'Код получения', en: 'Pickup code' },
  pickupQr: { ru: 'QR-код для кассира', en: 'QR code for the cashier' },
  pickupHint: {
    ru: 'Покажите код только кассиру: по нему выдают деньги.',
    en: 'Show the code to the cashier only: the money is handed over against it.',
  },

  reportPaid: { ru: 'Я оплатил', en: 'I have paid' },
  cancel: { ru: 'Отменить заявку', en: 'Cancel the claim' },
  cancelTitle: { ru: 'Отменить заявку?', en: 'Cancel the claim?' },
  keep: { ru: 'Не отменять', en: 'Keep it' },
  cancelHint: {
    ru: 'Курс и резерв больше не будут за вами. Если деньги уже отправлены, не отменяйте: дождитесь их зачисления.',
    en: 'You give up the rate and the reserve. If the money is already sent, do not cancel: wait for it to arrive.',
  },
  accept: (amount: string) => ({ ru: `Получить ${amount}`, en: `Take ${amount}` }),
  refund: { ru: 'Вернуть деньги', en: 'Get a refund' },
  refundHint: (amount: string) => ({
    ru: `Обмен не состоится, мы вернём ровно ${amount}.`,
    en: `The exchange is called off, and we return exactly ${amount}.`,
  }),
  nameRefundAccount: { ru: 'Указать счёт для возврата', en: 'Give a refund account' },
  changeRefundAccount: { ru: 'Изменить счёт для возврата', en: 'Change the refund account' },
  memoNeeded: {
    ru: 'Укажите в переводе и адрес, и memo или тег: без него платёж может не дойти до заявки.',
    en: 'Give both the address and the memo or tag: without it, the payment may not reach your claim.',
  },
  refundAccountHint: { ru: 'Сюда придёт возврат', en: 'The refund goes here' },
  refundTo: { ru: 'Возврат на', en: 'Refund to' },
  correct: { ru: 'Исправить реквизиты', en: 'Correct the payout details' },
  correctHint: {
    ru: 'Это можно сделать, пока кассир не начал выплату.',
    en: 'This is possible until a cashier starts the payout.',
  },
  repeat: { ru: 'Повторить обмен', en: 'Repeat the exchange' },
  toCalculator: { ru: 'К калькулятору', en: 'To the calculator' },
  found: (number: number) => ({
    ru: `Связь прерывалась, но заявка № ${number} создана`,
    en: `The connection broke, but claim #${number} was placed`,
  }),
  promocodeLost: (code: string) => ({
    ru: `Промокод ${code} исчерпался, пока заявка была закрыта. Новые суммы посчитаны без него.`,
    en: `The promo code ${code} was used up while this claim was closed. The new figures are without it.`,
  }),
});
