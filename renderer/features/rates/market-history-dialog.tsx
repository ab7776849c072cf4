import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import { useQuery } from '../../data/query';
import { formatNumber } from '../../i18n/numbers';
import { formatDateTime } from '../../i18n/times';
import { Dialog } from '../../ui/dialog';
import { PagedTable } from '../../ui/paged-table';
import { useBaseCurrency } from '../catalogue/base-currency';
import { m, originNames } from './market-texts';

const PAGE_SIZE = 10;

export const MarketHistoryDialog = observer(function MarketHistoryDialog({
  asset,
}: {
  asset: string;
}): ReactNode {
  const base = useBaseCurrency();
  const [page, setPage] = useState(1);
  const history = useQuery(
    'office.marketHistory',
    { params: { asset }, query: { page, size: PAGE_SIZE } },
    { topics: ['market'] },
  );
  return (
    <Dialog wide title={m.historyOf(asset)}>
      <PagedTable
        query={history}
        paging={[page, setPage]}
        size={PAGE_SIZE}
        label={m.historyOf(asset)}
        rowKey={({ id }) => id}
        columns={[
          // A price that is older than the history is dated at the epoch.
          {
            title: m.since,
            cell: ({ at }) => (Date.parse(at) === 0 ? m.earliest : formatDateTime(at)),
          },
          { title: m.origin, cell: ({ origin }) => originNames[origin] },
          { title: m.priceIn(base), align: 'end', cell: ({ price }) => formatNumber(price) },
        ]}
      />
    </Dialog>
  );
});
