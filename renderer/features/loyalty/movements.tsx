import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Movement } from '#shared/loyalty/referral-calls';
import { movementStatuses } from '#shared/loyalty/statuses';
import { useChoiceParam, usePageParam } from '../../data/address';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { formatMoment } from '../../i18n/times';
import { Card } from '../../ui/card';
import { PagedTable } from '../../ui/paged-table';
import { Segmented } from '../../ui/segmented';
import { type Column } from '../../ui/table';
import { Money } from '../catalogue/money';
import { t } from './texts';

function columnsFor(rows: Movement[]): Column<Movement>[] {
  const areRewards = rows.some(({ status }) => status === 'refsucc' || status === 'refback');
  return [
    { title: common.date, cell: ({ createdAt }) => formatMoment(createdAt) },
    { title: areRewards ? t.referrals.invitee : t.referrals.payTo, cell: ({ party }) => party },
    ...(rows.some(({ note }) => note) ? [{ title: common.note, cell: ({ note }: Movement) => note }] : []),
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
  const [page] = usePageParam();
  const movements = useQuery('loyalty.movements', { query: { status, page } }, { topics: ['loyalty'] });
  return (
    <Card title={t.referrals.history}>
      <Segmented
        label={common.status}
        options={movementStatuses.map((value) => ({ value, label: t.referrals.status[value] }))}
        value={status}
        onChange={setStatus}
      />
      <PagedTable
        query={movements}
        label={t.referrals.status[status]}
        rowKey={({ id }) => id}
        columns={columnsFor(movements.data?.results ?? [])}
      />
    </Card>
  );
});
