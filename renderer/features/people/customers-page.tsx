import { Users } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Customer } from '#shared/people/calls';
import { usePageParam, useTextParam } from '../../app/address';
import { useQuery } from '../../app/query';
import { useRoot } from '../../app/root';
import { common } from '../../i18n/common';
import { formatNumber } from '../../i18n/numbers';
import { formatDateTime } from '../../i18n/times';
import { Badge } from '../../ui/badge';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/empty';
import { Row } from '../../ui/layout';
import { Money } from '../../ui/money';
import { Page } from '../../ui/page';
import { PagedTable } from '../../ui/paged-table';
import { SearchField } from '../../ui/search-field';
import { type Column } from '../../ui/table';
import { ActivationBadge } from '../accounts/activation-badge';
import { t } from './texts';

function claimsPath({ email }: Customer): string {
  return `/desk?${new URLSearchParams({ status: 'all', search: email }).toString()}`;
}

export default observer(function CustomersPage(): ReactNode {
  const baseCurrency = useRoot().catalogue.settings?.office.baseCurrency ?? '';
  const [search, setSearch] = useTextParam('search');
  const [page] = usePageParam();
  const customers = useQuery('office.customers', { query: { page, search } });
  const columns: Column<Customer>[] = [
    {
      title: common.email,
      cell: ({ email, staff }) => (
        <Row>
          {email}
          {staff && <Badge tone="info">{t.roles[staff]}</Badge>}
        </Row>
      ),
    },
    { title: common.status, cell: ({ activated }) => <ActivationBadge activated={activated} /> },
    { title: t.registered, cell: ({ createdAt }) => formatDateTime(createdAt) },
    { title: t.completed, align: 'end', cell: ({ completed }) => formatNumber(completed) },
    {
      title: t.turnover,
      align: 'end',
      cell: ({ turnover }) => <Money amount={turnover} currency={baseCurrency} />,
    },
  ];
  return (
    <Page
      title={t.customers}
      description={t.customersHint}
      actions={<SearchField label={t.search} value={search} onChange={setSearch} autoFocus />}
    >
      <Card>
        <PagedTable
          query={customers}
          empty={<Empty icon={Users} title={t.nobody} />}
          label={t.customers}

          rowKey={({ id }) => id}
          rowLink={claimsPath}
          columns={columns}
        />
      </Card>
    </Page>
  );
});
