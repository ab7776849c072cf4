import { CircleCheck } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import type { UnpaidPool } from '#shared/claims/unpaid-calls';
import { useTextParam } from '../../data/address';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/empty';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { Table } from '../../ui/table';
import { CurrencyLabel } from '../catalogue/currency-icon';
import { currencyName } from '../catalogue/currency-name';
import { Money } from '../catalogue/money';
import { t as queue } from './texts';
import { UnpaidClaims } from './unpaid-claims';
import { t } from './unpaid-texts';

const keyOf = ({ currency, branchId }: UnpaidPool): string => `${currency}-${branchId ?? 'online'}`;

export default observer(function UnpaidPage(): ReactNode {
  const { catalogue } = useRoot();
  const pools = useQuery('desk.unpaid', {}, { topics: ['queue', 'reserves'] });
  const [opened] = useTextParam('pool');
  const [kept, setKept] = useState<number[]>([]);
  const open = pools.data?.find((pool) => keyOf(pool) === opened) ?? pools.data?.[0];
  const placeOf = ({ branchId }: UnpaidPool): string =>
    catalogue.everyBranch.find(({ id }) => id === branchId)?.name ?? t.online;

  return (
    <Page title={t.title} description={t.description}>
      {kept.length > 0 && <Notice tone="warning">{t.kept(kept.map(queue.numbered).join(', '))}</Notice>}
      <Card>
        <Async query={pools} empty={<Empty icon={CircleCheck} tone="success" title={t.none} />}>
          {(rows) => (
            <Table
              label={t.title}
              rows={rows}
              rowKey={keyOf}
              rowLink={(pool) => `/desk/unpaid?pool=${keyOf(pool)}`}
              columns={[
                { title: common.currency, cell: ({ currency }) => <CurrencyLabel currency={currency} /> },
                { title: t.place, cell: placeOf },
                { title: t.claims, align: 'end', cell: ({ claims }) => claims },
                {
                  title: t.held,
                  align: 'end',
                  cell: ({ held, currency }) => <Money amount={held} currency={currency} />,
                },
                {
                  title: t.available,
                  align: 'end',
                  cell: ({ available, currency }) => <Money amount={available} currency={currency} />,
                },
              ]}
            />
          )}
        </Async>
      </Card>
      {open && (
        <UnpaidClaims
          key={keyOf(open)}
          pool={open}
          title={`${currencyName(catalogue, open.currency)} · ${placeOf(open)}`}
          onKept={setKept}
        />
      )}
    </Page>
  );
});
