import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { BookCalendar, RevaluationDay } from '#shared/reports/book-calls';
import type { Period } from '#shared/reports/period';
import { useTextParam } from '../../data/address';
import { useQuery } from '../../data/query';
import { formatDate } from '../../i18n/times';
import { Async } from '../../ui/async';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/empty';
import { Page } from '../../ui/page';
import { Table } from '../../ui/table';
import { Text } from '../../ui/text';
import { ExportButtons } from '../exports/export-buttons';
import { reportAddress, turnoverAddress } from './addresses';
import { Gain } from './cells';
import { PaperHead } from './paper-head';
import { periodName, usePeriod } from './period';
import { StoredNotice, WithCalendar } from './report-page';
import { r } from './report-texts';
import { RevaluationByAsset, revaluationColumns } from './revaluation-table';
import { t } from './texts';

const ByDay = observer(function ByDay({ asset, period }: { asset: string; period: Period }): ReactNode {
  const days = useQuery('office.revaluationDays', { params: { asset }, query: period });
  return (
    <Async query={days} empty={<Empty title={r.noRevaluation} />}>
      {(rows) => (
        <Table
          label={t.revaluation}
          rows={rows}
          rowKey={({ day }) => day}
          rowLink={({ day }) => turnoverAddress(day, asset)}
          columns={[
            { title: r.day, cell: ({ day }) => formatDate(day) },
            ...revaluationColumns<RevaluationDay>(() => asset),
          ]}
        />
      )}
    </Async>
  );
});

/** By asset, or for one asset by day. */
const Revaluation = observer(function Revaluation({ calendar }: { calendar: BookCalendar }): ReactNode {
  const [period] = usePeriod(calendar);
  const [asset] = useTextParam('asset');
  const profit = useQuery('office.profit', { query: period });
  const total = asset
    ? profit.data?.revaluationByAsset.find((row) => row.asset === asset)?.value
    : profit.data?.revaluation;
  const sum = total && (
    <Text size="figure">
      <Gain amount={total} />
    </Text>
  );
  return (
    <Page
      title={t.revaluation}
      description={[asset, periodName(period)].filter(Boolean).join(' · ')}
      back={{ to: reportAddress('profit', period), label: r.tab.profit }}
      actions={
        <>
          {sum}
          <ExportButtons
            of="office.exportRevaluation"
            query={{ ...period, asset: asset || undefined }}
            pdf={`revaluation-${period.from}-${period.to}`}
            isDisabled={!profit.data}
          />
        </>
      }
    >
      <PaperHead title={t.revaluation} days={periodName(period)} of={profit.data} byAsset />
      <div data-paper-only>{sum}</div>
      <StoredNotice until={profit.data?.storedUntil ?? null} />
      <Card>
        {asset ? (
          <ByDay asset={asset} period={period} />
        ) : (
          <Async query={profit}>{(data) => <RevaluationByAsset profit={data} />}</Async>
        )}
      </Card>
    </Page>
  );
});

export default function RevaluationPage(): ReactNode {
  return <WithCalendar>{(calendar) => <Revaluation calendar={calendar} />}</WithCalendar>;
}
