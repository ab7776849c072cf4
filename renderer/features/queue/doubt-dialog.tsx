import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Row, Stack } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Notice } from '../../ui/notice';
import type { Finding } from './job';
import { t } from './send-texts';

interface Props {
  /** Why the money may have left. */
  cause: string;
  advice: string;
  /** False if what may have left is not what is about to be sent. */
  recordable?: boolean;
  onFinding: (finding: Finding) => Promise<void> | void;
}

/** Stands before sending what a colleague may have sent already. Neither button has the focus, so Enter answers nothing. */
export const DoubtDialog = observer(function DoubtDialog({
  cause,
  advice,
  recordable = true,
  onFinding,
}: Props): ReactNode {
  return (
    <Dialog title={t.maybeSent} description={cause}>
      <Stack>
        <Notice tone="danger">
          {advice} {!recordable && t.payoutBeforeRefund}
        </Notice>
        <Row justify="end">
          {recordable && <Button onPress={() => onFinding('sent')}>{t.hasLeft}</Button>}
          <Button onPress={() => onFinding('not_sent')}>{t.hasNotLeft}</Button>
        </Row>
      </Stack>
    </Dialog>
  );
});

/** Starts sending a row of a list, at once unless it has been found paid. */
export function askIfFoundPaid(
  { foundPaid }: { foundPaid: boolean },
  start: (finding?: Finding) => Promise<void> | void,
): Promise<void> | void {
  if (!foundPaid) return start();
  function onFinding(finding: Finding): Promise<void> | void {
    // Left open, it would keep the focus from the next dialog.
    modal.closeAll();
    return start(finding);
  }
  modal.open(<DoubtDialog cause={t.foundPaid} advice={t.lookInStatement} onFinding={onFinding} />);
}
