import { Plus, Trophy } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Contest } from '#shared/loyalty/contest-calls';
import { usePageParam } from '../../data/address';
import { call } from '../../data/client';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { localize } from '../../i18n/language';
import { formatNumber } from '../../i18n/numbers';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { askToConfirm } from '../../ui/confirm';
import { Empty } from '../../ui/empty';
import { Fact, Facts } from '../../ui/facts';
import { Grid, Row } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Page } from '../../ui/page';
import { Pager } from '../../ui/pager';
import { useBaseCurrency } from '../catalogue/base-currency';
import { Money } from '../catalogue/money';
import { ContestDialog } from './contest-dialog';
import { office } from './office-texts';
import { datesOf } from './promocode-facts';
import { t } from './texts';
import { Winners } from './winners';

function askToDraw({ id }: Contest): void {
  askToConfirm({
    title: `${office.contests.draw}?`,
    description: office.contests.drawHint,
    submitLabel: office.contests.draw,
    danger: true,
    run: () => call('office.drawContest', { params: { id } }),
  });
}

function askToClose({ id, status }: Contest): void {
  askToConfirm({
    title: `${office.contests.close}?`,
    description: status === 'running' ? office.contests.closeRunning : office.contests.closeFinished,
    submitLabel: office.contests.close,
    danger: true,
    run: () => call('office.closeContest', { params: { id } }),
  });
}

const ContestCard = observer(function ContestCard({ contest }: { contest: Contest }): ReactNode {
  const base = useBaseCurrency();
  const running = contest.status === 'running';
  return (
    <Card
      title={localize({ ru: contest.title, en: contest.titleEn })}
      description={datesOf(contest)}
      actions={<Badge tone={running ? 'success' : 'neutral'}>{t.contest.status[contest.status]}</Badge>}
    >
      <Facts>
        <Fact label={t.contest.prize}>{localize({ ru: contest.prize, en: contest.prizeEn })}</Fact>
        <Fact label={t.contest.places}>{contest.places}</Fact>
        <Fact label={office.contests.minValue}>
          <Money amount={contest.minValue} currency={base} />
        </Fact>
        <Fact label={t.contest.entries}>{formatNumber(contest.entries)}</Fact>
      </Facts>
      {contest.drawnAt && <Winners winners={contest.winners} />}
      {contest.status !== 'off' && (
        <Row>
          {running && (
            <Button onPress={() => modal.open(<ContestDialog contest={contest} />)}>{common.edit}</Button>
          )}
          {running && <Button onPress={() => askToDraw(contest)}>{office.contests.draw}</Button>}
          <Button variant="quiet" onPress={() => askToClose(contest)}>
            {office.contests.close}
          </Button>
        </Row>
      )}
    </Card>
  );
});

export default observer(function ContestsPage(): ReactNode {
  const running = useRoot().catalogue.settings?.contest.status === 'running';
  const [page, setPage] = usePageParam();
  const contests = useQuery('office.contests', { query: { page } }, { topics: ['contest', 'settings'] });
  const start = (
    <Button variant="primary" icon={Plus} onPress={() => modal.open(<ContestDialog />)}>
      {office.contests.add}
    </Button>
  );
  return (
    <Page title={office.contests.title} actions={!running && start}>
      <Async query={contests} empty={<Empty icon={Trophy} title={office.contests.none} />}>
        {({ count, results }) => (
          <>
            <Grid minRem={26} align="start">
              {results.map((contest) => (
                <ContestCard key={contest.id} contest={contest} />
              ))}
            </Grid>
            <Pager count={count} page={page} onChange={setPage} />
          </>
        )}
      </Async>
    </Page>
  );
});
