import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Decimal } from '#shared/money/amount';
import type { OfficeDirection } from '#shared/rates/direction-calls';
import type { SheetPreview } from '#shared/rates/sheet-calls';
import { formatMoney, formatNumber, formatPercent } from '../../i18n/numbers';
import { useRoot } from '../../stores/root';
import { Badge } from '../../ui/badge';
import { Row, Stack } from '../../ui/layout';
import { LongTable } from '../../ui/long-table';
import { Text } from '../../ui/text';
import { nameOfPair } from './direction-terms';
import { t as sheetTexts } from './sheet-texts';
import { t } from './texts';

const PAGE_SIZE = 50;

type SheetChange = SheetPreview['changes'][number];
type Money = (amount: Decimal, code: string) => string;

function rateOf({ rate, source, followsMarket, onPriceList }: OfficeDirection): string {
  if (onPriceList) return sheetTexts.prices;
  if (followsMarket) return sheetTexts.market;
  return source ? `${t.feed} ${source.feed}` : `${formatNumber(rate.in)} : ${formatNumber(rate.out)}`;
}

/**
 * A direction's terms as text, keyed by their titles. The rate is not rounded, so that the smallest change
 * shows.
 */
function describeTerms(money: Money, direction: OfficeDirection): Record<string, string> {
  const { from, to } = direction;
  return {
    [t.rate]: rateOf(direction),
    [t.margin]: formatPercent(direction.margin),
    [t.fee]: money(direction.fee, to),
    [t.min]: money(direction.min, from),
    [t.max]: money(direction.max, from),
    [t.enabled]: direction.enabled ? t.yes : t.no,
  };
}

const Differences = observer(function Differences({
  change,
  money,
}: {
  change: SheetChange;
  money: Money;
}): ReactNode {
  const before = change.before && describeTerms(money, change.before);
  const changed = Object.entries(describeTerms(money, change.after)).filter(
    ([title, now]) => before?.[title] !== now,
  );
  return (
    <Stack gap={0}>
      {changed.map(([title, now]) => (
        <span key={title}>
          <Text tone="neutral">
            {title}: {before && `${before[title]} → `}
          </Text>
          <Text strong>{now}</Text>
        </span>
      ))}
      {change.warnings.map((warning) => (
        <Text key={warning} tone="warning" size="small">
          {warning}
        </Text>
      ))}
    </Stack>
  );
});

export const SheetChanges = observer(function SheetChanges({
  changes,
  currencies,
}: Pick<SheetPreview, 'changes' | 'currencies'>): ReactNode {
  const { catalogue } = useRoot();
  const money: Money = (amount, code) => {
    const added = currencies.find((currency) => currency.code === code);
    return added ? formatMoney(amount, added) : catalogue.money(amount, code);
  };
  return (
    <LongTable
      label={t.changes}
      rows={changes}
      size={PAGE_SIZE}
      rowKey={({ row }) => row}
      columns={[
        { title: t.row, cell: ({ row }) => row },
        {
          title: t.direction,
          cell: ({ before, after }) => (
            <Row>
              <Text nowrap>{nameOfPair(after)}</Text>
              {!before && <Badge tone="info">{t.added}</Badge>}
            </Row>
          ),
        },
        { title: t.changes, cell: (change) => <Differences change={change} money={money} /> },
      ]}
    />
  );
});
