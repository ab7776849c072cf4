import Big from 'big.js';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import type { HistoryPeriod, HistoryPoint } from '#shared/rates/calls';
import { useQuery } from '../../app/query';
import { useRoot } from '../../app/root';
import { formatPrice } from '../../i18n/numbers';
import { Async } from '../../ui/async';
import { Card } from '../../ui/card';
import { Chart } from '../../ui/chart';
import type { ChartProps } from '../../ui/chart-canvas';
import { Segmented } from '../../ui/segmented';
import { CalculatorStore } from '../calculator/calculator-store';
import { t } from './customer-texts';

const HEIGHT = 200;
const periods: readonly HistoryPeriod[] = ['day', 'week', 'month'];

function pricesOf(history: HistoryPoint[], inverted: boolean): ChartProps['points'] {
  return history.map((point) => ({
    at: point.at,
    value: (inverted ? new Big(point.in).div(point.out) : new Big(point.out).div(point.in)).toFixed(),
  }));
}

export default observer(function HistoryCard(): ReactNode {
  const root = useRoot();
  const { pair } = root.store(CalculatorStore);
  const current = root.catalogue.direction(pair.from, pair.to);
  const [period, setPeriod] = useState<HistoryPeriod>('week');
  const history = useQuery('calculator.history', current ? { params: pair, query: { period } } : null);
  if (!current) return null;

  // As in the calculator, the dearer currency is the one that is priced.
  const inverted = new Big(current.out).lt(current.in);
  const [one = '', other = ''] = (inverted ? [pair.to, pair.from] : [pair.from, pair.to]).map(
    (code) => root.catalogue.currency(code)?.asset,
  );
  // The last point is the present, which pushes keep up to date without a request.
  const live = (points: HistoryPoint[]): HistoryPoint[] =>
    points.map((point, index) => (index < points.length - 1 ? point : { ...current, at: point.at }));
  return (
    <Card
      title={t.history}
      description={t.priceOf(one, other)}
      actions={
        <Segmented
          label={t.period}
          value={period}
          onChange={setPeriod}
          options={periods.map((value) => ({ value, label: t[value] }))}
        />
      }
    >
      <div style={{ minHeight: `calc(${HEIGHT}px + 2rem)` }}>
        <Async query={history}>
          {(points) => (
            <Chart
              kind="steps"
              label={t.history}
              height={HEIGHT}
              points={pricesOf(live(points), inverted)}
              format={(price) => `${formatPrice(price)} ${other}`}
            />
          )}
        </Async>
      </div>
    </Card>
  );
});
