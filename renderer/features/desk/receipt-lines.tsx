import { X } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { IconButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Table } from '../../ui/table';
import { Text } from '../../ui/text';
import { Money } from '../catalogue/money';
import { DealStore } from './deal-store';
import { useHotkeys } from './hotkeys';
import { KeyHint } from './key-hint';
import { t } from './receipt-texts';

/** The lines of a deal in several currencies. The last is the form's, once it has figures. */
export const ReceiptLines = observer(function ReceiptLines(): ReactNode {
  const deal = useRoot().store(DealStore);
  const removeLast = (): void => deal.remove(deal.lines.at(-1));
  useHotkeys({ Minus: removeLast, NumpadSubtract: removeLast });
  const rows = deal.lines.map((line, index) => ({
    line,
    number: index + 1,
    asked: line.asked,
    rate: line.rate,
  }));
  return (
    <Card title={t.lines} actions={<KeyHint keys="−">{t.removeLast}</KeyHint>}>
      <Table
        label={t.lines}
        rows={rows}
        rowKey={({ number }) => number}
        columns={[
          {
            title: common.rate,
            cell: ({ number, rate = '—' }) => <Text nowrap>{`${number}. ${rate}`}</Text>,
          },
          {
            title: t.gives,
            align: 'end',
            cell: ({ asked }) => asked && <Money amount={asked.give} currency={asked.from} />,
          },
          {
            title: t.gets,
            align: 'end',
            cell: ({ asked }) => asked && <Money amount={asked.get} currency={asked.to} />,
          },
          {
            title: t.removeLine,
            hideTitle: true,
            align: 'end',
            cell: ({ line }) => (
              <IconButton
                icon={X}
                size="small"
                label={t.removeLine}
                isDisabled={deal.locked}
                onPress={() => deal.remove(line)}
              />
            ),
          },
        ]}
      />
    </Card>
  );
});
