import Big from 'big.js';
import { ChartColumn } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { FigureFilter, Profit, Takings } from '#shared/reports/book-calls';
import { channelNames } from '#shared/reports/names';
import { useChoiceParam } from '../../data/address';
import { localize } from '../../i18n/language';
import { formatDigits, formatNumber } from '../../i18n/numbers';
import type { CatalogueStore } from '../../stores/catalogue-store';
import { useRoot } from '../../stores/root';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/empty';
import { Segmented } from '../../ui/segmented';
import { Table } from '../../ui/table';
import { BaseMoney } from '../catalogue/base-money';
import { currencyName } from '../catalogue/currency-name';
import { entriesAddress } from './addresses';
import { Gain, Route } from './cells';
import { r } from './report-texts';
import { t } from './texts';

interface Share extends Takings {
  name: string;
  label?: ReactNode;
  filter: Omit<FigureFilter, 'figure'>;
}

const SPLITS = ['direction', 'branch', 'cashier', 'channel'] as const;

const sharesBy: Record<(typeof SPLITS)[number], (profit: Profit, catalogue: CatalogueStore) => Share[]> = {
  direction: ({ marginByDirection }, catalogue) =>
    marginByDirection.map((row) => ({
      ...row,
      name: `${currencyName(catalogue, row.from)} → ${currencyName(catalogue, row.to)}`,
      label: <Route from={row.from} to={row.to} />,
      filter: { give: row.from, get: row.to },
    })),
  branch: ({ marginByBranch }) =>
    marginByBranch.map((row) => ({
      ...row,
      name: row.name ?? r.noBranch,
      filter: { branchId: row.branchId ?? 0 },
    })),
  cashier: ({ marginByCashier }) =>
    marginByCashier.map((row) => ({
      ...row,
      name: row.name ?? r.noCashier,
      filter: { cashierId: row.cashierId ?? 0 },
    })),
  channel: ({ marginByChannel }) =>
    marginByChannel.map((row) => ({
      ...row,
      name: localize(channelNames[row.channel]),
      filter: { channel: row.channel },
    })),
};

function percentOf({ margin, turnover }: Takings): string {
  return new Big(turnover).gt(0)
    ? `${formatDigits(new Big(margin).times(100).div(turnover).toFixed(2))}%`
    : '—';
}

export const MarginCard = observer(function MarginCard({ profit }: { profit: Profit }): ReactNode {
  const [split, setSplit] = useChoiceParam('by', SPLITS);
  const shares = sharesBy[split](profit, useRoot().catalogue);
  const options = SPLITS.map((value) => ({ value, label: r.split[value] }));
  return (
    <Card
      title={t.margin}
      actions={
        shares.length > 0 && (
          <Segmented label={r.splitBy} options={options} value={split} onChange={setSplit} />
        )
      }
    >
      {shares.length === 0 ? (
        <Empty icon={ChartColumn} title={t.noExchanges} />
      ) : (
        <Table
          label={t.margin}
          rows={shares}
          rowKey={({ filter }) => JSON.stringify(filter)}
          rowLink={({ filter, name }) => entriesAddress(profit, { figure: 'margin', ...filter }, name)}
          columns={[
            { title: r.split[split], cell: ({ label, name }) => label ?? name },
            { title: t.count, align: 'end', cell: ({ exchanges }) => formatNumber(exchanges) },
            { title: t.turnover, align: 'end', cell: ({ turnover }) => <BaseMoney amount={turnover} /> },
            { title: r.ofTurnover, align: 'end', cell: percentOf },
            { title: t.margin, align: 'end', cell: ({ margin }) => <Gain amount={margin} /> },
          ]}
        />
      )}
    </Card>
  );
});
