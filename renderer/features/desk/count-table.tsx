import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { CountLine } from '#shared/desk/schemas';
import { common } from '../../i18n/common';
import { Table } from '../../ui/table';
import { Text } from '../../ui/text';
import { isNegative, isZero } from '../catalogue/amount-sign';
import { Money } from '../catalogue/money';
import { words } from './slip-texts';

export function Difference({ difference, asset }: Pick<CountLine, 'difference' | 'asset'>): ReactNode {
  if (isZero(difference)) return <Text tone="neutral">—</Text>;
  return (
    <Text strong tone={isNegative(difference) ? 'danger' : 'warning'}>
      <Money amount={difference} currency={asset} signed />
    </Text>
  );
}

export const CountTable = observer(function CountTable({
  lines,
  expectedTitle,
}: {
  lines: CountLine[];
  expectedTitle: string;
}): ReactNode {
  return (
    <Table
      label={words.counted}
      rows={lines}
      rowKey={({ currency }) => currency}
      columns={[
        { title: common.currency, cell: ({ asset }) => asset },
        {
          title: expectedTitle,
          align: 'end',
          cell: ({ expected, asset }) => <Money amount={expected} currency={asset} />,
        },
        {
          title: words.counted,
          align: 'end',
          cell: ({ counted, asset }) => <Money amount={counted} currency={asset} />,
        },
        { title: words.difference, align: 'end', cell: (line) => <Difference {...line} /> },
      ]}
    />
  );
});
