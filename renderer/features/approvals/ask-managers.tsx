import { when } from 'mobx';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Approvable, ApprovalRequest } from '#shared/desk/approval-calls';
import { call, Failure, onStale } from '../../data/client';
import { Query } from '../../data/query';
import { formatTime } from '../../i18n/times';
import type { Root } from '../../stores/root';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Grow, Row } from '../../ui/layout';
import { useCloseModal } from '../../ui/modal-host';
import { modal } from '../../ui/modal-store';
import { Notice } from '../../ui/notice';
import { Spinner } from '../../ui/spinner';
import { Text } from '../../ui/text';
import { toast } from '../../ui/toast-store';
import { RequestFacts, titleOf } from './request-facts';
import { t } from './texts';

const WaitingDialog = observer(function WaitingDialog({
  request,
  live,
}: {
  request: ApprovalRequest;
  live: Query<ApprovalRequest>;
}): ReactNode {
  const close = useCloseModal();
  return (
    <Dialog title={t.waiting} description={t.waitingHint(formatTime(request.expiresAt))}>
      {live.error && <Notice tone="warning">{live.error.message}</Notice>}
      <Text strong>{titleOf(request.action)}</Text>
      <RequestFacts {...request} />
      <Row>
        <Spinner />
        <Grow />
        <Button onPress={close}>{t.withdraw}</Button>
      </Row>
    </Dialog>
  );
});

function whyNot({ state, manager, answer }: ApprovalRequest): string {
  if (state === 'declined') return `${t.declinedBy(manager ?? '')} ${answer}`.trim();
  return state === 'lapsed' ? t.lapsed : t.withdrawn;
}

/**
 * Asks at the managers' own computers, and shows the wait. Resolves with the approval's id, or rejects with why there
 * is none. Closing the dialog, in whatever way, withdraws the request. A locked kiosk may change nothing, so the answer
 * waits until it is unlocked.
 */
export async function askManagers(root: Root, action: Approvable, note: string): Promise<number> {
  const request = await call('desk.askApproval', { body: { action, note } });
  const params = { id: request.id };
  const live = new Query<ApprovalRequest>();
  const stopWatching = onStale({ topics: ['till'], key: 'approvals' }, live.refresh);
  void live.load(() => call('desk.approvalRequest', { params }));
  modal.open(<WaitingDialog request={request} live={live} />);
  const dialog = modal.stack.at(-1)?.id ?? 0;
  const isClosed = (): boolean => !modal.stack.some(({ id }) => id === dialog);
  const isAnswered = (): boolean => (live.data ?? request).state !== 'waiting';

  await when(() => isClosed() || (isAnswered() && root.state.kioskScreen?.stage !== 'locked'));
  stopWatching();
  const outcome = isClosed() ? request : (live.data ?? request);
  modal.close(dialog);
  if (outcome.approvalId) {
    toast.success(t.approvedBy(outcome.manager ?? ''));
    return outcome.approvalId;
  }
  if (outcome.state === 'waiting') await call('desk.withdrawApprovalRequest', { params });
  throw new Failure({ status: 403, code: 'not_approved', detail: whyNot(outcome) });
}
