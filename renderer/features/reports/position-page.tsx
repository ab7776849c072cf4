import Big from 'big.js';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { MAX_SCALE, type Decimal } from '#shared/money/amount';
import type { Position } from '#shared/reports/book-calls';
import type { Period } from '#shared/reports/period';
import { call } from '../../data/client';
import { useEditForm } from '../../data/edit-form';
import { common } from '../../i18n/common';
import { formatNumber, formatPrice } from '../../i18n/numbers';
import { formatDate } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { AmountField } from '../../ui/amount-field';
import { Async } from '../../ui/async';
import { Button } from '../../ui/button';
import { Captioned } from '../../ui/captioned';
import { Card } from '../../ui/card';
import { FormDialog } from '../../ui/dialog';
import { modal } from '../../ui/modal-store';
import { Notice } from '../../ui/notice';
import { Table } from '../../ui/table';
import { Text } from '../../ui/text';
import { isZero } from '../catalogue/amount-sign';
import { useBaseCurrency } from '../catalogue/base-currency';
import { BaseMoney } from '../catalogue/base-money';
import { ExportButtons } from '../exports/export-buttons';
import { Figure, Figures } from '../reserves/figures';
import { balanceAddress, revaluationAddress } from './addresses';
import { AssetLabel, Gain, Opens } from './cells';
import { PaperHead } from './paper-head';
import { ReportPage, Toolbar } from './report-page';
import { r } from './report-texts';
import { useReport } from './use-report';

const totalOf = (rows: Position[], figure: 'value' | 'revaluationToday'): Decimal =>
  rows.reduce((total, row) => total.plus(row[figure]), new Big(0)).toFixed(2);

const LimitDialog = observer(function LimitDialog({
  row,
  onSaved,
}: {
  row: Position;
  onSaved: () => void;
}): ReactNode {
  const { asset } = row;
  const { form } = useEditForm({
    record: { limit: row.limit },
    valuesOf: ({ limit }) => ({ limit: limit ?? '' }),
    save: ({ limit }, shown) =>
      call('office.setPositionLimit', { params: { asset }, body: { limit: limit || null, shown } }).then(
        onSaved,
      ),
  });
  return (
    <FormDialog title={r.limitOf(asset)} description={r.limitHint} submitLabel={common.save} form={form}>
      <AmountField label={r.limit} scale={MAX_SCALE} unit={asset} autoFocus {...form.field('limit')} />
    </FormDialog>
  );
});

const PositionTable = observer(function PositionTable({
  rows,
  today,
  onChanged,
}: {
  rows: Position[];
  today: Period;
  onChanged: () => void;
}): ReactNode {
  const { catalogue, session } = useRoot();
  const base = useBaseCurrency();
  return (
    <Table
      label={r.tab.position}
      rows={rows}
      rowKey={({ asset }) => asset}
      rowLink={({ asset }) => balanceAddress(today.to, asset)}
      columns={[
        { title: common.currency, cell: ({ asset }) => <AssetLabel asset={asset} /> },
        {
          title: r.held,
          align: 'end',
          cell: ({ held, owed }) => (
            <Captioned caption={!isZero(owed) && r.less(formatNumber(owed))}>{formatNumber(held)}</Captioned>
          ),
        },
        {
          title: r.tab.position,
          align: 'end',
          cell: ({ amount, pending, pastLimit }) => (
            <Captioned
              caption={
                !isZero(pending) && r.pending(`${new Big(pending).gt(0) ? '+' : ''}${formatNumber(pending)}`)
              }
            >
              <Text strong tone={pastLimit ? 'danger' : undefined}>
                {formatNumber(amount)}
              </Text>
            </Captioned>
          ),
        },
        {
          title: r.price,
          align: 'end',
          cell: ({ asset, price, averageCost }) =>
            asset !== base && (
              <Captioned
                caption={averageCost && <Text nowrap>{r.averageCost(formatPrice(averageCost))}</Text>}
              >
                {formatPrice(price)}
              </Captioned>
            ),
        },
        {
          title: r.value,
          align: 'end',
          cell: ({ asset, value, revaluationToday }) => (
            <Captioned
              caption={
                !isZero(revaluationToday) && (
                  <Opens to={revaluationAddress(today, asset)}>
                    <Text nowrap>{r.todayBy(catalogue.money(revaluationToday, base, true))}</Text>
                  </Opens>
                )
              }
            >
              <BaseMoney amount={value} />
            </Captioned>
          ),
        },
        {
          title: r.limit,
          align: 'end',
          cell: (row) =>
            session.may('keep-books') ? (
              <Button size="small" onPress={() => modal.open(<LimitDialog row={row} onSaved={onChanged} />)}>
                {row.limit ? formatNumber(row.limit) : <span data-screen-only>{r.setLimit}</span>}
              </Button>
            ) : (
              row.limit && formatNumber(row.limit)
            ),
        },
      ]}
    />
  );
});

const PositionReport = observer(function PositionReport({ day }: { day: string }): ReactNode {
  const query = useReport('office.position', {});
  const today = { from: day, to: day };
  return (
    <Async query={query}>
      {(rows) => {
        const past = rows.filter(({ pastLimit }) => pastLimit).map(({ asset }) => asset);
        return (
          <>
            <Toolbar
              actions={<ExportButtons of="office.exportPosition" query={{}} pdf={`position-${day}`} />}
            />
            <PaperHead title={r.tab.position} days={formatDate(day)} />
            {past.length > 0 && <Notice tone="warning" title={r.pastLimit(past.join(', '))} />}
            <Figures>
              <Figure label={r.worth} hint={r.worthHint}>
                <Opens to={balanceAddress(day)}>
                  <BaseMoney amount={totalOf(rows, 'value')} />
                </Opens>
              </Figure>
              <Figure label={r.revaluationToday}>
                <Opens to={revaluationAddress(today)}>
                  <Gain amount={totalOf(rows, 'revaluationToday')} />
                </Opens>
              </Figure>
            </Figures>
            <Card title={r.tab.position} description={r.positionHint}>
              <PositionTable rows={rows} today={today} onChanged={query.refresh} />
            </Card>
            <Text tone="neutral" size="small">
              {r.positionKey}
            </Text>
          </>
        );
      }}
    </Async>
  );
});

export default function PositionPage(): ReactNode {
  return <ReportPage report="position">{({ today }) => <PositionReport day={today} />}</ReportPage>;
}
