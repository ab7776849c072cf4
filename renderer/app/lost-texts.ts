import type { KeyedCallName } from '#shared/bridge/requests';
import type { Localized } from '#shared/i18n/language';
import { defineTexts } from '../i18n/define-texts';

export const t = defineTexts({
  unknown: {
    ru: 'Операция осталась без ответа',
    en: 'An operation got no answer',
  },
  unknownHint: {
    ru: 'Не повторяйте её: как только будет связь, здесь появится итог.',
    en: 'Do not repeat it: the outcome will show here as soon as there is a connection.',
  },
  done: {
    ru: 'Операция, оставшаяся без ответа, проведена',
    en: 'The operation that got no answer was booked',
  },
  void: {
    ru: 'Операция, оставшаяся без ответа, не проведена',
    en: 'The operation that got no answer was not booked',
  },
  voidHint: { ru: 'Если она ещё нужна, проведите её заново.', en: 'If it is still wanted, do it again.' },
  seen: { ru: 'Понятно', en: 'Got it' },
});

const chatMessage = { ru: 'Сообщение в чате', en: 'Chat message' };

/** A call that is not named here is told of by its time alone. */
export const operations: Partial<Record<KeyedCallName, Localized>> = {
  'chat.send': chatMessage,
  'chat.sendAboutClaim': chatMessage,
  'claims.place': { ru: 'Новая заявка', en: 'New claim' },
  'desk.acceptTransit': { ru: 'Приём передачи', en: 'Acceptance of a transfer' },
  'desk.answerChat': chatMessage,
  'desk.attachUnmatched': { ru: 'Зачёт платежа в заявку', en: 'Payment attached to a claim' },
  'desk.closeShift': { ru: 'Закрытие смены', en: 'Closing of a shift' },
  'desk.deal': { ru: 'Сделка', en: 'Deal' },
  'desk.declineTransit': { ru: 'Отказ от передачи', en: 'Refusal of a transfer' },
  'desk.jointDeal': { ru: 'Сделка', en: 'Deal' },
  'desk.moveCash': { ru: 'Движение наличных', en: 'Cash movement' },
  'desk.orderCash': { ru: 'Кассовый ордер', en: 'Cash order' },
  'desk.payOut': { ru: 'Выплата', en: 'Payout' },
  'desk.recallTransit': { ru: 'Возврат передачи', en: 'Recall of a transfer' },
  'desk.receive': { ru: 'Приём оплаты', en: 'Payment received' },
  'desk.receiveShipment': { ru: 'Приём наличных из отделения', en: 'Receipt of cash from a branch' },
  'desk.explainPayment': { ru: 'Разбор платежа', en: 'Explanation of a payment' },
  'desk.undoExplanation': { ru: 'Отмена разбора платежа', en: "Undoing of a payment's explanation" },
  'desk.recordUnmatched': { ru: 'Платёж без заявки', en: 'Unmatched payment' },
  'desk.refund': { ru: 'Возврат', en: 'Refund' },
  'desk.refundUnmatched': { ru: 'Возврат платежа без заявки', en: 'Refund of an unmatched payment' },
  'desk.reverseDeal': { ru: 'Сторно сделки', en: 'Reversal of a deal' },
  'desk.reverseVisit': { ru: 'Сторно брони', en: 'Reversal of a booking at the desk' },
  'desk.serveVisit': { ru: 'Обмен по брони', en: 'Serving of a booking' },
  'founding.found': { ru: 'Открытие обменного пункта', en: 'Opening of the office' },
  'loyalty.withdraw': { ru: 'Запрос на вывод', en: 'Withdrawal request' },
  'office.adjustReserve': { ru: 'Изменение резерва', en: 'Reserve adjustment' },
  'office.book': { ru: 'Проводка по резервам', en: 'Booking in the reserves' },
  'office.bounce': { ru: 'Вернувшаяся выплата', en: 'Bounced payout' },
  'office.countVault': { ru: 'Пересчёт хранилища', en: 'Count of a vault' },
  'office.paperDeal': { ru: 'Сделка с бумаги', en: 'Paper deal' },
  'office.shareOut': { ru: 'Разнесение резерва по счетам', en: 'Sharing out of a reserve' },
  'office.payWithdrawal': { ru: 'Выплата вознаграждения', en: 'Payment of a withdrawal' },
  'office.reverse': { ru: 'Сторно заявки', en: 'Reversal of a claim' },
  'office.reverseBooking': { ru: 'Сторно проводки', en: 'Reversal of a booking' },
  'office.shipCash': { ru: 'Отправка наличных в отделение', en: 'Cash sent to a branch' },
  'office.voidReceipt': { ru: 'Аннулирование платежа', en: 'Voiding of a payment' },
  'office.voidUnmatched': { ru: 'Аннулирование платежа', en: 'Voiding of a payment' },
};
