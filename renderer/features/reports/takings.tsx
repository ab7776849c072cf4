import Big from 'big.js';
import { ArrowRight, ChartColumn } from 'lucide-react';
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
import { CurrencyLabel } from '../catalogue/currency-icon';
import { Figure, Figures } from '../reserves/figures';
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
    title: t[figure],
    align: 'end',
    cell: (row) => (
      <div className={styles.share}>
        <BaseMoney amount={round(row[figure])} />
        <span
          className={styles.bar}
          style={{ width: `${(100 * Math.max(0, Number(row[figure]))) / largest}%` }}
        />
      </div>
    ),
  };
}

export const Takings = observer(function Takings({ total, days, directions }: Overview): ReactNode {
  const { catalogue } = useRoot();
  const base = useBaseCurrency();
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
      <Figures>
        <Figure label={t.turnover} hint={t.exchanges(total.exchanges)}>
          <BaseMoney amount={round(total.turnover)} />
        </Figure>
        <Figure label={t.earnings} hint={t.atBookRates}>
          <BaseMoney amount={round(total.earnings)} />
        </Figure>

        <Figure label={t.costs} hint={t.costsHint}>
          <BaseMoney amount={round(total.costs)} />
        </Figure>
        <Figure label={t.net} hint={t.netHint} tone={total.net.startsWith('-') ? 'danger' : undefined}>
          <BaseMoney amount={round(total.net)} />
        </Figure>
      </Figures>
      {days.length > 1 && total.exchanges > 0 && (
        <Grid minRem={20}>
          {chart(t.turnoverByDay, 'turnover')}
          {chart(t.earningsByDay, 'earnings')}
        </Grid>
      )}
      <Card title={t.directions}>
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
                cell: ({ from, to }) => (
                  <span className={styles.route}>
                    <CurrencyLabel currency={from} /> <ArrowRight /> <CurrencyLabel currency={to} />
                  </span>
                ),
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
