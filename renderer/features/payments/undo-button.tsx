import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { PaymentLine } from '#shared/payments/calls';
import { mayUndo } from '#shared/payments/lines';
import { useRoot } from '../../stores/root';
import { askToConfirm } from '../../ui/confirm';
import { Text } from '../../ui/text';
import { HotButton } from '../desk/hot-button';
import { t } from './inbox-texts';
import { meaningOf, signedSum } from './line-words';

export const UndoButton = observer(function UndoButton({
  line,
  onDone,
}: {
  line: PaymentLine;
  onDone: () => void;
}): ReactNode {
  const { session, catalogue } = useRoot();
  if (!mayUndo(session.permissions, line))
    return (
      <Text tone="neutral" size="small">
        {t.managerUndoes}
      </Text>
    );
  const outcome = line.state === 'dropped' ? t.undoDropped : line.booked ? t.undoBooked : t.undoTied;
  const ask = (): void =>
    askToConfirm({
      title: t.undo,
      description: `${signedSum(catalogue, line)} → ${meaningOf(line)}. ${outcome}`,
      submitLabel: t.undo,
      danger: line.booked,
      withReason: true,
      run: (reason, send) =>
        send('desk.undoExplanation', { params: { id: line.id }, body: { reason } }).then(onDone),
    });
  return (
    <HotButton size="small" chord="KeyZ" onPress={ask}>
      {t.undo}
    </HotButton>
  );
});
