import { Users } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Customer } from '#shared/people/calls';
import { usePageParam, useTextParam } from '../../data/address';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { formatNumber } from '../../i18n/numbers';
import { Captioned } from '../../ui/captioned';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/empty';
import { Moment } from '../../ui/moment';
import { Page } from '../../ui/page';
import { PagedTable } from '../../ui/paged-table';
import { SearchField } from '../../ui/search-field';
import { type Column } from '../../ui/table';
import { ActivationBadge } from '../accounts/activation-badge';
import { BaseMoney } from '../catalogue/base-money';
import { t } from './texts';

function claimsPath({ email }: Customer): string {
  return `/desk?${new URLSearchParams({ status: 'all', search: email }).toString()}`;
}

export default observer(function CustomersPage(): ReactNode {
  const [search, setSearch] = useTextParam('search');
  const [page] = usePageParam();
  const customers = useQuery('office.customers', { query: { page, search } });
  const columns: Column<Customer>[] = [
    {
      title: common.email,
      cell: ({ email, staff }) => <Captioned caption={staff && t.roles[staff]}>{email}</Captioned>,
    },
    { title: common.status, cell: ({ activated }) => <ActivationBadge activated={activated} /> },
    { title: t.registered, cell: ({ createdAt }) => <Moment at={createdAt} /> },
    { title: t.completed, align: 'end', cell: ({ completed }) => formatNumber(completed) },
    {
      title: t.turnover,
      align: 'end',
      cell: ({ turnover }) => <BaseMoney amount={turnover} />,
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
