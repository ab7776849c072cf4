import { Search, Users } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { CustomerSummary, ListedCustomer } from '#shared/customers/schemas';
import { usePageParam, useTextParam } from '../../data/address';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { Badge } from '../../ui/badge';
import { Captioned } from '../../ui/captioned';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/empty';
import { Row } from '../../ui/layout';
import { Moment } from '../../ui/moment';
import { Page } from '../../ui/page';
import { PagedTable } from '../../ui/paged-table';
import { SearchField } from '../../ui/search-field';
import { Table, type Column } from '../../ui/table';
import { BaseMoney } from '../catalogue/base-money';
import { DiscountBadge, StandingBadge } from './badges';
import { captionOf, recordPath, titleOf } from './naming';
import { usePassports } from './passports';
import { t } from './texts';

function summaryColumns(): Column<CustomerSummary & { shares?: boolean }>[] {
  return [
    { title: common.customer, cell: (row) => <Captioned caption={captionOf(row)}>{titleOf(row)}</Captioned> },
    {
      title: common.status,
      cell: ({ standing, discount, shares }) => (
        <Row gap={0.5}>
          <StandingBadge standing={standing} />
          <DiscountBadge discount={discount} />
          {shares && <Badge tone="warning">{t.shares}</Badge>}
        </Row>
      ),
    },
    { title: t.lastSeen, cell: ({ seenAt }) => <Moment at={seenAt} /> },
  ];
}

const Nobody = observer(function Nobody(): ReactNode {
  return (
    <Empty icon={Users} title={t.nobody}>
      {t.searchHint}
    </Empty>
  );
});

const Everyone = observer(function Everyone({ search }: { search: string }): ReactNode {
  const [page] = usePageParam();
  const customers = useQuery('office.customerRecords', { query: { page, search } }, { topics: ['loyalty'] });
  const turnover: Column<ListedCustomer> = {
    title: t.turnover,
    align: 'end',
    cell: (row) => (
      <Captioned caption={t.exchanges(row.exchanges)}>
        <BaseMoney amount={row.turnover} />
      </Captioned>
    ),
  };
  return (
    <PagedTable
      query={customers}
      empty={<Nobody />}
      label={t.customers}
      rowKey={({ id }) => id}
      rowLink={recordPath}
      columns={[...summaryColumns(), turnover]}
    />
  );
});

/** A cashier looks people up, and has no list of them. */
const Found = observer(function Found({ search }: { search: string }): ReactNode {
  const found = useQuery('desk.findCustomers', search ? { query: { search } } : null);
  if (!search) {
    return (
      <Empty icon={Search} title={t.whom}>
        {t.searchHint}
      </Empty>
    );
  }
  return (
    <Async query={found} empty={<Nobody />}>
      {(rows) => (
        <Table
          label={t.customers}
          rows={rows}
          rowKey={({ id }) => id}
          rowLink={recordPath}
          columns={summaryColumns()}
        />
      )}
    </Async>
  );
});

export default observer(function CustomersPage(): ReactNode {
  const [search, setSearch] = useTextParam('search');
  const List = useRoot().session.may('read-customers') ? Everyone : Found;
  usePassports(({ document }) => setSearch(document));
  return (
    <Page title={t.customers} description={t.customersHint}>
      <SearchField label={t.search} value={search} onChange={setSearch} autoFocus />
      <Card>
        <List search={search.trim()} />
      </Card>
    </Page>
  );
});
