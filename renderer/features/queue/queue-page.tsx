import { SearchX } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useRef, type KeyboardEvent, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import type { QueueRow } from '#shared/claims/queue-calls';
import { usePageParam, useTextParam } from '../../data/address';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { Permitted } from '../../stores/permitted';
import { useRoot } from '../../stores/root';
import { Button, LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Switch } from '../../ui/checkbox';
import { Empty } from '../../ui/empty';
import { Row } from '../../ui/layout';
import { Page } from '../../ui/page';
import { PagedTable } from '../../ui/paged-table';
import { SearchField } from '../../ui/search-field';
import type { Column } from '../../ui/table';
import { Text } from '../../ui/text';
import { ExportButtons } from '../exports/export-buttons';
import { QueueBell } from './queue-bell';
import { Age, CustomerCell, LegCell, StatusCell } from './queue-cells';
import { filtersIn, QueueFilters } from './queue-filters';
import { t as queueTexts } from './queue-texts';
import { t } from './texts';
import styles from './queue.module.css';

const PAGE_SIZE = 50;

function columns(): Column<QueueRow>[] {
  return [
    { title: t.number, cell: ({ number }) => number },
    { title: t.age, cell: (claim) => <Age claim={claim} /> },
    { title: common.status, cell: (claim) => <StatusCell claim={claim} /> },
    {
      title: t.column.gives,
      align: 'end',
      cell: ({ give, from, depositAccount, branchId }) => (
        <LegCell amount={give} currency={from} account={depositAccount} branchId={branchId} />
      ),
    },
    {
      title: t.column.gets,
      align: 'end',
      cell: ({ get, to, payoutAccount, branchId }) => (
        <LegCell amount={get} currency={to} account={payoutAccount} branchId={branchId} />
      ),
    },
    { title: common.customer, cell: (claim) => <CustomerCell claim={claim} /> },
  ];
}

export default observer(function QueuePage(): ReactNode {
  const bell = useRoot().store(QueueBell);
  const [, setStatus] = useTextParam('status');
  const [search, setSearch] = useTextParam('search');
  const [page] = usePageParam();
  // The filters are passed to a claim's page, so that its back link restores them.
  const filtersInUse = useLocation().search;
  const filters = filtersIn(filtersInUse);
  const queue = useQuery(
    'desk.claims',
    { query: { ...filters, page, size: PAGE_SIZE } },
    { topics: ['queue'] },
  );
  const narrowed = Boolean(filters.direction ?? filters.branchId ?? filters.day);

  const list = useRef<HTMLDivElement>(null);
  const goToFirstRow = (event: KeyboardEvent): void => {
    if (event.key !== 'ArrowDown') return;
    event.preventDefault();
    list.current?.querySelector('a')?.focus();
  };

  const empty =
    filters.status === 'open' && !search && !narrowed ? (
      <Empty title={t.noOpenClaims}>{t.noOpenClaimsHint}</Empty>
    ) : (
      <Empty
        icon={SearchX}
        title={t.nothingFound}
        action={
          <Row>
            {filters.status && <Button onPress={() => setStatus('all')}>{t.searchAll}</Button>}
            {narrowed && <LinkButton to="/desk">{queueTexts.clear}</LinkButton>}
          </Row>
        }
      />
    );

  return (
    <Page
      title={t.title}
      badge={queue.data && <Text tone="neutral">{t.count(queue.data.count)}</Text>}
      actions={
        <>
          <Permitted to="settle-claims">
            <Switch label={t.sound} value={bell.on} onChange={(on) => bell.turn(on)} />
          </Permitted>
          <ExportButtons of="office.exportClaims" query={filters} />
          <Permitted to="settle-claims">
            <LinkButton to="/desk/payment-orders">{t.orders}</LinkButton>
          </Permitted>
        </>
      }
    >
      <QueueFilters>
        <SearchField
          label={common.search}
          placeholder={queueTexts.searchHint}
          autoFocus
          value={search}
          onChange={setSearch}
          onKeyDown={goToFirstRow}
        />
      </QueueFilters>
      <div ref={list} className={styles.list}>
        <Card>
          <PagedTable
            query={queue}
            size={PAGE_SIZE}
            empty={empty}
            label={t.title}
            rowKey={({ uuid }) => uuid}
            rowLink={({ uuid }) => `/desk/claims/${uuid}${filtersInUse}`}
            columns={columns()}
          />
        </Card>
      </div>
    </Page>
  );
});
