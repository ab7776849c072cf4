import { ShieldCheck } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useChoiceParam, usePageParam } from '../../data/address';
import type { Reply } from '../../data/client';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { Captioned } from '../../ui/captioned';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/empty';
import { Moment } from '../../ui/moment';
import { Page } from '../../ui/page';
import { PagedTable } from '../../ui/paged-table';
import { Segmented } from '../../ui/segmented';
import { type Column } from '../../ui/table';
import { Text } from '../../ui/text';
import { Money } from '../catalogue/money';
import { CheckBadge } from './check-badge';
import { FlagList } from './flag-list';
import { t as gate } from './gate-texts';
import { t } from './texts';

const filters = ['open', 'approved', 'rejected', 'flags'] as const;

function columns(): Column<Reply<'desk.checks'>['results'][number]>[] {
  return [
    { title: t.desk.claim, cell: ({ claim }) => <Text nowrap>{common.claim(claim.number)}</Text> },
    { title: common.status, cell: ({ state }) => <CheckBadge state={state} /> },

    { title: common.email, cell: ({ email }) => <Text truncate>{email}</Text> },
    {
      title: t.desk.gives,
      align: 'end',
      cell: ({ claim, cause }) => (
        <Captioned caption={t.desk.cause[cause]}>
          <Money amount={claim.give} currency={claim.from} />
        </Captioned>
      ),
    },
    { title: common.date, align: 'end', cell: ({ updatedAt }) => <Moment at={updatedAt} /> },
  ];
}

const CheckList = observer(function CheckList({
  state,
}: {
  state: 'open' | 'approved' | 'rejected';
}): ReactNode {
  const [page] = usePageParam();
  const checks = useQuery('desk.checks', { query: { state, page } }, { topics: ['verification', 'queue'] });
  return (
    <Card>
      <PagedTable
        query={checks}
        empty={<Empty icon={ShieldCheck} title={t.desk.none} />}
        label={t.desk.title}
        rowKey={({ claim }) => claim.uuid}
        rowLink={({ claim }) => `/desk/verifications/${claim.uuid}`}
        columns={columns()}
      />
    </Card>
  );
});

export default observer(function ChecksPage(): ReactNode {
  const [state, setState] = useChoiceParam('state', filters);
  const options = filters.map((value) => ({
    value,
    label: value === 'flags' ? gate.flags : t.desk.filter[value],
  }));
  return (
    <Page
      title={t.desk.title}
      actions={<Segmented label={common.status} options={options} value={state} onChange={setState} />}
    >
      {state === 'flags' ? <FlagList /> : <CheckList state={state} />}
    </Page>
  );
});
