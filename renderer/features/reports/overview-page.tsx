import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useChoiceParam } from '../../data/address';
import { FeaturesStore } from '../../stores/features-store';
import { Permitted } from '../../stores/permitted';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { Grid } from '../../ui/layout';
import { Page } from '../../ui/page';
import { Segmented } from '../../ui/segmented';
import { useBooks } from '../reserves/use-books';
import { SharesQuestion } from '../settings/shares-question';
import { Attention } from './attention';
import { FeedsCard } from './feeds-card';
import { ReservesCard } from './reserves-card';
import { Takings } from './takings';
import { t } from './texts';
import { useReport } from './use-report';

export const OverviewPage = observer(function OverviewPage({
  firstSteps,
}: {
  firstSteps: ReactNode;
}): ReactNode {
  const root = useRoot();
  const hasFeeds = root.session.may('set-rates') && root.store(FeaturesStore).uses('feeds');
  const [days, setDays] = useChoiceParam('days', ['30', '1', '7', '90', '365']);
  const overview = useReport('office.overview', { query: { days: Number(days) } });
  const stocks = useBooks('office.reserves', {});
  const periods = [
    { value: '1', label: t.today },
    { value: '7', label: t.days(7) },
    { value: '30', label: t.days(30) },
    { value: '90', label: t.days(90) },
    { value: '365', label: t.year },
  ] as const;
  return (
    <Page
      title={t.title}
      actions={<Segmented label={t.period} options={periods} value={days} onChange={setDays} />}
    >
      <Async query={overview}>
        {(data) => (
          <>
            <Permitted to="manage-office">
              <SharesQuestion />
              <Attention stocks={stocks.data} />
              {firstSteps}
            </Permitted>
            <Takings {...data} />
            {hasFeeds ? (
              <Grid columns={[5, 4]} align="start">
                <ReservesCard stocks={stocks} />
                <FeedsCard />
              </Grid>
            ) : (
              <ReservesCard stocks={stocks} />
            )}
          </>
        )}
      </Async>
    </Page>
  );
});
