import { HandCoins } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Page as Listed } from '#shared/api/fields';
import type { StaffWithdrawal } from '#shared/loyalty/referral-calls';
import { withdrawalStatuses } from '#shared/loyalty/statuses';
import { accountKindOf } from '#shared/requisites/networks';
import { useChoiceParam, usePageParam } from '../../data/address';
import { call } from '../../data/client';
import { useForm } from '../../data/form-state';
import { useQuery, type Query } from '../../data/query';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Captioned } from '../../ui/captioned';
import { Card } from '../../ui/card';
import { askToConfirm } from '../../ui/confirm';
import { Empty } from '../../ui/empty';
import { Facts } from '../../ui/facts';
import { memoLabel } from '../../ui/field-texts';
import { Moment } from '../../ui/moment';
import { Page } from '../../ui/page';
import { PagedTable } from '../../ui/paged-table';
import { Segmented } from '../../ui/segmented';
import { type Column } from '../../ui/table';
import { Text } from '../../ui/text';
import { TextField } from '../../ui/text-field';
import { CopyFact } from '../catalogue/copy-fact';
import { Money } from '../catalogue/money';
import { SumToSend } from '../catalogue/sum';
import { askIfFoundPaid } from '../queue/doubt-dialog';
import { rowStanding, type Finding, type Job } from '../queue/job';
import { openJob, SendDialog } from '../queue/send-dialog';
import { TakenActions } from '../queue/taken';
import { PayerField } from '../reserves/account-field';
import { office } from './office-texts';
import { t } from './texts';

type List = Query<Listed<StaffWithdrawal>>;

interface Props {
  withdrawal: StaffWithdrawal;
}

const PayDialog = observer(function PayDialog({
  withdrawal: { id, amount, currency, account, memo },
  job,
  onRecorded,
}: Props & { job: Job; onRecorded: () => void }): ReactNode {
  const kind = accountKindOf(useRoot().catalogue.currency(currency));
  const form = useForm({
    initial: { reference: '', accountId: null as number | null },
    required: ['reference'],
    submit: ({ reference, accountId }, send) =>
      send('office.payWithdrawal', {
        params: { id },
        body: { reference, accountId: accountId ?? undefined },
      }).then(onRecorded),
  });
  return (
    <SendDialog
      job={job}
      title={office.withdrawals.pay}
      hint={office.withdrawals.payHint}
      submitLabel={office.withdrawals.recordPayment}
      form={form}
      order={
        <>
          <SumToSend label={common.amount} amount={amount} currency={currency} />
          <Facts>
            <CopyFact label={t.referrals.payTo} text={account} currency={currency} />
            <CopyFact label={memoLabel(kind)} text={memo} />
          </Facts>
        </>
      }
    >
      <PayerField currency={currency} sending={amount} {...form.field('accountId')} />
      <TextField
        label={office.withdrawals.reference}
        maxLength={200}
        autoFocus
        {...form.field('reference')}
      />
    </SendDialog>
  );
});

const Decision = observer(function Decision({ withdrawal, list }: Props & { list: List }): ReactNode {
  const { catalogue, session } = useRoot();
  const { id, amount, currency, status, obstacle, note, takenBy } = withdrawal;
  if (status !== 'wdwait') return note;
  const params = { id };
  const release = (): Promise<unknown> => call('office.releaseWithdrawal', { params });
  async function pay(finding?: Finding): Promise<void> {
    await call('office.takeWithdrawal', { params });
    const standing = await rowStanding(
      list,
      id,
      session.user?.id,
      (row) => row.obstacle === 'blocked',
      finding,
    );
    const job = { standing, release };
    openJob(job, (onRecorded) => <PayDialog withdrawal={withdrawal} job={job} onRecorded={onRecorded} />);
  }
  const reject = (): void =>
    askToConfirm({
      title: office.withdrawals.rejectTitle(catalogue.money(amount, currency)),
      description: office.withdrawals.rejectHint,
      submitLabel: office.withdrawals.reject,
      danger: true,
      withReason: true,
      run: (reason, send) => send('office.rejectWithdrawal', { params, body: { reason } }),
    });
  return (
    <TakenActions takenBy={takenBy} release={release}>
      {obstacle === null || (obstacle === 'blocked' && takenBy) ? (
        <Button size="small" onPress={() => askIfFoundPaid(withdrawal, pay)}>
          {office.withdrawals.pay}
        </Button>
      ) : (
        <Badge tone="danger">{office.withdrawals[obstacle]}</Badge>
      )}
      <Button size="small" onPress={reject}>
        {office.withdrawals.reject}
      </Button>
    </TakenActions>
  );
});

function columns(list: List, waiting: boolean): Column<StaffWithdrawal>[] {
  return [
    {
      title: common.customer,
      cell: ({ email, createdAt }) => (
        <Captioned caption={<Moment at={createdAt} />}>
          <Text truncate>{email}</Text>
        </Captioned>
      ),
    },
    { title: t.referrals.payTo, cell: ({ party }) => <Text nowrap>{party}</Text> },
    {
      title: common.amount,
      align: 'end',
      cell: ({ amount, currency }) => <Money amount={amount} currency={currency} />,
    },
    {
      title: waiting ? common.actions : t.referrals.note,
      hideTitle: waiting,
      align: 'end',
      cell: (withdrawal) => <Decision list={list} withdrawal={withdrawal} />,
    },
  ];
}

export default observer(function WithdrawalsPage(): ReactNode {
  const [status, setStatus] = useChoiceParam('status', withdrawalStatuses);
  const [page] = usePageParam();
  const withdrawals = useQuery('office.withdrawals', { query: { status, page } }, { topics: ['loyalty'] });
  return (
    <Page
      title={office.withdrawals.title}
      actions={
        <Segmented
          label={common.status}
          options={withdrawalStatuses.map((value) => ({ value, label: t.referrals.status[value] }))}
          value={status}
          onChange={setStatus}
        />
      }
    >
      <Card>
        <PagedTable
          query={withdrawals}
          empty={<Empty icon={HandCoins} title={office.withdrawals.none} />}
          label={office.withdrawals.title}

          rowKey={({ id }) => id}
          columns={columns(withdrawals, status === 'wdwait')}
        />
      </Card>
    </Page>
  );
});
