import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useQuery } from '../../app/query';
import { common } from '../../i18n/common';
import { formatDateTime } from '../../i18n/times';
import { Async } from '../../ui/async';
import { LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Stack } from '../../ui/layout';
import { Table } from '../../ui/table';
import { Text } from '../../ui/text';
import { FeedHealth } from '../rates/feed-health';
import { t } from './overview-texts';

export const FeedsCard = observer(function FeedsCard(): ReactNode {
  const feeds = useQuery('office.feeds', {}, { topics: ['feeds'] });
  return (
    <Card
      title={t.feeds}
      actions={
        <LinkButton to="/office/feeds" size="small">
          {t.manage}
        </LinkButton>
      }
    >
      <Async query={feeds} empty={<Text tone="neutral">{t.noFeeds}</Text>}>
        {(rows) => (
          <Table
            label={t.feeds}
            rows={rows}
            rowKey={({ id }) => id}
            columns={[
              {
                title: t.feed,
                cell: ({ id, fetchedAt, error }) => (
                  <Stack gap={0}>
                    {id}
                    <Text tone="neutral" size="small">
                      {error ?? (fetchedAt ? formatDateTime(fetchedAt) : t.notRead)}
                    </Text>
                  </Stack>
                ),
              },
              { title: common.status, align: 'end', cell: (feed) => <FeedHealth feed={feed} /> },
            ]}
          />
        )}
      </Async>
    </Card>
  );
});
