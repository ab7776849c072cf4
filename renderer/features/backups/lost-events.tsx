import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import { actionNames, type AuditAction } from '#shared/audit/actions';
import { subjectNames } from '#shared/audit/subjects';
import type { LostEvent } from '#shared/backups/restore-calls';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { localize } from '../../i18n/language';
import { Async } from '../../ui/async';
import { Captioned } from '../../ui/captioned';
import { Moment } from '../../ui/moment';
import { Pager } from '../../ui/pager';
import { Table } from '../../ui/table';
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
    <Async query={lost} empty={<Text tone="neutral">{t.nothingLost}</Text>}>
      {({ count, results }) => (
        <>
          <Table
            label={t.lost}
            rows={results}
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
          <Pager count={count} page={page} onChange={setPage} />
        </>
      )}
    </Async>
  );
});
