import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { PastExchange } from '#shared/customers/schemas';
import { usePageParam } from '../../data/address';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { Badge } from '../../ui/badge';
import { Card } from '../../ui/card';
import { ClaimStatusBadge } from '../../ui/claim-status';
import { Empty } from '../../ui/empty';
import { Moment } from '../../ui/moment';
import { PagedTable } from '../../ui/paged-table';
import { Money } from '../catalogue/money';
import { t } from './texts';

function pathOf(exchange: PastExchange): string {
  if (exchange.kind === 'claim') return `/desk/claims/${exchange.uuid}`;
  const { day, tillId, number } = exchange;
  return `/desk/register?${new URLSearchParams({ day, till: String(tillId), search: `#${number}` }).toString()}`;
}

function statusOf(exchange: PastExchange): ReactNode {
  if (exchange.kind === 'claim') return <ClaimStatusBadge status={exchange.status} />;
  return exchange.reversed ? (
    <Badge tone="danger">{t.reversed}</Badge>
  ) : (
    <Badge tone="success">{t.booked}</Badge>
  );
}

export const HistoryCard = observer(function HistoryCard({ id }: { id: number }): ReactNode {
  const [page] = usePageParam();
  const history = useQuery(
    'desk.customerHistory',
    { params: { id }, query: { page } },
    { topics: ['loyalty', 'queue', 'till'] },
  );
  return (
    <Card title={t.history}>
      <PagedTable
        query={history}
        empty={<Empty title={t.noHistory} />}
        label={t.history}
        rowKey={pathOf}
        rowLink={pathOf}
        columns={[
          {
            title: t.exchange,
            cell: ({ kind, number }) => (kind === 'claim' ? common.claim : t.receipt)(number),
          },
          { title: common.date, cell: ({ at }) => <Moment at={at} /> },
          { title: t.gave, align: 'end', cell: ({ give, from }) => <Money amount={give} currency={from} /> },
          { title: t.got, align: 'end', cell: ({ get, to }) => <Money amount={get} currency={to} /> },
          { title: common.status, cell: statusOf },
        ]}
      />
    </Card>
  );
});
