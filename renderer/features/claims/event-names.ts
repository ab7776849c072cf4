import type { CustomerEvent, HistoryEvent } from '#shared/claims/schemas';
import type { Localized } from '#shared/i18n/language';
import { defineTexts } from '../../i18n/define-texts';

/** A claim's history as it is told to the customer. Who took or froze it is the office's own business. */
export const eventNames: Partial<Record<HistoryEvent, string>> = defineTexts({
  placed: { ru: 'Заявка создана, курс зафиксирован', en: 'Claim placed, rate fixed' },
  reported_paid: { ru: 'Вы сообщили об оплате', en: 'You reported the payment' },
  cancelled: { ru: 'Заявка отменена', en: 'Claim cancelled' },
  expired: { ru: 'Время на оплату вышло', en: 'The time to pay ran out' },
  payment_recorded: { ru: 'Мы получили', en: 'We received' },
  receipt_voided: { ru: 'Ошибочная запись об оплате снята', en: 'A mistaken payment record was removed' },
  accepted: { ru: 'Приняты новые условия', en: 'New figures accepted' },
  refund_requested: { ru: 'Выбран возврат', en: 'A refund was chosen' },
  left_undecided: { ru: 'Решения не было, назначен возврат', en: 'No decision came, so a refund is due' },
  verification_required: { ru: 'Назначена проверка личности', en: 'Identity check required' },
  verified: { ru: 'Личность подтверждена', en: 'Your identity was confirmed' },
  verification_rejected: { ru: 'Документы не прошли проверку', en: 'The documents did not pass' },
  payout_corrected: { ru: 'Реквизиты выплаты исправлены', en: 'Payout details corrected' },
  paid_out: { ru: 'Деньги выплачены', en: 'Money paid out' },
  refunded: { ru: 'Мы вернули', en: 'We returned' },
  bounced: { ru: 'Выплата не дошла: проверьте реквизиты', en: 'The payout came back: check your details' },
  payout_voided: { ru: 'Ошибочная запись о выплате снята', en: 'A mistaken payout record was removed' },
  reversed: { ru: 'Обмен аннулирован', en: 'Exchange reversed' },
} satisfies Record<CustomerEvent, Localized>);
