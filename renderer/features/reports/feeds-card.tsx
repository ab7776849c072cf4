import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { formatDateTime } from '../../i18n/times';
import { Async } from '../../ui/async';
import { LinkButton } from '../../ui/button';
import { Captioned } from '../../ui/captioned';
import { Card } from '../../ui/card';
import { Table } from '../../ui/table';
import { FeedHealth, feedTitle } from '../rates/feed-health';
import { t } from './texts';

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
      <Async query={feeds}>
        {(rows) => (
          <Table
            label={t.feeds}
            rows={rows}
            rowKey={({ id }) => id}
            columns={[
              {
                title: t.feed,
                cell: (feed) => (
                  <Captioned
                    caption={feed.error ?? (feed.fetchedAt ? formatDateTime(feed.fetchedAt) : t.notRead)}
                  >
                    {feedTitle(feed)}
                  </Captioned>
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
