import { Lock } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { BookCalendar, Profit } from '#shared/reports/book-calls';
import { costKindNames } from '#shared/reports/names';
import { addDays, type Period } from '#shared/reports/period';
import { call } from '../../data/client';
import { common } from '../../i18n/common';
import { localize } from '../../i18n/language';
import { formatMonth } from '../../i18n/times';
import { Permitted } from '../../stores/permitted';
import { Async } from '../../ui/async';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { askToConfirm } from '../../ui/confirm';
import { Grid } from '../../ui/layout';
import { Table } from '../../ui/table';
import { Text } from '../../ui/text';
import { BaseMoney } from '../catalogue/base-money';
import { ExportButtons } from '../exports/export-buttons';
import { balanceAddress, entriesAddress } from './addresses';
import { Gain, Opens } from './cells';
import { MarginCard } from './margin-card';
import { NetFigures } from './net-figures';
import { PaperHead } from './paper-head';
import { monthOf, PeriodFields, periodName, usePeriod } from './period';
import { ClosedBadge, ReportPage, StoredNotice, Toolbar } from './report-page';
import { r } from './report-texts';
import { RevaluationByAsset } from './revaluation-table';
import { t } from './texts';
import { useReport } from './use-report';

const WorthCard = observer(function WorthCard({ profit }: { profit: Profit }): ReactNode {
  const lines = [
    {
      name: r.worthAtStart,
      sum: <BaseMoney amount={profit.worthAtStart} />,
      to: balanceAddress(addDays(profit.from, -1)),
    },
    {
      name: r.capital,
      sum: <Gain amount={profit.capital} />,
      to: entriesAddress(profit, { figure: 'capital' }),
    },
    { name: t.net, sum: <Gain amount={profit.net} /> },
    { name: r.worthAtEnd, sum: <BaseMoney amount={profit.worthAtEnd} />, to: balanceAddress(profit.to) },
  ];
  return (
    <Card title={r.statement}>
      <Table
        label={r.statement}
        rows={lines}
        rowKey={({ name }) => name}
        columns={[
          { title: r.line, cell: ({ name }) => name },
          {
            title: common.amount,
            align: 'end',
            cell: ({ sum, to }) => (to ? <Opens to={to}>{sum}</Opens> : sum),
          },
        ]}
      />
    </Card>
  );
});

const CostsCard = observer(function CostsCard({ profit }: { profit: Profit }): ReactNode {
  const rows = profit.costsByKind.map((row) => ({ ...row, name: localize(costKindNames[row.kind]) }));
  return (
    <Card title={t.costs}>
      {rows.length === 0 ? (
        <Text tone="neutral">{r.noCosts}</Text>
      ) : (
        <Table
          label={t.costs}
          rows={rows}
          rowKey={({ kind }) => kind}
          rowLink={({ kind, name }) => entriesAddress(profit, { figure: 'costs', costKind: kind }, name)}
          columns={[
            { title: r.line, cell: ({ name }) => name },
            { title: common.amount, align: 'end', cell: ({ value }) => <BaseMoney amount={value} /> },
          ]}
        />
      )}
    </Card>
  );
});

const CloseMonth = observer(function CloseMonth({
  calendar,
  period,
}: {
  calendar: BookCalendar;
  period: Period;
}): ReactNode {
  const { today, firstDay, closedThrough } = calendar;
  const month = monthOf(period);
  const isOpen = period.to > (closedThrough ?? '') && period.to >= (firstDay ?? today);
  if (!month || !isOpen || period.to >= today) return null;
  const ask = (): void =>
    askToConfirm({
      title: r.closeTitle(formatMonth(month)),
      description: r.closeHint,
      submitLabel: r.closeMonth,
      run: () => call('office.closeMonth', { body: { month } }),
    });
  return (
    <Button icon={Lock} onPress={ask}>
      {r.closeMonth}
    </Button>
  );
});

const ProfitReport = observer(function ProfitReport({ calendar }: { calendar: BookCalendar }): ReactNode {
  const [period] = usePeriod(calendar);
  const query = useReport('office.profit', { query: period });
  return (
    <>
      <Toolbar
        actions={
          <>
            <ClosedBadge of={query.data} />
            <Permitted to="keep-books">
              <CloseMonth calendar={calendar} period={period} />
            </Permitted>
            <ExportButtons
              of="office.exportProfit"
              query={period}
              pdf={`profit-${period.from}-${period.to}`}
              isDisabled={!query.data}
            />
          </>
        }
      >
        <PeriodFields calendar={calendar} />
      </Toolbar>
      {query.data && <PaperHead title={r.tab.profit} days={periodName(query.data)} of={query.data} />}
      <Async query={query}>
        {(profit) => (
          <>
            <NetFigures {...profit} period={profit} />
            <StoredNotice until={profit.storedUntil} />
            <Grid minRem={20} align="start">
              <WorthCard profit={profit} />
              <CostsCard profit={profit} />
            </Grid>
            <MarginCard profit={profit} />
            <Card title={t.revaluation}>
              <RevaluationByAsset profit={profit} />
            </Card>
          </>
        )}
      </Async>
    </>
  );
});

export default function ProfitPage(): ReactNode {
  return <ReportPage report="profit">{(calendar) => <ProfitReport calendar={calendar} />}</ReportPage>;
}
