import Big from 'big.js';
import { Trophy } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Contest } from '#shared/loyalty/contest-calls';
import { useQuery } from '../../data/query';
import { localize } from '../../i18n/language';
import { formatNumber } from '../../i18n/numbers';
import { formatDate, formatDateTime } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { Badge } from '../../ui/badge';
import { LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Emblem } from '../../ui/emblem';
import { Empty } from '../../ui/empty';
import { Grid } from '../../ui/layout';
import { Page } from '../../ui/page';
import { Stat } from '../../ui/stat';
import { Text } from '../../ui/text';
import { useBaseCurrency } from '../catalogue/base-currency';
import { t } from './texts';
import { Winners } from './winners';
import styles from './contest.module.css';

interface Props {
  contest: Contest;
}

const Countdown = observer(function Countdown({ until }: { until: string }): ReactNode {
  const left = Math.max(0, Math.ceil((Date.parse(until) - useRoot().clock.now) / 1000));
  const parts = [
    [Math.floor(left / 86_400), t.contest.days],
    [Math.floor(left / 3600) % 24, t.contest.hours],
    [Math.floor(left / 60) % 60, t.contest.minutes],
    [left % 60, t.contest.seconds],
  ] as const;
  return (
    <div className={styles.countdown} role="timer" aria-label={t.contest.timeLeft}>
      {parts.map(([count, unit]) => (
        <span key={unit}>
          <strong>{String(count).padStart(2, '0')}</strong> {unit}
        </span>
      ))}
    </div>
  );
});

const Prize = observer(function Prize({
  contest,
  myEntries,
}: Props & { myEntries: number | null }): ReactNode {
  return (
    <>
      <Card>
        <div className={styles.hero}>
          <Emblem large>
            <Trophy />
          </Emblem>
          <div>
            <Text tone="neutral">{localize({ ru: contest.title, en: contest.titleEn })}</Text>
            <h2>{localize({ ru: contest.prize, en: contest.prizeEn })}</h2>
          </div>
          {contest.status === 'running' && <Countdown until={contest.endsAt} />}
        </div>
      </Card>
      <Grid>
        <Stat label={t.contest.places}>{contest.places}</Stat>
        <Stat label={t.contest.entries}>{formatNumber(contest.entries)}</Stat>
        {myEntries !== null && <Stat label={t.contest.myEntries}>{formatNumber(myEntries)}</Stat>}
      </Grid>
    </>
  );
});

const HowToEnter = observer(function HowToEnter({ contest: { endsAt, minValue } }: Props): ReactNode {
  const least = useRoot().catalogue.money(minValue, useBaseCurrency());
  return (
    <Card title={t.contest.howTo}>
      <p>
        {t.contest.anyClaim(formatDateTime(endsAt))} {new Big(minValue).gt(0) && t.contest.least(least)}
      </p>
      <Text as="p" tone="neutral">
        {t.contest.fair}
      </Text>
      <LinkButton to="/" variant="primary">
        {t.exchange}
      </LinkButton>
    </Card>
  );
});

function Result({ contest, title }: Props & { title: string }): ReactNode {
  return (
    <Card title={title} description={formatDate(contest.endsAt)}>
      <Winners winners={contest.winners} />
    </Card>
  );
}

export default observer(function ContestPage(): ReactNode {
  const status = useRoot().catalogue.settings?.contest.status ?? 'off';
  const query = useQuery('loyalty.contest', status === 'off' ? null : {}, {
    topics: ['contest', 'settings'],
  });
  const off = (
    <Card>
      <Empty icon={Trophy} title={t.contest.off}>
        {t.contest.offHint}
      </Empty>
    </Card>
  );
  if (status === 'off') return <Page title={t.contest.title}>{off}</Page>;
  return (
    <Page
      title={t.contest.title}
      badge={<Badge tone={status === 'running' ? 'success' : 'neutral'}>{t.contest.status[status]}</Badge>}
    >
      <Async query={query}>
        {({ current, previous, myEntries }) =>
          current ? (
            <>
              <Prize contest={current} myEntries={myEntries} />
              <Grid minRem={24} align="start">
                {current.status === 'running' ? (
                  <HowToEnter contest={current} />
                ) : (
                  <Result contest={current} title={t.contest.winners} />
                )}
                {previous && <Result contest={previous} title={t.contest.lastWinners} />}
              </Grid>
            </>
          ) : (
            off
          )
        }
      </Async>
    </Page>
  );
});
