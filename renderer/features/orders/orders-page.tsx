import { Download, FileDown, ReceiptText, Repeat } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { ClaimSummary } from '#shared/claims/schemas';
import { claimStatuses } from '#shared/claims/status';
import type { OrderFilter } from '#shared/orders/calls';
import { useChoiceParam, usePageParam } from '../../app/address';
import { call } from '../../app/client';
import { useQuery } from '../../app/query';
import { useRoot } from '../../app/root';
import { common } from '../../i18n/common';
import { nameOf } from '../../i18n/language';
import { formatDateTime } from '../../i18n/times';
import { Async } from '../../ui/async';
import { Button, IconButton, LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { ClaimStatusBadge, claimStatusNames } from '../../ui/claim-status';
import { Empty } from '../../ui/empty';
import { Row, Stack } from '../../ui/layout';
import { Money } from '../../ui/money';
import { Page } from '../../ui/page';
import { Pager } from '../../ui/pager';
import { Select } from '../../ui/select';
import { Table, type Column } from '../../ui/table';
import { Text } from '../../ui/text';
import { toast } from '../../ui/toast-store';
import { repeatPath } from '../calculator/ask';
import { hasReceipt, saveReceipt } from './claim-receipt';
import { t } from './texts';

const filters = ['all', 'open', ...claimStatuses] as const;

async function exportClaims(filter: OrderFilter): Promise<void> {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const { name, bytes } = await call('orders.export', { query: { ...filter, timeZone } });
  const { saved } = await call('/front-api/app/save-file', { name, bytes: new Uint8Array(bytes) });
  if (saved) toast.success(common.saved);
}

const Sum = observer(function Sum({ amount, code }: { amount: string; code: string }): ReactNode {
  const currency = useRoot().catalogue.currency(code);
  return (
    <Stack gap={0}>
      <Money amount={amount} currency={code} />
      <Text tone="neutral" size="small">
        {currency ? nameOf(currency) : code}
      </Text>
    </Stack>
  );
});

const OrdersTable = observer(function OrdersTable({ claims }: { claims: ClaimSummary[] }): ReactNode {
  const { catalogue, state, navigate } = useRoot();
  const columns: Column<ClaimSummary>[] = [
    {
      title: t.claim,
      cell: ({ number, createdAt }) => (
        <Stack gap={0}>
          {t.number(number)}
          <Text tone="neutral" size="small" nowrap>
            {formatDateTime(createdAt)}
          </Text>
        </Stack>
      ),
    },
    { title: t.give, align: 'end', cell: ({ give, from }) => <Sum amount={give} code={from} /> },
    { title: t.get, align: 'end', cell: ({ get, to }) => <Sum amount={get} code={to} /> },
    { title: common.status, cell: ({ status }) => <ClaimStatusBadge status={status} /> },
    {
      title: common.actions,
      hideTitle: true,
      align: 'end',
      cell: (claim) => (
        <Row gap={0} justify="end" nowrap>
          {hasReceipt(claim.status) && !state.kiosk && (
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
        </Row>
      ),
    },
  ];
  return (
    <Table
      label={t.title}
      rows={claims}
      rowKey={({ uuid }) => uuid}
      rowLink={({ uuid }) => `/claim/${uuid}`}
      columns={columns}
    />
  );
});

export default observer(function OrdersPage(): ReactNode {
  const { state } = useRoot();
  const [filter, setFilter] = useChoiceParam('status', filters);
  const [page, setPage] = usePageParam();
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
          {!state.kiosk && (
            <Button icon={Download} isDisabled={!claims.data?.count} onPress={() => exportClaims({ status })}>
              {t.exportCsv}
            </Button>
          )}
        </>
      }
    >
      <Card>
        <Async query={claims} empty={empty}>
          {({ count, results }) => (
            <>
              <OrdersTable claims={results} />
              <Pager count={count} page={page} onChange={setPage} />
            </>
          )}
        </Async>
      </Card>
    </Page>
  );
});
