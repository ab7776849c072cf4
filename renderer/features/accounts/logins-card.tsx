import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { ListedLogin } from '#shared/accounts/calls';
import { usePageParam } from '../../data/address';
import { call } from '../../data/client';
import { useQuery } from '../../data/query';
import { formatMoment } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Row } from '../../ui/layout';
import { PagedTable } from '../../ui/paged-table';
import { type Column } from '../../ui/table';
import { Text } from '../../ui/text';
import { deviceName } from './device-name';
import { t } from './texts';

export const LoginsCard = observer(function LoginsCard(): ReactNode {
  const { session } = useRoot();
  const [page] = usePageParam();
  const logins = useQuery('users.logins', { query: { page } }, { topics: ['access'] });

  const end = async ({ id, current }: ListedLogin): Promise<void> => {
    if (current) return session.logout();
    await call('users.endLogin', { params: { id } }).finally(logins.refresh);
  };
  const columns: Column<ListedLogin>[] = [
    {
      title: t.logins.device,
      cell: ({ device, address, current }) => (
        <>
          <Row>
            <Text strong>{device ? deviceName(device) : t.logins.unknownDevice}</Text>
            {current && <Badge tone="info">{t.logins.current}</Badge>}
          </Row>
          <Text tone="neutral" size="small">
            {address}
          </Text>
        </>
      ),
    },
    { title: t.logins.started, cell: ({ createdAt }) => formatMoment(createdAt) },
    { title: t.logins.renewed, cell: ({ refreshedAt }) => formatMoment(refreshedAt) },
    {
      title: t.logins.end,
      hideTitle: true,
      align: 'end',
      cell: (login) => (
        <Button size="small" onPress={() => end(login)}>
          {t.logins.end}
        </Button>
      ),
    },
  ];
  return (
    <Card title={t.logins.title} description={t.logins.hint}>
      <PagedTable query={logins} label={t.logins.title} rowKey={({ id }) => id} columns={columns} />
    </Card>
  );
});
