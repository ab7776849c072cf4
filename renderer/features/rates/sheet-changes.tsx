import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import type { OfficeDirection } from '#shared/rates/direction-calls';
import type { SheetPreview } from '#shared/rates/sheet-calls';
import { formatNumber, formatPercent } from '../../i18n/numbers';
import type { CatalogueStore } from '../../stores/catalogue-store';
import { useRoot } from '../../stores/root';
import { Badge } from '../../ui/badge';
import { Row, Stack } from '../../ui/layout';
import { Pager } from '../../ui/pager';
import { Table } from '../../ui/table';
import { Text } from '../../ui/text';
import { nameOfPair } from './direction-terms';
import { t } from './texts';

const PAGE_SIZE = 50;

type SheetChange = SheetPreview['changes'][number];

/**
 * A direction's terms as text, keyed by their titles. The rate is not rounded, so that the smallest change
 * shows.
 */
function describeTerms(catalogue: CatalogueStore, direction: OfficeDirection): Record<string, string> {
  const { from, to, rate, source } = direction;
  return {
    [t.rate]: source ? `${t.feed} ${source.feed}` : `${formatNumber(rate.in)} : ${formatNumber(rate.out)}`,
    [t.margin]: formatPercent(direction.margin),
    [t.fee]: catalogue.money(direction.fee, to),
    [t.min]: catalogue.money(direction.min, from),
    [t.max]: catalogue.money(direction.max, from),
    [t.enabled]: direction.enabled ? t.yes : t.no,
  };
}

const Differences = observer(function Differences({ change }: { change: SheetChange }): ReactNode {
  const { catalogue } = useRoot();
  const before = change.before && describeTerms(catalogue, change.before);
  const changed = Object.entries(describeTerms(catalogue, change.after)).filter(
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
}: {
  changes: SheetChange[];
}): ReactNode {
  const [page, setPage] = useState(1);
  return (
    <>
      <Table
        label={t.changes}
        rows={changes.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)}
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
          { title: t.changes, cell: (change) => <Differences change={change} /> },
        ]}
      />
      <Pager count={changes.length} page={page} size={PAGE_SIZE} onChange={setPage} />
    </>
  );
});
