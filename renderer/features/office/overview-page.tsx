import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Stock } from '#shared/office/reserve-calls';
import { useChoiceParam } from '../../app/address';
import { common } from '../../i18n/common';
import { Async } from '../../ui/async';
import { LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Grid, Row } from '../../ui/layout';
import { Money } from '../../ui/money';
import { Page } from '../../ui/page';
import { Segmented } from '../../ui/segmented';
import { Table } from '../../ui/table';
import { Attention } from './attention';
import { FeedsCard } from './feeds-card';
import { t } from './overview-texts';
import { LevelBadge, Place, statementPath } from './place';
import { Takings } from './takings';
import { useBooks } from './use-books';

const RESERVES_SHOWN = 10;

function shortestFirst(stocks: Stock[]): Stock[] {
  const rank = ({ level }: Stock): number => ['overdrawn', 'empty', 'low', 'enough'].indexOf(level);
  return stocks.toSorted((a, b) => rank(a) - rank(b)).slice(0, RESERVES_SHOWN);
}

export default observer(function OverviewPage(): ReactNode {
  const [days, setDays] = useChoiceParam('days', ['30', '1', '7', '90', '365']);
  const overview = useBooks('office.overview', { query: { days: Number(days) } });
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
      <Attention stocks={stocks.data} />
      <Async query={overview}>{(data) => <Takings {...data} />}</Async>
      <Grid minRem={22} align="start">
        <Card
          title={t.reserves}
          actions={
            <LinkButton to="/office/reserves" size="small">
              {t.allReserves}
            </LinkButton>
          }
        >
          <Async query={stocks}>
            {(all) => (
              <Table
                label={t.reserves}
                rows={shortestFirst(all)}
                rowKey={statementPath}
                rowLink={statementPath}
                columns={[
                  { title: common.currency, cell: (stock) => <Place {...stock} /> },
                  {
                    title: t.available,
                    align: 'end',
                    cell: ({ available, currency, level }) => (
                      <Row justify="end">
                        <LevelBadge level={level} />
                        <Money amount={available} currency={currency} />
                      </Row>
                    ),
                  },
                ]}
              />
            )}
          </Async>
        </Card>
        <FeedsCard />
      </Grid>
    </Page>
  );
});
