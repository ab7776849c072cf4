import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Movement } from '#shared/loyalty/referral-calls';
import { movementStatuses } from '#shared/loyalty/statuses';
import { useChoiceParam, usePageParam } from '../../app/address';
import { useQuery } from '../../app/query';
import { common } from '../../i18n/common';
import { formatDateTime } from '../../i18n/times';
import { Async } from '../../ui/async';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/empty';
import { Money } from '../../ui/money';
import { Pager } from '../../ui/pager';
import { Segmented } from '../../ui/segmented';
import { Table, type Column } from '../../ui/table';
import { t } from './texts';

function columnsFor(rows: Movement[]): Column<Movement>[] {
  const areRewards = rows.some(({ status }) => status === 'refsucc' || status === 'refback');
  return [
    { title: common.date, cell: ({ createdAt }) => formatDateTime(createdAt) },
    { title: areRewards ? t.referrals.invitee : t.referrals.payTo, cell: ({ party }) => party },
    ...(rows.some(({ note }) => note)
      ? [{ title: t.referrals.note, cell: ({ note }: Movement) => note }]
      : []),
    {
      title: common.amount,
      align: 'end',
      cell: ({ amount, currency, status }) => (
        <Money amount={amount} currency={currency} signed={status === 'refsucc'} />
      ),
    },
  ];
}

export const Movements = observer(function Movements(): ReactNode {
  const [status, setStatus] = useChoiceParam('status', movementStatuses);
  const [page, setPage] = usePageParam();
  const movements = useQuery('loyalty.movements', { query: { status, page } }, { topics: ['loyalty'] });
  return (
    <Card title={t.referrals.history}>
      <Segmented
        label={common.status}
        options={movementStatuses.map((value) => ({ value, label: t.referrals.status[value] }))}
        value={status}
        onChange={setStatus}
      />
      <Async query={movements} empty={<Empty title={t.referrals.nothing} />}>
        {({ count, results }) => (
          <>
            <Table
              label={t.referrals.status[status]}
              rows={results}
              rowKey={({ id }) => id}
              columns={columnsFor(results)}
            />
            <Pager count={count} page={page} onChange={setPage} />
          </>
        )}
      </Async>
    </Card>
  );
});
