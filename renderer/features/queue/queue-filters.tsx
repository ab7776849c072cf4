import { getLocalTimeZone } from '@internationalized/date';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { queueOrders, queueQuery, type QueueQuery } from '#shared/claims/queue-calls';
import { claimStatuses, isOpenFilter } from '#shared/claims/status';
import { pairKey } from '#shared/rates/pair-key';
import { useTextParam } from '../../data/address';
import { common } from '../../i18n/common';
import { shownZone } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { claimStatusNames } from '../../ui/claim-status';
import { DateField } from '../../ui/date-field';
import { Select } from '../../ui/select';
import { currencyName } from '../catalogue/currency-name';
import { t } from './queue-texts';
import { t as claims } from './texts';
import styles from './queue.module.css';

type Filters = Omit<QueueQuery, 'page' | 'size'>;

/** What an address's query asks of the queue. A value that makes no sense is left out. */
export function filtersIn(address: string): Filters {
  const params = new URLSearchParams(address);
  const { shape } = queueQuery;
  const named = params.get('status');
  const status = named === 'all' ? undefined : (shape.status.safeParse(named).data ?? 'open');
  const orders = ordersFor(status);
  return {
    status,
    search: params.get('search')?.replace(/\s+/g, ' ').trim() || undefined,
    direction: shape.direction.safeParse(params.get('direction')).data,
    branchId: shape.branchId.safeParse(params.get('branch')).data,
    day: shape.day.safeParse(params.get('day')).data,
    timeZone: shownZone() ?? getLocalTimeZone(),
    order: orders.find((order) => order === params.get('order')) ?? orders[0],
  };
}

function ordersFor(status: Filters['status']): readonly [Filters['order'], ...Filters['order'][]] {
  return isOpenFilter(status) ? queueOrders : ['newest', 'oldest'];
}

/** `children` is the search field, which leads the row. */
export const QueueFilters = observer(function QueueFilters({ children }: { children: ReactNode }): ReactNode {
  const { catalogue, session } = useRoot();
  const { status, direction = '', branchId, day = '', order } = filtersIn(useLocation().search);
  const [, setStatus] = useTextParam('status', 'open');
  const [, setDirection] = useTextParam('direction');
  const [, setBranch] = useTextParam('branch');
  const [, setDay] = useTextParam('day');
  const [, setOrder] = useTextParam('order');
  const branches = catalogue.everyBranch.filter(({ id }) => session.reaches(id));
  const directions = catalogue.sources.flatMap(({ code: from }) =>
    catalogue.targetsOf(from).map(({ code: to }) => ({
      value: pairKey({ from, to }),
      label: `${currencyName(catalogue, from)} → ${currencyName(catalogue, to)}`,
    })),
  );
  return (
    <div className={styles.filters}>
      <div className={styles.search}>{children}</div>
      <Select<string>
        label={common.status}
        hideLabel
        value={status ?? 'all'}
        onChange={setStatus}
        options={[
          { value: 'open', label: claims.open },
          { value: 'all', label: claims.anyStatus },
          ...claimStatuses.map((value) => ({ value, label: claimStatusNames[value] })),
        ]}
      />
      <Select
        label={common.direction}
        hideLabel
        value={direction}
        onChange={setDirection}
        options={[{ value: '', label: t.anyDirection }, ...directions]}
      />
      {branches.length > 1 && (
        <Select
          label={common.branch}
          hideLabel
          value={String(branchId ?? '')}
          onChange={setBranch}
          options={[
            { value: '', label: t.anyBranch },
            ...branches.map(({ id, name }) => ({ value: String(id), label: name })),
          ]}
        />
      )}
      <DateField label={t.day} hideLabel value={day} onChange={setDay} />
      <Select
        label={t.order}
        hideLabel
        value={order}
        onChange={setOrder}
        options={ordersFor(status).map((value) => ({ value, label: t.orders[value] }))}
      />
    </div>
  );
});
