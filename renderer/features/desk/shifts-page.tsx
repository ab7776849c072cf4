import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { usePageParam } from '../../data/address';
import { useQuery } from '../../data/query';
import { Badge } from '../../ui/badge';
import { Captioned } from '../../ui/captioned';
import { Card } from '../../ui/card';
import { Row } from '../../ui/layout';
import { Moment } from '../../ui/moment';
import { Page } from '../../ui/page';
import { PagedTable } from '../../ui/paged-table';
import { Text } from '../../ui/text';
import { Difference } from './count-table';
import { words } from './slip-texts';
import { t } from './texts';

export default observer(function ShiftsPage(): ReactNode {
  const [page] = usePageParam();
  const shifts = useQuery('desk.shifts', { query: { page } }, { topics: ['till'] });
  return (
    <Page title={t.shifts}>
      <Card>
        <PagedTable
          query={shifts}
          label={t.shifts}

          rowKey={({ id }) => id}
          rowLink={({ id }) => `/desk/shifts/${id}`}
          columns={[
            { title: t.shift, cell: ({ id }) => id },
            {
              title: t.till,
              cell: ({ till, branch }) => <Captioned caption={branch.name}>{till.name}</Captioned>,
            },
            { title: words.cashier, cell: ({ cashier }) => <Text truncate>{cashier.email}</Text> },
            {
              title: words.opened,
              cell: ({ openedAt, branch }) => <Moment at={openedAt} timeZone={branch.timeZone} />,
            },
            {
              title: words.closed,
              cell: ({ closedAt, branch }) =>
                closedAt ? (
                  <Moment at={closedAt} timeZone={branch.timeZone} />
                ) : (
                  <Badge tone="success">{t.stillOpen}</Badge>
                ),
            },
            {
              title: words.difference,
              align: 'end',
              cell: ({ differences, closedAt }) => (
                <Row justify="end">
                  {closedAt && differences.length === 0 && <Text tone="neutral">{t.noDifference}</Text>}
                  {differences.map((line) => (
                    <Difference key={line.currency} {...line} />
                  ))}
                </Row>
              ),
            },
          ]}
        />
      </Card>
    </Page>
  );
});
