import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { AuditEntry } from '#shared/office/audit-calls';
import { usePageParam, useTextParam } from '../../app/address';
import { useQuery } from '../../app/query';
import { common } from '../../i18n/common';
import { defineTexts } from '../../i18n/define-texts';
import { formatDateTime } from '../../i18n/times';
import { Async } from '../../ui/async';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { DateField } from '../../ui/date-field';
import { Dialog } from '../../ui/dialog';
import { Empty } from '../../ui/empty';
import { Fact, Facts } from '../../ui/facts';
import { Grid, Stack } from '../../ui/layout';
import { Page } from '../../ui/page';
import { Pager } from '../../ui/pager';
import { SearchField } from '../../ui/search-field';
import { Select } from '../../ui/select';
import { Table, type Column } from '../../ui/table';
import { Text } from '../../ui/text';
import { modal } from '../modal/modal-store';
import { actionNames } from './action-names';

const t = defineTexts({
  title: { ru: 'Журнал действий', en: 'Audit log' },
  description: {
    ru: 'Кто, что и когда сделал. Записи нельзя изменить или удалить.',
    en: 'Who did what, and when. Entries cannot be changed or removed.',
  },
  search: { ru: 'Кто или что', en: 'Who or what' },
  searchHint: { ru: 'Почта, номер заявки, reserve:BTC', en: 'E-mail, claim number, reserve:BTC' },
  action: { ru: 'Действие', en: 'Action' },
  until: { ru: 'Не позже', en: 'Up to' },
  who: { ru: 'Кто', en: 'Who' },
  nobody: { ru: 'Гость или система', en: 'A guest or the service' },
  details: { ru: 'Подробнее', en: 'Details' },
  none: { ru: 'Таких записей нет', en: 'No entries match' },
  more: {
    ru: 'Есть и более ранние записи: укажите дату.',
    en: 'There are older entries too: name a date to reach them.',
  },
});

const actionName = (action: string): string => actionNames[action] ?? action;

const EntryDialog = observer(function EntryDialog({
  at,
  actor,
  action,
  subject,
  details,
}: AuditEntry): ReactNode {
  return (
    <Dialog
      wide
      title={actionName(action)}
      description={`${formatDateTime(at)} · ${actor ?? t.nobody} · ${subject}`}
    >
      <Facts>
        {Object.entries(details).map(([name, value]) => (
          <Fact key={name} label={name}>
            <Text mono>{typeof value === 'string' ? value : JSON.stringify(value)}</Text>
          </Fact>
        ))}
      </Facts>
    </Dialog>
  );
});

function columns(): Column<AuditEntry>[] {
  return [
    { title: common.date, cell: ({ at }) => <Text nowrap>{formatDateTime(at)}</Text> },
    {
      title: t.action,
      cell: ({ action, subject }) => (
        <Stack gap={0}>
          {actionName(action)}
          <Text tone="neutral" size="small">
            {subject}
          </Text>
        </Stack>
      ),
    },
    {
      title: t.who,
      cell: ({ actor }) => (actor ? <Text truncate>{actor}</Text> : <Text tone="neutral">{t.nobody}</Text>),
    },
    {
      title: t.details,
      hideTitle: true,
      align: 'end',
      cell: (entry) =>
        Object.keys(entry.details).length > 0 && (
          <Button variant="quiet" size="small" onPress={() => modal.open(<EntryDialog {...entry} />)}>
            {t.details}
          </Button>
        ),
    },
  ];
}

export default observer(function AuditPage(): ReactNode {
  const [page, setPage] = usePageParam();
  const [search, setSearch] = useTextParam('search');
  const [action, setAction] = useTextParam('action');
  const [typedDay, setDay] = useTextParam('until');
  const endOfDay = new Date(`${typedDay}T23:59:59.999`);
  const day = /^\d{4}-\d\d-\d\d$/.test(typedDay) && !Number.isNaN(endOfDay.getTime()) ? typedDay : '';
  const entries = useQuery('office.audit', {
    query: { page, search, action, until: day ? endOfDay.toISOString() : undefined },
  });
  const actions = Object.getOwnPropertyNames(actionNames)
    .map((value) => ({ value, label: actionName(value) }))
    .sort((a, b) => a.label.localeCompare(b.label));
  return (
    <Page title={t.title} description={t.description}>
      <Card>
        <Grid columns={[3, 3, 2]} align="start">
          <SearchField
            label={t.search}
            hideLabel={false}
            placeholder={t.searchHint}
            value={search}
            onChange={setSearch}
          />
          <Select
            label={t.action}
            options={[{ value: '', label: common.all }, ...actions]}
            value={action}
            onChange={setAction}
          />
          <DateField label={t.until} value={day} onChange={setDay} />
        </Grid>
        <Async query={entries} empty={<Empty title={t.none} />}>
          {({ count, results, more }) => (
            <>
              <Table label={t.title} rows={results} rowKey={({ id }) => id} columns={columns()} />
              <Pager count={count} page={page} onChange={setPage} />
              {more && <Text tone="neutral">{t.more}</Text>}
            </>
          )}
        </Async>
      </Card>
    </Page>
  );
});
