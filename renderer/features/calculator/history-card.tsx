import Big from 'big.js';
import { TrendingDown, TrendingUp } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import type { HistoryPeriod, HistoryPoint } from '#shared/rates/calls';
import { priceIn } from '#shared/rates/price-list';
import type { Spelling } from '#shared/rates/spelling';
import { useQuery } from '../../data/query';
import { formatNumber, formatPercent, formatPrice } from '../../i18n/numbers';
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

function pricesOf(history: HistoryPoint[], { side, per }: Spelling): ChartProps['points'] {
  return history.map((point) => ({
    at: point.at,
    value: new Big(per)
      .times(priceIn({ side }, point))
      .div(side === 'buy' ? point.in : point.out)
      .toFixed(),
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

  const spelling = root.catalogue.spelling(current);
  // The last point is the present, which pushes keep up to date without a request.
  const live = (points: HistoryPoint[]): HistoryPoint[] =>
    points.map((point, index) => (index < points.length - 1 ? point : { ...current, at: point.at }));
  const prices = pricesOf(live(history.data ?? []), spelling);
  return (
    <Card
      title={t.history}
      description={t.priceOf(`${formatNumber(spelling.per)} ${spelling.asset}`, spelling.quote)}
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
              format={(price) => `${formatPrice(price)} ${spelling.quote}`}
            />
          )}
        </Async>
      </div>
    </Card>
  );
});
