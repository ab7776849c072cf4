import { Store } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { OwnCheck } from '#shared/verification/calls';
import { useRoot } from '../../stores/root';
import { Notice } from '../../ui/notice';
import { CheckAhead } from './check-warning';
import { t } from './texts';

/** Where a check stands, for the claim's owner. A kiosk has no files to send, so it points to the desk. */
export const CheckStatus = observer(function CheckStatus({
  check: { state, note, claim },
}: {
  check: OwnCheck;
}): ReactNode {
  const { kiosk } = useRoot().state;
  switch (state) {
    case 'not_needed':
      return <Notice tone="neutral" title={t.notNeeded} />;
    case 'expected':
      return <CheckAhead />;
    case 'awaiting':
      if (kiosk) {
        return (
          <Notice tone="warning" icon={Store} title={t.atDesk}>
            {t.atDeskHint(claim.number)} {note}
          </Notice>
        );
      }
      return (
        <Notice tone={note ? 'warning' : 'info'} title={note ? t.askedAgain : t.state.awaiting}>
          {note ?? t.whatToSend}
        </Notice>
      );
    case 'submitted':
      return <Notice title={t.state.submitted}>{!kiosk && t.underReview}</Notice>;
    case 'approved':
      return (
        <Notice tone="success" title={t.state.approved}>
          {t.approvedHint}
        </Notice>
      );
    default:
      return (
        <Notice tone="danger" title={t.state.rejected}>
          <p>{note}</p>
          <p>{t.rejectedHint}</p>
        </Notice>
      );
  }
});
