import { getLocalTimeZone } from '@internationalized/date';
import { FileDown, ReceiptText, Repeat } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { ClaimSummary } from '#shared/claims/schemas';
import { claimStatuses } from '#shared/claims/status';
import { useChoiceParam, usePageParam } from '../../data/address';
import type { Reply } from '../../data/client';
import { useQuery, type Query } from '../../data/query';
import { common } from '../../i18n/common';
import { formatMoment } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { IconButton, LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { ClaimStatusBadge, claimStatusNames } from '../../ui/claim-status';
import { Empty } from '../../ui/empty';
import { Page } from '../../ui/page';
import { PagedTable } from '../../ui/paged-table';
import { Select } from '../../ui/select';
import type { Column } from '../../ui/table';
import { CurrencyIcon } from '../catalogue/currency-icon';
import { currencyName } from '../catalogue/currency-name';
import { Money } from '../catalogue/money';
import { ExportButtons } from '../exports/export-buttons';
import { repeatPath } from '../rates/ask';
import { hasReceipt, saveReceipt } from './claim-receipt';
import { t } from './my-claims-texts';
import styles from './my-claims.module.css';

const filters = ['all', 'open', ...claimStatuses] as const;

const Sum = observer(function Sum({ amount, code }: { amount: string; code: string }): ReactNode {
  return (
    <div className={styles.sum}>
      <CurrencyIcon currency={code} />
      <p>
        <Money amount={amount} currency={code} />
        <small>{currencyName(useRoot().catalogue, code)}</small>
      </p>
    </div>
  );
});

const ClaimsTable = observer(function ClaimsTable(list: {
  query: Query<Reply<'orders.list'>>;
  empty: ReactNode;
}): ReactNode {
  const { catalogue, state, navigate } = useRoot();
  const columns: Column<ClaimSummary>[] = [
    {
      title: t.claim,
      cell: ({ number, createdAt }) => (
        <span className={styles.claim}>
          {t.number(number)} <small>{formatMoment(createdAt)}</small>
        </span>
      ),
    },
    { title: common.give, cell: ({ give, from }) => <Sum amount={give} code={from} /> },
    { title: common.get, cell: ({ get, to }) => <Sum amount={get} code={to} /> },
    {
      title: common.status,
      cell: ({ status }) => (
        <div className={styles.status}>
          <ClaimStatusBadge status={status} />
        </div>
      ),
    },
    {
      title: common.actions,
      hideTitle: true,
      align: 'end',
      cell: (claim) => (
        <div className={styles.buttons}>
          {hasReceipt(claim.status) && state.can.saveFiles && (
            <IconButton
              icon={FileDown}
              size="small"
              label={t.saveReceipt(claim.number)}
              onPress={() => saveReceipt(claim.uuid, catalogue)}
            />
          )}
          <IconButton
            icon={Repeat}
            size="small"
            label={t.repeat(claim.number)}
            onPress={() => navigate(repeatPath(claim))}
          />
        </div>
      ),
    },
  ];
  return (
    <PagedTable
      {...list}
      label={t.title}
      rowKey={({ uuid }) => uuid}
      rowLink={({ uuid }) => `/claim/${uuid}`}
      columns={columns}
    />
  );
});

export default observer(function MyClaimsPage(): ReactNode {
  const [filter, setFilter] = useChoiceParam('status', filters);
  const [page] = usePageParam();
  const status = filter === 'all' ? undefined : filter;
  const claims = useQuery('orders.list', { query: { page, status } }, { topics: ['claim'] });

  const names = { all: t.anyStatus, open: t.open };
  const options = filters.map((value) => ({
    value,
    label: value === 'all' || value === 'open' ? names[value] : claimStatusNames[value],
  }));
  const empty = status ? (
    <Empty icon={ReceiptText} title={t.noneInStatus} />
  ) : (
    <Empty
      icon={ReceiptText}
      title={t.none}
      action={
        <LinkButton to="/" variant="primary">
          {t.toExchange}
        </LinkButton>
      }
    >
      {t.noneHint}
    </Empty>
  );
  return (
    <Page
      title={t.title}
      actions={
        <>
          <Select label={common.status} hideLabel options={options} value={filter} onChange={setFilter} />
          <ExportButtons
            of="orders.export"
            query={{ status, timeZone: getLocalTimeZone() }}
            isDisabled={!claims.data?.count}
          />
        </>
      }
    >
      <Card>
        <div className={styles.list}>
          <ClaimsTable query={claims} empty={empty} />
        </div>
      </Card>
    </Page>
  );
});
