import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { LeftBy } from '#shared/claims/left-by';
import { formatDateTime } from '../../i18n/times';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Row, Stack } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { t } from './send-texts';

export type Finding = 'sent' | 'not_sent';

interface Props {
  left: LeftBy;
  /** A refund is about to be made. */
  refunding: boolean;
  onFinding: (finding: Finding) => Promise<void>;
}

/** Stands before sending what a colleague may have sent already. Neither button has the focus, so Enter answers nothing. */
export const DoubtDialog = observer(function DoubtDialog({ left, refunding, onFinding }: Props): ReactNode {
  const recordable = refunding === left.refunding;
  return (
    <Dialog title={t.maybeSent} description={t.leftBy(left.email, formatDateTime(left.since))}>
      <Stack>
        <Notice tone="danger">
          {t.lookFirst} {!recordable && t.payoutBeforeRefund}
        </Notice>
        <Row justify="end">
          {recordable && <Button onPress={() => onFinding('sent')}>{t.hasLeft}</Button>}
          <Button onPress={() => onFinding('not_sent')}>{t.hasNotLeft}</Button>
        </Row>
      </Stack>
    </Dialog>
  );
});
