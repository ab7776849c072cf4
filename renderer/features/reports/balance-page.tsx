import Big from 'big.js';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import type { Decimal } from '#shared/money/amount';
import type { BalanceRow, BalanceSheet, BookCalendar } from '#shared/reports/book-calls';
import type { Period } from '#shared/reports/period';
import { useTextParam } from '../../data/address';
import { common } from '../../i18n/common';
import { formatPrice } from '../../i18n/numbers';
import { formatDate } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { Card } from '../../ui/card';
import { DateField } from '../../ui/date-field';
import { Empty } from '../../ui/empty';
import { Table } from '../../ui/table';
import { Text } from '../../ui/text';
import { isZero } from '../catalogue/amount-sign';
import { useBaseCurrency } from '../catalogue/base-currency';
import { BaseMoney } from '../catalogue/base-money';
import { Money } from '../catalogue/money';
import { ExportButtons } from '../exports/export-buttons';
import { Figure, Figures } from '../reserves/figures';
import { accountAddress, entriesAddress, reportAddress } from './addresses';
import { AssetSelect, useAssetFilter } from './asset-filter';
import { Opens, PlaceCell, placeName } from './cells';
import { PaperHead } from './paper-head';
import { useDayParam, usePeriod } from './period';
import { ClosedBadge, ReportPage, StoredNotice, Toolbar } from './report-page';
import { r } from './report-texts';
import { useReport } from './use-report';

const Side = observer(function Side({
  side,
  rows,
  period,
}: {
  side: 'held' | 'owed';
  rows: BalanceRow[];
  period: Period;
}): ReactNode {
  if (rows.length === 0) return null;
  const total = rows.reduce((sum, { value }) => sum.plus(value), new Big(0)).toFixed(2);
  return (
    <Card
      title={r[side]}
      actions={
        <Text strong>
          <BaseMoney amount={total} />
        </Text>
      }
    >
      <Table
        label={r[side]}
        rows={rows}
        rowKey={({ account, currency }) => `${account} ${currency}`}
        rowLink={(row) => accountAddress(period, row, placeName(row))}
        columns={[
          { title: side === 'held' ? r.place : r.creditor, cell: (row) => <PlaceCell place={row} /> },
          {
            title: common.amount,
            align: 'end',
            cell: (row) => <Money amount={row.amount} currency={row.currency} />,
          },
          { title: r.price, align: 'end', cell: ({ price }) => formatPrice(price) },
          { title: r.value, align: 'end', cell: ({ value }) => <BaseMoney amount={value} /> },
        ]}
      />
    </Card>
  );
});

const Sheet = observer(function Sheet({
  sheet,
  firstDay,
}: {
  sheet: BalanceSheet;
  firstDay: string | null;
}): ReactNode {
  const isShown = useAssetFilter();
  const rounding = useRoot().catalogue.money(sheet.rounding, useBaseCurrency(), true);
  const [held, owed] = [sheet.held.filter(isShown), sheet.owed.filter(isShown)];
  const soFar = { from: firstDay && firstDay < sheet.day ? firstDay : sheet.day, to: sheet.day };
  const hint = (usual: string): string => (sheet.storedUntil ? r.stored : usual);
  const opening = (amount: Decimal, to: string): ReactNode => (
    <Opens to={to}>
      <BaseMoney amount={amount} />
    </Opens>
  );
  return (
    <>
      <PaperHead title={r.tab.balance} days={formatDate(sheet.day)} of={sheet} byAsset />
      <Figures>
        <Figure label={r.worth} hint={hint(isZero(sheet.rounding) ? r.worthHint : r.rounding(rounding))}>
          <BaseMoney amount={sheet.worth} />
        </Figure>
        <Figure label={r.capital} hint={hint(r.capitalHint)}>
          {opening(sheet.capital, entriesAddress(soFar, { figure: 'capital' }))}
        </Figure>
        <Figure label={r.earned} hint={hint(r.earnedHint)}>
          {opening(sheet.earned, reportAddress('profit', soFar))}
        </Figure>
      </Figures>
      <StoredNotice until={sheet.storedUntil} />
      {held.length + owed.length === 0 && (
        <Card>
          <Empty title={r.nothingHeld} />
        </Card>
      )}
      <Side side="held" rows={held} period={soFar} />
      <Side side="owed" rows={owed} period={soFar} />
    </>
  );
});

const BalanceReport = observer(function BalanceReport({ calendar }: { calendar: BookCalendar }): ReactNode {
  const [{ to }] = usePeriod(calendar);
  const [day, setDay] = useDayParam('day', to < calendar.today ? to : calendar.today);
  const [asset] = useTextParam('asset');
  const [typed, setTyped] = useState<string>();
  const query = useReport('office.balanceSheet', { query: { day } });
  function type(next: string): void {
    setTyped(next);
    if (next) setDay(next);
  }
  return (
    <>
      <Toolbar
        actions={
          <>
            <ClosedBadge of={query.data} />
            <ExportButtons
              of="office.exportBalanceSheet"
              query={{ day, asset: asset || undefined }}
              pdf={`balance-${day}`}
              isDisabled={!query.data}
            />
          </>
        }
      >
        <DateField label={r.atEndOf} value={typed ?? day} onChange={type} />
        <AssetSelect labelled />
      </Toolbar>
      <Async query={query}>{(sheet) => <Sheet sheet={sheet} firstDay={calendar.firstDay} />}</Async>
    </>
  );
});

export default function BalancePage(): ReactNode {
  return <ReportPage report="balance">{(calendar) => <BalanceReport calendar={calendar} />}</ReportPage>;
}
