import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { ClaimStatus } from '#shared/claims/status';
import { defineTexts } from '../i18n/define-texts';
import { Badge } from './badge';
import type { Tone } from './tone';

export const claimStatusNames: Readonly<Record<ClaimStatus, string>> = defineTexts({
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
});

const tones: Record<ClaimStatus, Tone> = {
  awaiting_payment: 'neutral',
  paid_reported: 'info',
  needs_decision: 'warning',
  verification: 'warning',
  received: 'info',
  refund_due: 'warning',
  expired: 'neutral',
  cancelled: 'neutral',
  completed: 'success',
  refunded: 'neutral',
  reversed: 'danger',
};

export const ClaimStatusBadge = observer(function ClaimStatusBadge({
  status,
}: {
  status: ClaimStatus;
}): ReactNode {
  return <Badge tone={tones[status]}>{claimStatusNames[status]}</Badge>;
});
