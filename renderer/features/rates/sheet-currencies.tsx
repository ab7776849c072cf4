import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { SheetPreview } from '#shared/rates/sheet-calls';
import { nameOf } from '../../i18n/language';
import { formatPrice } from '../../i18n/numbers';
import { Badge } from '../../ui/badge';
import { Card } from '../../ui/card';
import { Row } from '../../ui/layout';
import { LongTable } from '../../ui/long-table';
import { useBaseCurrency } from '../catalogue/base-currency';
import { t } from './sheet-texts';

const PAGE_SIZE = 10;

export const SheetCurrencies = observer(function SheetCurrencies({
  currencies,
}: Pick<SheetPreview, 'currencies'>): ReactNode {
  const base = useBaseCurrency();
  const title = t.newCurrencies(currencies.length);
  return (
    <Card
      title={title}
      description={currencies.some(({ kind }) => kind !== 'cash') ? t.needAccounts : undefined}
    >
      <LongTable
        label={title}
        rows={currencies}
        size={PAGE_SIZE}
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
    </Card>
  );
});
