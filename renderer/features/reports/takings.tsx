import Big from 'big.js';
import { ChartColumn } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Decimal } from '#shared/money/amount';
import type { Overview } from '#shared/reports/calls';
import { common } from '../../i18n/common';
import { formatNumber } from '../../i18n/numbers';
import { useRoot } from '../../stores/root';
import { Card } from '../../ui/card';
import { Chart } from '../../ui/chart';
import { Empty } from '../../ui/empty';
import { Grid } from '../../ui/layout';
import { Table, type Column } from '../../ui/table';
import { useBaseCurrency } from '../catalogue/base-currency';
import { BaseMoney } from '../catalogue/base-money';
import { Route } from './cells';
import { NetFigures } from './net-figures';
import { t } from './texts';
import styles from './overview.module.css';

type DirectionTakings = Overview['directions'][number];

/** The kopecks of a large total are noise. */
function round(amount: Decimal): Decimal {
  return new Big(amount).abs().lt(10_000) ? amount : new Big(amount).round().toFixed();
}

/** A figure over a bar that shows it against the largest in its column. */
function shareColumn(rows: DirectionTakings[], figure: 'turnover' | 'earnings'): Column<DirectionTakings> {
  const largest = Math.max(1, ...rows.map((row) => Number(row[figure])));
  return {
    title: figure === 'earnings' ? t.margin : t.turnover,
    align: 'end',
    cell: (row) => (
      <div className={styles.share}>
        <BaseMoney amount={figure === 'turnover' ? round(row.turnover) : row.earnings} />
        <span
          className={styles.bar}
          style={{ width: `${(100 * Math.max(0, Number(row[figure]))) / largest}%` }}
        />
      </div>
    ),
  };
}

export const Takings = observer(function Takings({
  total,
  days,
  directions,
  storedUntil,
}: Overview): ReactNode {
  const { catalogue } = useRoot();
  const base = useBaseCurrency();
  const period = { from: days[0]?.day ?? '', to: days.at(-1)?.day ?? '' };
  const chart = (label: string, figure: 'turnover' | 'earnings'): ReactNode => (
    <Card title={label}>
      <Chart
        label={label}
        kind="bars"
        height={160}
        points={days.map((day) => ({ at: day.day, value: day[figure] }))}
        format={(value) => catalogue.money(value, base)}
      />
    </Card>
  );
  return (
    <>
      <NetFigures {...total} margin={total.earnings} storedUntil={storedUntil} period={period} linkNet />
      {days.length > 1 && total.exchanges > 0 && (
        <Grid minRem={20}>
          {chart(t.turnoverByDay, 'turnover')}
          {chart(t.marginByDay, 'earnings')}
        </Grid>
      )}
      <Card
        title={t.directions}
        description={
          directions.length > 0 &&
          t.inAll(t.exchanges(total.exchanges), catalogue.money(round(total.turnover), base))
        }
      >
        {directions.length === 0 ? (
          <Empty icon={ChartColumn} title={t.noExchanges}>
            {t.noExchangesHint}
          </Empty>
        ) : (
          <Table
            label={t.directions}
            rows={directions}
            rowKey={({ from, to }) => `${from}/${to}`}
            columns={[
              {
                title: common.direction,
                cell: ({ from, to }) => <Route from={from} to={to} />,
              },
              { title: t.count, align: 'end', cell: ({ exchanges }) => formatNumber(exchanges) },
              shareColumn(directions, 'turnover'),
              shareColumn(directions, 'earnings'),
            ]}
          />
        )}
      </Card>
    </>
  );
});
