import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { usePageParam } from '../../app/address';
import { useQuery } from '../../app/query';
import { formatDateTime } from '../../i18n/times';
import { Badge } from '../../ui/badge';
import { Card } from '../../ui/card';
import { Row } from '../../ui/layout';
import { Page } from '../../ui/page';
import { PagedTable } from '../../ui/paged-table';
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
            { title: t.till, cell: ({ till, branch }) => `${till.name}, ${branch.name}` },
            { title: words.cashier, cell: ({ cashier }) => cashier.email },
            {
              title: words.opened,
              cell: ({ openedAt, branch }) => formatDateTime(openedAt, branch.timeZone),
            },
            {
              title: words.closed,
              cell: ({ closedAt, branch }) =>
                closedAt ? (
                  formatDateTime(closedAt, branch.timeZone)
                ) : (
                  <Badge tone="success">{t.stillOpen}</Badge>
                ),
            },
            {
              title: words.difference,
              align: 'end',
              cell: ({ differences }) => (
                <Row justify="end">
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
