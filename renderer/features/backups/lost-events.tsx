import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import { actionNames, type AuditAction } from '#shared/audit/actions';
import { subjectNames } from '#shared/audit/subjects';
import type { LostEvent } from '#shared/backups/restore-calls';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { localize } from '../../i18n/language';
import { Captioned } from '../../ui/captioned';
import { Moment } from '../../ui/moment';
import { PagedTable } from '../../ui/paged-table';
import { Text } from '../../ui/text';
import { t } from './restore-texts';

export function actionOf({ action }: LostEvent): string {
  return action in actionNames ? localize(actionNames[action as AuditAction]) : action;
}

function subjectOf({ subject }: LostEvent): string {
  const [kind = '', key = ''] = subject.split(':');
  return kind in subjectNames
    ? `${localize(subjectNames[kind as keyof typeof subjectNames])} ${key}`
    : subject;
}

export const LostEvents = observer(function LostEvents(): ReactNode {
  const [page, setPage] = useState(1);
  const lost = useQuery('office.lostEvents', { query: { page } });
  return (
    <PagedTable
      query={lost}
      empty={<Text tone="neutral">{t.nothingLost}</Text>}
      paging={[page, setPage]}
      label={t.lost}
      rowKey={({ id }) => id}
      columns={[
        { title: common.date, cell: ({ at }) => <Moment at={at} /> },
        {
          title: t.what,
          cell: (event) => <Captioned caption={subjectOf(event)}>{actionOf(event)}</Captioned>,
        },
        { title: t.particulars, cell: ({ particulars }) => particulars },
        { title: t.who, cell: ({ actor }) => <Text truncate>{actor}</Text> },
      ]}
    />
  );
});
