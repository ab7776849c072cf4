import { BellRing } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { ApprovalRequest } from '#shared/desk/approval-calls';
import { call } from '../../data/client';
import { useQuery, type Query } from '../../data/query';
import { Button } from '../../ui/button';
import { chime } from '../../ui/chime';
import { Dialog } from '../../ui/dialog';
import { Row } from '../../ui/layout';
import { useCloseModal } from '../../ui/modal-host';
import { modal } from '../../ui/modal-store';
import { Notice } from '../../ui/notice';
import { TextField } from '../../ui/text-field';
import { RequestFacts, titleOf } from './request-facts';
import { t } from './texts';

/** It is no form, so that Enter cannot approve what has not been read. */
const DecisionDialog = observer(function DecisionDialog({
  request,
  waiting,
}: {
  request: ApprovalRequest;
  waiting: Query<ApprovalRequest[]>;
}): ReactNode {
  const close = useCloseModal();
  const [answer, setAnswer] = useState('');
  const isOver = !waiting.data?.some(({ id }) => id === request.id);
  async function decide(approved: boolean): Promise<void> {
    await call('office.decideApprovalRequest', { params: { id: request.id }, body: { approved, answer } });
    close();
  }
  return (
    <Dialog title={titleOf(request.action)} description={t.asks(request.cashier)}>
      {isOver && <Notice tone="warning">{t.over}</Notice>}
      {!isOver && request.action.kind === 'sending' && <Notice>{t.checkFirst}</Notice>}
      <RequestFacts {...request} />
      <TextField label={t.answer} maxLength={500} value={answer} onChange={setAnswer} />
      <Row justify="end">
        <Button isDisabled={isOver} onPress={() => decide(false)}>
          {t.decline}
        </Button>
        <Button variant="primary" isDisabled={isOver} onPress={() => decide(true)}>
          {t.approve}
        </Button>
      </Row>
    </Dialog>
  );
});

/** Stands above every page of a manager's while a colleague waits for an approval, and rings for each new request. */
export default observer(function WaitingRequests(): ReactNode {
  const waiting = useQuery('office.approvalRequests', {}, { topics: ['till'], key: 'approvals' });
  const newest = waiting.data?.at(-1)?.id;
  const rungFor = useRef(0);
  useEffect(() => {
    if (!newest || newest <= rungFor.current) return;
    rungFor.current = newest;
    chime();
  }, [newest]);
  return waiting.data?.map((request) => (
    <Notice
      key={request.id}
      tone="warning"
      icon={BellRing}
      title={titleOf(request.action)}
      action={
        <Button
          size="small"
          variant="primary"
          onPress={() => modal.open(<DecisionDialog request={request} waiting={waiting} />)}
        >
          {t.review}
        </Button>
      }
    >
      {t.asks(request.cashier)}
    </Notice>
  ));
});
