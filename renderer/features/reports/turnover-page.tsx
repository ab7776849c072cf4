import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { BookCalendar, TurnoverRow, TurnoverSheet } from '#shared/reports/book-calls';
import { useTextParam } from '../../data/address';
import { formatNumber } from '../../i18n/numbers';
import { Async } from '../../ui/async';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/empty';
import { Table, type Column } from '../../ui/table';
import { ExportButtons } from '../exports/export-buttons';
import { accountAddress } from './addresses';
import { AssetSelect, useAssetFilter } from './asset-filter';
import { PlaceCell, placeName } from './cells';
import { PaperHead } from './paper-head';
import { PeriodFields, periodName, usePeriod } from './period';
import { ClosedBadge, ReportPage, Toolbar } from './report-page';
import { r } from './report-texts';
import { useReport } from './use-report';

const Sheet = observer(function Sheet({ sheet }: { sheet: TurnoverSheet }): ReactNode {
  const rows = sheet.rows.filter(useAssetFilter());
  const sums = (['opening', 'in', 'out', 'closing'] as const).map((figure): Column<TurnoverRow> => ({
    title: r[figure],
    align: 'end',
    cell: (row) => formatNumber(row[figure]),
  }));
  if (rows.length === 0) return <Empty title={r.noEntries} />;
  return (
    <Table
      label={r.tab.turnover}
      rows={rows}
      rowKey={({ account, currency }) => `${account} ${currency}`}
      rowLink={(row) => accountAddress(sheet, row, placeName(row))}
      columns={[{ title: r.place, cell: (row) => <PlaceCell place={row} /> }, ...sums]}
    />
  );
});

const TurnoverReport = observer(function TurnoverReport({ calendar }: { calendar: BookCalendar }): ReactNode {
  const [period] = usePeriod(calendar);
  const [asset] = useTextParam('asset');
  const query = useReport('office.turnoverSheet', { query: period });
  return (
    <>
      <Toolbar
        actions={
          <>
            <ClosedBadge of={query.data} />
            <ExportButtons
              of="office.exportTurnoverSheet"
              query={{ ...period, asset: asset || undefined }}
              pdf={`turnover-${period.from}-${period.to}`}
              isDisabled={!query.data}
            />
          </>
        }
      >
        <PeriodFields calendar={calendar} />
        <AssetSelect />
      </Toolbar>
      {query.data && (
        <PaperHead title={r.tab.turnover} days={periodName(query.data)} of={query.data} byAsset />
      )}
      <Card>
        <Async query={query}>{(sheet) => <Sheet sheet={sheet} />}</Async>
      </Card>
    </>
  );
});

export default function TurnoverPage(): ReactNode {
  return <ReportPage report="turnover">{(calendar) => <TurnoverReport calendar={calendar} />}</ReportPage>;
}
