import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { documentNames } from '#shared/desk/document-names';
import type { CountLine, ReportLine, ShiftReport } from '#shared/desk/schemas';
import type { Decimal } from '#shared/money/amount';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { localize } from '../../i18n/language';
import { formatDateTime } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { AsyncPage } from '../../ui/async-page';
import { Card } from '../../ui/card';
import { Fact, Facts } from '../../ui/facts';
import { Grid, Row } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { Table, type Column } from '../../ui/table';
import { Text } from '../../ui/text';
import { isZero } from '../catalogue/amount-sign';
import { CurrencyIcon } from '../catalogue/currency-icon';
import { Money } from '../catalogue/money';
import { Difference } from './count-table';
import { receiptRange } from './figures';
import { HotButton } from './hot-button';
import { PaperDealDialog } from './paper-deal-dialog';
import { printPaper, reportPaper } from './papers';
import { worthShowing } from './report-lines';
import { words } from './slip-texts';
import { t } from './texts';

type Figure = 'opening' | 'in' | 'out' | 'expected';

function figureColumn<F extends Figure>(figure: F): Column<Record<F, Decimal> & { asset: string }> {
  const titles: Record<Figure, string> = words;
  return {
    title: titles[figure],
    align: 'end',
    cell: (row) => <Money amount={row[figure]} currency={row.asset} />,
  };
}

const Totals = observer(function Totals({ report }: { report: ShiftReport }): ReactNode {
  const books: Column<ReportLine>[] = [
    {
      title: common.currency,
      cell: ({ currency, asset }) => (
        <Row nowrap>
          <CurrencyIcon currency={currency} size="small" />
          <Text strong>{asset}</Text>
        </Row>
      ),
    },
    ...(['opening', 'in', 'out', 'expected'] as const).map(figureColumn),
  ];
  const table = { label: words.report(report.type), rowKey: ({ currency }: ReportLine) => currency };
  if (report.type === 'X') return <Table {...table} rows={worthShowing(report.lines)} columns={books} />;
  const counted: Column<CountLine>[] = [
    {
      title: words.counted,
      align: 'end',
      cell: (line) =>
        line.uncounted ? words.uncounted : <Money amount={line.counted} currency={line.asset} />,
    },
    { title: words.difference, align: 'end', cell: (line) => <Difference {...line} /> },
  ];
  return (
    <Table<ReportLine & CountLine>
      {...table}
      rows={worthShowing(report.lines)}
      columns={[...books, ...counted]}
    />
  );
});

const Actions = observer(function Actions({ report }: { report: ShiftReport }): ReactNode {
  const { session, navigate } = useRoot();
  const { shift } = report;
  const managing = report.type === 'X' && session.may('supervise');
  return (
    <>
      {managing && (
        <HotButton chord="KeyN" onPress={() => modal.open(<PaperDealDialog shift={shift} />)}>
          {t.paperDeal}
        </HotButton>
      )}
      {managing && shift.cashier.id !== session.user?.id && (
        <HotButton chord="KeyZ" onPress={() => navigate(`/desk/shifts/${shift.id}/close`)}>
          {t.closeShift}
        </HotButton>
      )}
      <HotButton chord="KeyS" onPress={() => printPaper(reportPaper(report), 'pdf')}>
        {t.savePdf}
      </HotButton>
      <HotButton chord="KeyP" variant="primary" onPress={() => printPaper(reportPaper(report))}>
        {t.print}
      </HotButton>
    </>
  );
});

const Report = observer(function Report({ report }: { report: ShiftReport }): ReactNode {
  const { shift, receipts } = report;
  const at = (time: string): string => formatDateTime(time, shift.branch.timeZone);
  const flows = report.lines.flatMap(({ asset, flows: ofCurrency }) =>
    ofCurrency.map((flow) => ({ ...flow, asset })),
  );
  const gaps = report.lines.filter(({ openingGap }) => !isZero(openingGap));
  return (
    <Page
      title={words.report(report.type)}
      badge={<Text tone="neutral">{`${shift.till.name} · ${words.shift(shift.id)}`}</Text>}
      back={{ to: '/desk/shifts', label: t.shifts }}
      actions={<Actions report={report} />}
    >
      <Card>
        <Totals report={report} />
      </Card>
      {report.type === 'Z' && report.note && <Notice title={words.explanation}>{report.note}</Notice>}
      <Grid minRem={20} align="start">
        <Card title={t.shift}>
          <Facts>
            <Fact label={words.cashier}>{shift.cashier.email}</Fact>
            <Fact label={words.opened}>{at(shift.openedAt)}</Fact>
            {gaps.map(({ currency, asset, openingGap }) => (
              <Fact key={currency} label={words.openingGap}>
                <Difference difference={openingGap} asset={asset} />
              </Fact>
            ))}
            {report.type === 'Z' && (
              <>
                <Fact label={words.closed}>{at(report.at)}</Fact>
                <Fact label={words.closedBy}>{report.closedBy.email}</Fact>
                {report.inTransit?.map(({ id, way, asset, amount }) => (
                  <Fact key={`${id} ${asset}`} label={words.inTransit[way]}>
                    <Money amount={amount} currency={asset} />
                  </Fact>
                ))}
                {report.recounts > 0 && <Fact label={words.recounts}>{report.recounts}</Fact>}
              </>
            )}
            {receipts && <Fact label={words.receipts}>{receiptRange(receipts)}</Fact>}
            {report.documents.map(({ kind, count }) => (
              <Fact key={kind} label={localize(documentNames[kind])}>
                {count}
              </Fact>
            ))}
          </Facts>
        </Card>
        <Card title={t.flows}>
          {flows.length === 0 ? (
            <Text tone="neutral">{t.noFlows}</Text>
          ) : (
            <Table
              label={t.flows}
              rows={flows}
              rowKey={({ asset, kind }) => asset + kind}
              columns={[
                { title: t.operation, cell: ({ kind }) => localize(documentNames[kind]) },
                figureColumn('in'),
                figureColumn('out'),
              ]}
            />
          )}
        </Card>
      </Grid>
    </Page>
  );
});

export default observer(function ReportPage(): ReactNode {
  const report = useQuery('desk.report', { params: { id: Number(useParams().id) } }, { topics: ['till'] });
  return (
    <AsyncPage query={report} title={t.shift} back={{ to: '/desk/shifts', label: t.shifts }}>
      {(data) => <Report report={data} />}
    </AsyncPage>
  );
});
