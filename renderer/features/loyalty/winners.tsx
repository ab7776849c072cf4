import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Contest } from '#shared/loyalty/contest-calls';
import { common } from '../../i18n/common';
import { Table } from '../../ui/table';
import { Text } from '../../ui/text';
import { t } from './texts';

export const Winners = observer(function Winners({ winners }: Pick<Contest, 'winners'>): ReactNode {
  if (winners.length === 0) return <Text tone="neutral">{t.contest.noWinners}</Text>;
  return (
    <Table
      label={t.contest.winners}
      rows={winners}
      rowKey={({ place }) => place}
      columns={[
        { title: t.contest.place, cell: ({ place }) => place },
        {
          title: t.contest.winner,
          cell: ({ email, claimNumber }) => (claimNumber ? `${email} · ${common.claim(claimNumber)}` : email),
        },
        {
          title: t.contest.ticket,
          align: 'end',
          cell: ({ ticket, tickets }) => t.promocodes.outOf(ticket, tickets),
        },
      ]}
    />
  );
});
