import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import type { SheetPreview } from '#shared/rates/sheet-calls';
import { nameOf } from '../../i18n/language';
import { formatPrice } from '../../i18n/numbers';
import { useRoot } from '../../stores/root';
import { Badge } from '../../ui/badge';
import { Card } from '../../ui/card';
import { Row } from '../../ui/layout';
import { Pager } from '../../ui/pager';
import { Table } from '../../ui/table';
import { t } from './sheet-texts';

const PAGE_SIZE = 10;

export const SheetCurrencies = observer(function SheetCurrencies({
  currencies,
}: Pick<SheetPreview, 'currencies'>): ReactNode {
  const base = useRoot().catalogue.settings?.office.baseCurrency ?? '';
  const [page, setPage] = useState(1);
  const title = t.newCurrencies(currencies.length);
  return (
    <Card
      title={title}
      description={currencies.some(({ kind }) => kind !== 'cash') ? t.needAccounts : undefined}
    >
      <Table
        label={title}
        rows={currencies.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)}
        rowKey={({ code }) => code}
        columns={[
          { title: t.code, cell: ({ code }) => code },
          {
            title: t.currency,
            cell: (currency) => (
              <Row>
                {nameOf(currency)}
                {currency.unchecked && <Badge tone="warning">{t.unchecked}</Badge>}
              </Row>
            ),
          },
          {
            title: t.marketPrice,
            align: 'end',
            cell: ({ asset, price }) => `1 ${asset} = ${formatPrice(price)} ${base}`,
          },
        ]}
      />
      <Pager count={currencies.length} page={page} size={PAGE_SIZE} onChange={setPage} />
    </Card>
  );
});
