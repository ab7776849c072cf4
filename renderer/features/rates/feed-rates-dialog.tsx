import { SearchX } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { formatNumber } from '../../i18n/numbers';
import { formatDate } from '../../i18n/times';
import { Async } from '../../ui/async';
import { Dialog } from '../../ui/dialog';
import { Empty } from '../../ui/empty';
import { LongTable } from '../../ui/long-table';
import { SearchField } from '../../ui/search-field';
import { t } from './texts';

const PAGE_SIZE = 10;

/** Shows what a feed has, and what it calls each asset. */
export const FeedRatesDialog = observer(function FeedRatesDialog({ id }: { id: string }): ReactNode {
  const answer = useQuery('office.feedRates', { params: { id } }, { topics: ['feeds'] });
  const [search, setSearch] = useState('');
  const words = search.toLowerCase().split(/[\s/]+/);
  const found = (answer.data?.rates ?? []).filter(({ base, quote }) =>
    words.every((word) => (base + quote).toLowerCase().includes(word)),
  );
  const asOf = answer.data?.asOf;
  return (
    <Dialog title={t.ratesOf(id)} description={asOf && t.asOf(formatDate(asOf, 'UTC'))}>
      <SearchField label={common.search} autoFocus value={search} onChange={setSearch} />
      <Async query={answer}>
        {() =>
          found.length === 0 ? (
            <Empty icon={SearchX} title={t.nothingFound} />
          ) : (
            <LongTable
              label={t.feedRates}
              rows={found}
              size={PAGE_SIZE}
              rowKey={({ base, quote }) => `${base}/${quote}`}
              columns={[
                { title: t.base, cell: ({ base }) => base },
                { title: t.quote, cell: ({ quote }) => quote },
                { title: t.price, align: 'end', cell: ({ price }) => formatNumber(price) },
              ]}
            />
          )
        }
      </Async>
    </Dialog>
  );
});
