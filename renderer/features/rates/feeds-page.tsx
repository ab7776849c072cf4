import { Pencil, Plus, RefreshCw, Rss, Trash2 } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Feed } from '#shared/rates/feed-calls';
import { call } from '../../data/client';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { formatDateTime, formatDuration } from '../../i18n/times';
import { Async } from '../../ui/async';
import { Button, IconButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Switch } from '../../ui/checkbox';
import { askToConfirm } from '../../ui/confirm';
import { Empty } from '../../ui/empty';
import { Fact, Facts } from '../../ui/facts';
import { Grid, Grow, Row } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { toast } from '../../ui/toast-store';
import { FeedDialog } from './feed-dialog';
import { FeedHealth, feedTitle } from './feed-health';
import { FeedRatesDialog } from './feed-rates-dialog';
import { PausedNotice } from './paused-notice';
import { t } from './texts';

const FeedCard = observer(function FeedCard({ feed }: { feed: Feed }): ReactNode {
  const { id, kind, url, pollSeconds, staleSeconds, fetchedAt, nextPollAt } = feed;
  const params = { id };
  const turn = (enabled: boolean): void => {
    call('office.setFeed', {
      params,
      body: { kind, url, pollSeconds, staleSeconds, enabled, shown: feed },
    }).catch(toast.failure);
  };
  const refresh = async (): Promise<void> =>
    toast.success(t.refreshed((await call('office.refreshFeed', { params })).rates.length));
  const remove = (): void =>
    askToConfirm({
      title: t.removeFeed(id),
      submitLabel: common.remove,
      danger: true,
      run: () => call('office.removeFeed', { params }),
    });

  return (
    <Card
      title={feedTitle(feed)}
      description={new URL(url).host}
      actions={
        <>
          <FeedHealth feed={feed} />
          <Switch label={`${t.polled}: ${feedTitle(feed)}`} hideLabel value={feed.enabled} onChange={turn} />
        </>
      }
    >
      {feed.error && <Notice tone="warning">{feed.error}</Notice>}
      <Facts>
        <Fact label={t.lastAnswer}>{fetchedAt ? formatDateTime(fetchedAt) : '—'}</Fact>
        <Fact label={t.nextPoll}>{nextPollAt ? formatDateTime(nextPollAt) : '—'}</Fact>
        <Fact label={t.staleAfter}>{formatDuration(staleSeconds * 1000)}</Fact>
      </Facts>
      <Row gap={0.5}>
        <Button size="small" icon={RefreshCw} onPress={refresh}>
          {t.refresh}
        </Button>
        {fetchedAt && (
          <Button size="small" variant="quiet" onPress={() => modal.open(<FeedRatesDialog id={id} />)}>
            {t.feedRates}
          </Button>
        )}
        <Grow />
        <IconButton
          size="small"
          icon={Pencil}
          label={common.edit}
          onPress={() => modal.open(<FeedDialog feed={feed} />)}
        />
        <IconButton size="small" icon={Trash2} label={common.remove} onPress={remove} />
      </Row>
    </Card>
  );
});

export default observer(function FeedsPage(): ReactNode {
  const feeds = useQuery('office.feeds', {}, { topics: ['feeds'] });
  const add = (): void => modal.open(<FeedDialog taken={feeds.data?.map(({ id }) => id)} />);
  return (
    <Page
      width="form"
      title={t.feeds}
      actions={
        <Button variant="primary" icon={Plus} isDisabled={!feeds.data} onPress={add}>
          {t.newFeed}
        </Button>
      }
    >
      <PausedNotice />
      <Async
        query={feeds}
        empty={
          <Card>
            <Empty icon={Rss} title={t.noFeeds}>
              {t.noFeedsHint}
            </Empty>
          </Card>
        }
      >
        {(list) => (
          <Grid columns={2}>
            {list.map((feed) => (
              <FeedCard key={feed.id} feed={feed} />
            ))}
          </Grid>
        )}
      </Async>
    </Page>
  );
});
