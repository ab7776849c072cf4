import { untracked } from 'mobx';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import { dayIn } from '#shared/desk/days';
import { usePageParam, useTextParam } from '../../data/address';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { useRoot, type Root } from '../../stores/root';
import { Async } from '../../ui/async';
import { Card } from '../../ui/card';
import { DateField } from '../../ui/date-field';
import { Empty } from '../../ui/empty';
import { Grid } from '../../ui/layout';
import { Page } from '../../ui/page';
import { Pager } from '../../ui/pager';
import { SearchField } from '../../ui/search-field';
import { Select } from '../../ui/select';
import { ExportButtons } from '../exports/export-buttons';
import { DeskStore } from './desk-store';
import { DocumentsTable } from './documents-table';
import { t } from './texts';
import { tillOptions } from './till-options';

const PAGE_SIZE = 50;

/**
 * The `day` and `till` that a link names. Otherwise from the day on which the cashier's shift opened, which at night
 * may be yesterday, to the branch's today.
 */
function firstFilter(root: Root): { from: string; to: string; tillId: number | null } {
  const linked = new URLSearchParams(window.location.search);
  const day = /^\d{4}-\d\d-\d\d$/.exec(linked.get('day') ?? '')?.[0];
  if (day) return { from: day, to: day, tillId: Number(linked.get('till')) || null };
  const { shift } = root.store(DeskStore);
  const branch = shift?.branch ?? root.catalogue.branches.find(({ id }) => root.session.reaches(id));
  const today = dayIn(new Date(root.clock.now).toISOString(), branch?.timeZone ?? 'UTC');
  return { from: shift?.day ?? today, to: today, tillId: shift?.till.id ?? null };
}

export default observer(function RegisterPage(): ReactNode {
  const root = useRoot();
  const [filter, setFilter] = useState(() => untracked(() => firstFilter(root)));
  const [page, setPage] = usePageParam();
  const [search, setSearch] = useTextParam('search');
  const query = { ...filter, tillId: filter.tillId ?? undefined, search: search || undefined };
  const complete = Boolean(filter.from && filter.to);
  const register = useQuery(
    'desk.register',
    complete ? { query: { ...query, page, size: PAGE_SIZE } } : null,
    { topics: ['till'] },
  );
  const tills = useQuery('desk.tills', { query: { show: 'all' } }).data ?? [];

  function change(changes: Partial<typeof filter>): void {
    setFilter({ ...filter, ...changes });
    if (page > 1) setPage(1);
  }

  return (
    <Page
      title={t.register}
      actions={<ExportButtons of="desk.exportRegister" query={query} isDisabled={!complete} />}
    >
      <SearchField label={t.searchRegister} autoFocus value={search} onChange={setSearch} />
      <Grid columns={3} align="start">
        <DateField label={t.from} value={filter.from} onChange={(from) => change({ from })} />
        <DateField label={t.to} value={filter.to} onChange={(to) => change({ to })} />
        <Select
          label={t.till}
          options={[{ value: null, label: common.all }, ...tillOptions(root.catalogue, tills)]}
          value={filter.tillId}
          onChange={(tillId) => change({ tillId })}
        />
      </Grid>
      {complete && (
        <Card>
          <Async query={register} empty={<Empty title={search ? t.nothingFits : t.nothingThen} />}>
            {({ count, results }) => (
              <>
                <DocumentsTable label={t.register} documents={results} />
                <Pager count={count} page={page} size={PAGE_SIZE} onChange={setPage} />
              </>
            )}
          </Async>
        </Card>
      )}
    </Page>
  );
});
