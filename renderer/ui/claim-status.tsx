import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { ClaimStatus } from '#shared/claims/status';
import { statusNames } from '#shared/claims/status-names';
import { defineTexts } from '../i18n/define-texts';
import { Badge } from './badge';
import type { Tone } from './tone';

export const claimStatusNames: Readonly<Record<ClaimStatus, string>> = defineTexts(statusNames);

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
