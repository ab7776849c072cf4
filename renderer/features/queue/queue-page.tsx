import { SearchX } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useRef, type KeyboardEvent, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import type { QueuedClaim } from '#shared/claims/schemas';
import { claimStatuses } from '#shared/claims/status';
import { useChoiceParam, usePageParam, useTextParam } from '../../data/address';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Switch } from '../../ui/checkbox';
import { claimStatusNames } from '../../ui/claim-status';
import { Empty } from '../../ui/empty';
import { Grid } from '../../ui/layout';
import { Page } from '../../ui/page';
import { PagedTable } from '../../ui/paged-table';
import { SearchField } from '../../ui/search-field';
import { Select } from '../../ui/select';
import type { Column } from '../../ui/table';
import { Text } from '../../ui/text';
import { SumCell } from '../catalogue/sum';
import { QueueBell } from './queue-bell';
import { Age, StatusCell } from './queue-cells';
import { t } from './texts';

const PAGE_SIZE = 50;
const filters = ['open', 'all', ...claimStatuses] as const;

function columns(): Column<QueuedClaim>[] {
  return [
    { title: t.number, cell: ({ number }) => number },
    { title: t.age, cell: (claim) => <Age claim={claim} /> },
    { title: common.status, cell: (claim) => <StatusCell claim={claim} /> },
    {
      title: t.column.gives,
      align: 'end',
      cell: ({ give, from }) => <SumCell amount={give} currency={from} />,
    },
    { title: t.column.gets, align: 'end', cell: ({ get, to }) => <SumCell amount={get} currency={to} /> },
    { title: common.customer, cell: ({ email }) => <Text truncate>{email}</Text> },
  ];
}

export default observer(function QueuePage(): ReactNode {
  const bell = useRoot().store(QueueBell);
  const [status, setStatus] = useChoiceParam('status', filters);
  const [search, setSearch] = useTextParam('search');
  const [page] = usePageParam();
  // The filters are passed to a claim's page, so that its back link restores them.
  const filtersInUse = useLocation().search;
  const queue = useQuery(
    'desk.claims',
    {
      query: {
        status: status === 'all' ? undefined : status,
        search: search.trim() || undefined,
        page,
        size: PAGE_SIZE,
      },
    },
    { topics: ['queue'] },
  );

  const list = useRef<HTMLDivElement>(null);
  const goToFirstRow = (event: KeyboardEvent): void => {
    if (event.key !== 'ArrowDown') return;
    event.preventDefault();
    list.current?.querySelector('a')?.focus();
  };

  const empty =
    status === 'open' && !search ? (
      <Empty title={t.noOpenClaims}>{t.noOpenClaimsHint}</Empty>
    ) : (
      <Empty
        icon={SearchX}
        title={t.nothingFound}
        action={status !== 'all' && <Button onPress={() => setStatus('all')}>{t.searchAll}</Button>}
      />
    );

  return (
    <Page
      title={t.title}
      badge={queue.data && <Text tone="neutral">{t.count(queue.data.count)}</Text>}
      actions={<Switch label={t.sound} value={bell.on} onChange={(on) => bell.turn(on)} />}
    >
      <Grid columns={[3, 1]} gap={1}>
        <SearchField
          label={common.search}
          placeholder={t.searchHint}
          autoFocus
          value={search}
          onChange={setSearch}
          onKeyDown={goToFirstRow}
        />
        <Select
          label={common.status}
          hideLabel
          value={status}
          onChange={setStatus}
          options={[
            { value: 'open', label: t.open },
            { value: 'all', label: t.anyStatus },
            ...claimStatuses.map((value) => ({ value, label: claimStatusNames[value] })),
          ]}
        />
      </Grid>
      <div ref={list}>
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
