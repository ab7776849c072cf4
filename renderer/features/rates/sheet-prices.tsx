import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { listSide, type ListSide } from '#shared/rates/schemas';
import type { SheetPreview } from '#shared/rates/sheet-calls';
import { formatDigits, formatUnits } from '../../i18n/numbers';
import { useRoot } from '../../stores/root';
import { Card } from '../../ui/card';
import { Stack } from '../../ui/layout';
import { Table } from '../../ui/table';
import { Text } from '../../ui/text';
import { t } from './sheet-texts';

type PriceChange = SheetPreview['prices'][number];

function Moved({ from, to }: { from: string | undefined; to: string }): ReactNode {
  if (from === to) return <Text nowrap>{to}</Text>;
  return (
    <Text nowrap>
      {from && <Text tone="neutral">{from} → </Text>}
      <Text strong>{to}</Text>
    </Text>
  );
}

function price({ before, after }: PriceChange, side: ListSide): ReactNode {
  return <Moved from={before ? formatDigits(before[side]) : undefined} to={formatDigits(after[side])} />;
}

function currency({ asset, before, after, warnings }: PriceChange): ReactNode {
  const units = ({ per }: PriceChange['after']): string => formatUnits({ per, asset });
  return (
    <Stack gap={0}>
      <Moved from={units(before ?? after)} to={units(after)} />
      {warnings.map((warning) => (
        <Text key={warning} tone="warning" size="small">
          {warning}
        </Text>
      ))}
    </Stack>
  );
}

export const SheetPrices = observer(function SheetPrices({
  prices,
}: Pick<SheetPreview, 'prices'>): ReactNode {
  const branches = useRoot().catalogue.everyBranch;
  const where = ({ branchId }: PriceChange): string =>
    branchId === null ? t.mainList : (branches.find(({ id }) => id === branchId)?.name ?? `№ ${branchId}`);
  return (
    <Card title={t.prices}>
      <Table
        label={t.prices}
        rows={prices}
        rowKey={({ asset, branchId }) => `${asset} ${branchId}`}
        columns={[
          { title: t.currency, cell: currency },
          ...(prices.some(({ branchId }) => branchId !== null) ? [{ title: t.list, cell: where }] : []),
          ...listSide.options.map((side) => ({
            title: t[side],
            align: 'end' as const,
            cell: (change: PriceChange) => price(change, side),
          })),
        ]}
      />
    </Card>
  );
});
