import { getLocalTimeZone, parseDate } from '@internationalized/date';
import { ChevronRight, History } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { AuditEntry } from '#shared/audit/calls';
import { usePageParam, useTextParam } from '../../data/address';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { formatDateTime, shownZone } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { Button, IconButton } from '../../ui/button';
import { Captioned } from '../../ui/captioned';
import { Card } from '../../ui/card';
import { DateField } from '../../ui/date-field';
import { Dialog } from '../../ui/dialog';
import { Empty } from '../../ui/empty';
import { Fact, Facts } from '../../ui/facts';
import { Grid, Row, Stack } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Moment } from '../../ui/moment';
import { Page } from '../../ui/page';
import { PagedTable } from '../../ui/paged-table';
import { SearchField } from '../../ui/search-field';
import { Select } from '../../ui/select';
import type { Column } from '../../ui/table';
import { Text } from '../../ui/text';
import { changesIn, detailsOf, subjectOf } from './audit-details';
import { actionNames, t } from './texts';

const actionName = (action: string): string => actionNames[action] ?? action;

interface EntryProps {
  entry: AuditEntry;
  onSearch: (subject: string) => void;
}

const EntryDialog = observer(function EntryDialog({ entry, onSearch }: EntryProps): ReactNode {
  const { catalogue } = useRoot();
  return (
    <Dialog title={actionName(entry.action)} description={subjectOf(catalogue, entry)}>
      <Facts>
        <Fact label={common.date}>{formatDateTime(entry.at)}</Fact>
        <Fact label={t.who}>{entry.actor ?? t.nobody}</Fact>
        {detailsOf(catalogue, entry).map(({ key, label, lines, formerly }) => (
          <Fact key={key} label={label}>
            <Stack gap={0}>
              {lines.map((line, index) => (
                <span key={index}>{line}</span>
              ))}
              {formerly && (
                <Text tone="neutral" size="small">
                  {t.formerly(formerly.join('; '))}
                </Text>
              )}
            </Stack>
          </Fact>
        ))}
      </Facts>
      <Row justify="end">
        <Button icon={History} onPress={() => onSearch(entry.subject)}>
          {t.allAbout}
        </Button>
      </Row>
    </Dialog>
  );
});

/** Enough to follow the log without opening each entry. */
const GIST = new Set(['amount', 'give', 'get', 'paid', 'got', 'rate', 'name', 'email', 'code']);

const ActionCell = observer(function ActionCell({ entry }: { entry: AuditEntry }): ReactNode {
  const { catalogue } = useRoot();
  const details = detailsOf(catalogue, entry);
  const changes = changesIn(details);
  const gist =
    changes.length > 0 ? changes : details.flatMap(({ key, lines }) => (GIST.has(key) ? lines : []));
  return (
    <Captioned caption={[subjectOf(catalogue, entry), ...gist].join(' · ')}>
      {actionName(entry.action)}
    </Captioned>
  );
});

function columns(onSearch: EntryProps['onSearch']): Column<AuditEntry>[] {
  return [
    { title: common.date, cell: ({ at }) => <Moment at={at} /> },
    { title: t.action, cell: (entry) => <ActionCell entry={entry} /> },
    {
      title: t.who,
      cell: ({ actor }) => (actor ? <Text truncate>{actor}</Text> : <Text tone="neutral">{t.nobody}</Text>),
    },
    {
      title: t.details,
      hideTitle: true,
      align: 'end',
      cell: (entry) => (
        <IconButton
          icon={ChevronRight}
          label={t.details}
          size="small"
          onPress={() => modal.open(<EntryDialog entry={entry} onSearch={onSearch} />)}
        />
      ),
    },
  ];
}

/** The last instant of a day on the office's calendar, or undefined for text that is no day. */
function endOf(day: string): string | undefined {
  try {
    const next = parseDate(day)
      .add({ days: 1 })
      .toDate(shownZone() ?? getLocalTimeZone());
    return new Date(next.getTime() - 1).toISOString();
  } catch {
    return undefined;
  }
}

export default observer(function AuditPage(): ReactNode {
  const [page] = usePageParam();
  const [search, setSearch] = useTextParam('search');
  const [action, setAction] = useTextParam('action');
  const [day, setDay] = useTextParam('until');
  const until = endOf(day);
  const entries = useQuery('office.audit', { query: { page, search, action, until } });
  const showAllAbout = (subject: string): void => {
    setAction('');
    setSearch(subject);
  };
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
          <DateField label={t.until} value={until ? day : ''} onChange={setDay} />
        </Grid>
        <PagedTable
          query={entries}
          empty={<Empty title={t.none} />}
          label={t.title}
          rowKey={({ id }) => id}
          columns={columns(showAllAbout)}
        />
        {entries.data?.more && <Text tone="neutral">{t.more}</Text>}
      </Card>
    </Page>
  );
});
