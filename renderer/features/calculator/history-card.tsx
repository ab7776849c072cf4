import Big from 'big.js';
import { TrendingDown, TrendingUp } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import type { HistoryPeriod, HistoryPoint } from '#shared/rates/calls';
import { useQuery } from '../../data/query';
import { formatPercent, formatPrice } from '../../i18n/numbers';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { Badge } from '../../ui/badge';
import { Card } from '../../ui/card';
import { Chart } from '../../ui/chart';
import type { ChartProps } from '../../ui/chart-canvas';
import { Segmented } from '../../ui/segmented';
import { CalculatorStore } from './calculator-store';
import { t } from './history-texts';

const HEIGHT = 200;
const periods: readonly HistoryPeriod[] = ['day', 'week', 'month'];

function pricesOf(history: HistoryPoint[], inverted: boolean): ChartProps['points'] {
  return history.map((point) => ({
    at: point.at,
    value: (inverted ? new Big(point.in).div(point.out) : new Big(point.out).div(point.in)).toFixed(),
  }));
}

/**
 * The price's change over the period. A rise suits some customers and a fall others, so it is neither red
 * nor green.
 */
const Change = observer(function Change({ prices }: { prices: ChartProps['points'] }): ReactNode {
  const [first, last] = [prices[0], prices.at(-1)];
  if (!first || !last) return null;
  const percent = new Big(last.value).div(first.value).minus(1).times(100).round(2);
  if (percent.eq(0)) return null;
  return (
    <Badge tone="info" icon={percent.gt(0) ? TrendingUp : TrendingDown}>
      {percent.gt(0) && '+'}
      {formatPercent(percent.toFixed())}
    </Badge>
  );
});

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
  const prices = pricesOf(live(history.data ?? []), inverted);
  return (
    <Card
      title={t.history}
      description={t.priceOf(one, other)}
      actions={
        <>
          <Change prices={prices} />
          <Segmented
            label={t.period}
            value={period}
            onChange={setPeriod}
            options={periods.map((value) => ({ value, label: t[value] }))}
          />
        </>
      }
    >
      <div style={{ minHeight: `calc(${HEIGHT}px + 2rem)` }}>
        <Async query={history}>
          {() => (
            <Chart
              kind="steps"
              label={t.history}
              height={HEIGHT}
              points={prices}
              format={(price) => `${formatPrice(price)} ${other}`}
            />
          )}
        </Async>
      </div>
    </Card>
  );
});
