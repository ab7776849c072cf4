import type { Localized } from '../i18n/language';
import type { ClaimStatus } from './status';

export const statusNames: Record<ClaimStatus, Localized> = {
  awaiting_payment: { ru: 'Ожидает оплаты', en: 'Awaiting payment' },
  paid_reported: { ru: 'Проверяем оплату', en: 'Checking payment' },
  needs_decision: { ru: 'Нужно решение', en: 'Needs a decision' },
  verification: { ru: 'Проверка личности', en: 'Identity check' },
  received: { ru: 'Оплата получена', en: 'Payment received' },
  refund_due: { ru: 'Ожидает возврата', en: 'Refund due' },
  expired: { ru: 'Время истекло', en: 'Expired' },
  cancelled: { ru: 'Отменена', en: 'Cancelled' },
  completed: { ru: 'Выполнена', en: 'Completed' },
  refunded: { ru: 'Деньги возвращены', en: 'Refunded' },
  reversed: { ru: 'Сторнирована', en: 'Reversed' },
};
