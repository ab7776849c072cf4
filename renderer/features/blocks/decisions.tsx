import { Undo2, UserCheck } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { usePageParam } from '../../data/address';
import { call } from '../../data/client';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { IconButton } from '../../ui/button';
import { Captioned } from '../../ui/captioned';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/empty';
import { Moment } from '../../ui/moment';
import { PagedTable } from '../../ui/paged-table';
import { t } from './texts';

export const Decisions = observer(function Decisions(): ReactNode {
  const [page] = usePageParam();
  const decisions = useQuery('office.matchDecisions', { query: { page } }, { topics: ['verification'] });
  return (
    <Card>
      <PagedTable
        query={decisions}
        empty={<Empty icon={UserCheck} title={t.decisions.none} />}
        label={t.tab.decisions}
        rowKey={({ id }) => id}
        columns={[
          { title: t.decisions.who, cell: ({ seen }) => seen },
          { title: t.listed, cell: ({ listed }) => listed },
          {
            title: t.decisions.decision,
            cell: ({ verdict, by }) => <Captioned caption={by}>{t.decisions.verdict[verdict]}</Captioned>,
          },
          { title: common.date, cell: ({ at }) => <Moment at={at} /> },
          {
            title: common.actions,
            hideTitle: true,
            align: 'end',
            cell: ({ id, seen }) => (
              <IconButton
                icon={Undo2}
                size="small"
                label={t.decisions.forget(seen)}
                onPress={() => call('office.forgetMatchDecision', { params: { id } })}
              />
            ),
          },
        ]}
      />
    </Card>
  );
});
