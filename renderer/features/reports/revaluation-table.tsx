import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Profit, Revaluation } from '#shared/reports/book-calls';
import { common } from '../../i18n/common';
import { formatPrice } from '../../i18n/numbers';
import { useRoot } from '../../stores/root';
import { Captioned } from '../../ui/captioned';
import { Table, type Column } from '../../ui/table';
import { Text } from '../../ui/text';
import { isZero } from '../catalogue/amount-sign';
import { useBaseCurrency } from '../catalogue/base-currency';
import { Money } from '../catalogue/money';
import { revaluationAddress } from './addresses';
import { AssetLabel, Gain } from './cells';
import { r } from './report-texts';
import { t } from './texts';

const RevaluationCell = observer(function RevaluationCell({ value, rounding }: Revaluation): ReactNode {
  const sum = useRoot().catalogue.money(rounding, useBaseCurrency(), true);
  return (
    <Captioned caption={!isZero(rounding) && r.rounding(sum)}>
      <Gain amount={value} />
    </Captioned>
  );
});

export function revaluationColumns<R extends Revaluation>(assetOf: (row: R) => string): Column<R>[] {
  const end = (side: 'opening' | 'closing'): Column<R> => ({
    title: r[side],
    align: 'end',
    cell: (row) => (
      <Captioned caption={r.atPrice(formatPrice(row[`${side}Price`]))}>
        <Money amount={row[`${side}Amount`]} currency={assetOf(row)} />
      </Captioned>
    ),
  });
  return [
    end('opening'),
    end('closing'),
    { title: t.revaluation, align: 'end', cell: (row) => <RevaluationCell {...row} /> },
  ];
}

export const RevaluationByAsset = observer(function RevaluationByAsset({
  profit,
}: {
  profit: Profit;
}): ReactNode {
  const rows = profit.revaluationByAsset.filter(({ value }) => !isZero(value));
  if (rows.length === 0) return <Text tone="neutral">{r.noRevaluation}</Text>;
  return (
    <Table
      label={t.revaluation}
      rows={rows}
      rowKey={({ asset }) => asset}
      rowLink={({ asset }) => revaluationAddress(profit, asset)}
      columns={[
        { title: common.currency, cell: ({ asset }) => <AssetLabel asset={asset} /> },
        ...revaluationColumns<(typeof rows)[number]>(({ asset }) => asset),
      ]}
    />
  );
});
