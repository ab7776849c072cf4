import { Ban, CircleCheck } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Page as Listed } from '#shared/api/fields';
import type { RefundRequest } from '#shared/claims/calls';
import type { UnmatchedPayment } from '#shared/claims/schemas';
import { usePageParam } from '../../data/address';
import { call } from '../../data/client';
import { useQuery, type Query } from '../../data/query';
import { common } from '../../i18n/common';
import { Permitted } from '../../stores/permitted';
import { useRoot } from '../../stores/root';
import { Button, IconButton } from '../../ui/button';
import { Captioned } from '../../ui/captioned';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/empty';
import { modal } from '../../ui/modal-store';
import { Moment } from '../../ui/moment';
import { PagedTable } from '../../ui/paged-table';
import { Text } from '../../ui/text';
import { askAboutMatches } from '../blocks/match-dialog';
import { t as blocks } from '../blocks/texts';
import { SumCell } from '../catalogue/sum';
import { askIfFoundPaid } from './doubt-dialog';
import { rowStanding, type Finding } from './job';
import { RefundAccountDialog, RefundDialog } from './refund-dialogs';
import { unlessSecondPerson } from './second-person';
import { openJob } from './send-dialog';
import { TakenActions } from './taken';
import { t } from './texts';
import { askToUndo } from './undo-dialog';
import { AttachDialog } from './unmatched-dialogs';

const Actions = observer(function Actions({
  payment,
  list,
}: {
  payment: UnmatchedPayment;
  list: Query<Listed<UnmatchedPayment>>;
}): ReactNode {
  const onDone = list.refresh;
  const { session, catalogue } = useRoot();
  const { id, amount, currency, takenBy, matches = [] } = payment;
  const params = { id };
  const release = (): Promise<unknown> => call('desk.releaseUnmatched', { params });
  async function take(finding?: Finding, where: RefundRequest = {}): Promise<void> {
    const taken = await unlessSecondPerson(call('desk.takeUnmatched', { params, body: where }), {
      goOn: () => take(finding, where),
      recordSent: ({ account }) =>
        modal.open(
          <RefundDialog
            job={{ standing: () => 'sent' }}
            {...{ amount, currency, account }}
            cameTo={payment.accountId}
            record={(body, send) => send('desk.refundUnmatched', { params, body }).then(onDone)}
          />,
        ),
    });
    if (!taken) return;
    const { refundAccount, refundMemo } = taken;
    const job = {
      standing: await rowStanding(list, id, session.user?.id, (row) => row.stopped, finding),
      release,
    };
    openJob(job, (onRecorded) => (
      <RefundDialog
        job={job}
        amount={amount}
        currency={currency}
        account={refundAccount}
        memo={refundMemo}
        cameTo={payment.accountId}
        record={(body, send) => send('desk.refundUnmatched', { params, body }).then(onRecorded).then(onDone)}
      />
    ));
  }
  const refund = (finding?: Finding): Promise<void> | void =>
    catalogue.currency(currency)?.kind === 'cash'
      ? take(finding)
      : modal.open(
          <RefundAccountDialog
            currency={currency}
            known={{ account: payment.refundAccount, memo: payment.refundMemo }}
            take={(where) => take(finding, where)}
          />,
        );
  const voidPayment = (): void =>
    askToUndo({
      action: 'void-receipt',
      sum: catalogue.money(amount, currency),
      run: (undoing, send) => send('office.voidUnmatched', { params, body: undoing }).then(onDone),
    });
  return (
    <TakenActions takenBy={takenBy} release={release}>
      <Button size="small" onPress={() => modal.open(<AttachDialog payment={payment} onDone={onDone} />)}>
        {t.unmatched.attach}
      </Button>
      {matches.length > 0 && !takenBy ? (
        <Button size="small" variant="danger" onPress={() => void askAboutMatches(matches)}>
          {blocks.match.whyHeld}
        </Button>
      ) : (
        <Button size="small" onPress={() => askIfFoundPaid(payment, refund)}>
          {t.action.refund}
        </Button>
      )}
      {session.may('supervise') && (
        <IconButton size="small" icon={Ban} label={t.action['void-receipt']} onPress={voidPayment} />
      )}
    </TakenActions>
  );
});

/** Money that is in the books, and belongs to no claim. */
export const UnmatchedList = observer(function UnmatchedList(): ReactNode {
  const [page] = usePageParam();
  const payments = useQuery('desk.unmatched', { query: { page } }, { topics: ['queue'] });
  return (
    <Card description={t.unmatched.description} title={t.unmatched.title}>
      <PagedTable
        query={payments}
        empty={<Empty icon={CircleCheck} tone="success" title={t.unmatched.none} />}
        label={t.unmatched.title}

        rowKey={({ id }) => id}
        columns={[
          { title: common.date, cell: ({ arrivedAt }) => <Moment at={arrivedAt} /> },
          {
            title: common.amount,
            align: 'end',
            cell: ({ amount, currency }) => <SumCell amount={amount} currency={currency} />,
          },
          {
            title: t.reference,
            cell: ({ reference, note }) => (
              <Captioned caption={note}>
                <Text mono size="small">
                  {reference}
                </Text>
              </Captioned>
            ),
          },
          {
            title: common.actions,
            hideTitle: true,
            cell: (payment) => (
              <Permitted to="settle-claims">
                <Actions payment={payment} list={payments} />
              </Permitted>
            ),
          },
        ]}
      />
    </Card>
  );
});
