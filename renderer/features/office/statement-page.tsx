import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import type { StatementLine } from '#shared/office/reserve-calls';
import { usePageParam, useTextParam } from '../../app/address';
import { useQuery } from '../../app/query';
import { useRoot } from '../../app/root';
import { common } from '../../i18n/common';
import { nameOf } from '../../i18n/language';
import { formatDateTime } from '../../i18n/times';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/empty';
import { Grid, Stack } from '../../ui/layout';
import { Money } from '../../ui/money';
import { Page } from '../../ui/page';
import { PagedTable } from '../../ui/paged-table';
import { Select } from '../../ui/select';
import { Stat } from '../../ui/stat';
import { type Column } from '../../ui/table';
import { Text } from '../../ui/text';
import { modal } from '../modal/modal-store';
import { LevelBadge } from './place';
import { AdjustDialog, LowMarkDialog } from './reserve-dialogs';
import { entryNames, t } from './reserve-texts';
import { useFirstBranch } from './sum-fields';
import { useBooks } from './use-books';

function columnsFor(currency: string): Column<StatementLine>[] {
  return [
    { title: common.date, cell: ({ at }) => <Text nowrap>{formatDateTime(at)}</Text> },
    {
      title: t.entry,
      cell: ({ kind, claim, note }) => (
        <Stack gap={0}>
          <span>
            {entryNames[kind] ?? kind}{' '}
            {claim && <Link to={`/desk/claims/${claim.uuid}`}>{common.claim(claim.number)}</Link>}
          </span>
          {note && (
            <Text tone="neutral" size="small">
              {note}
            </Text>
          )}
        </Stack>
      ),
    },
    { title: t.who, cell: ({ actor }) => <Text truncate>{actor}</Text> },
    {
      title: common.amount,
      align: 'end',
      cell: ({ amount }) => (
        <Text tone={amount.startsWith('-') ? undefined : 'success'}>
          <Money amount={amount} currency={currency} signed />
        </Text>
      ),
    },
    {
      title: t.balance,
      align: 'end',
      cell: ({ balanceAfter }) => <Money amount={balanceAfter} currency={currency} />,
    },
  ];
}

export default observer(function StatementPage(): ReactNode {
  const { code = '' } = useParams();
  const currency = useRoot().catalogue.currency(code);
  const [page] = usePageParam();
  const [branch] = useTextParam('branch', String(useFirstBranch()));
  const [till, setTill] = useTextParam('till');
  const isCash = currency?.kind === 'cash';
  const branchId = Number(branch);

  const stocks = useBooks('office.reserves', {});
  const branches = useQuery('office.branches', isCash ? {} : null, { topics: ['catalogue'] }).data ?? [];
  const statement = useBooks('office.statement', {
    params: { currency: code },
    query: { page, ...(isCash && { branchId, tillId: Number(till) || undefined }) },
  });
  const stock = stocks.data?.find((one) => one.currency === code && (!isCash || one.branchId === branchId));
  const here = branches.find(({ id }) => id === branchId);
  const places = [
    { value: '', label: t.vault },
    ...(here?.tills ?? []).map(({ id, name }) => ({ value: String(id), label: name })),
  ];

  return (
    <Page
      title={currency ? nameOf(currency) : code}
      description={branches.length > 1 && here?.name}
      badge={stock && <LevelBadge level={stock.level} />}
      back={{ to: '/office/reserves', label: t.title }}
      actions={
        stock && (
          <>
            <Button onPress={() => modal.open(<LowMarkDialog stock={stock} onSaved={stocks.refresh} />)}>
              {t.lowMark}
            </Button>
            <Button variant="primary" onPress={() => modal.open(<AdjustDialog stock={stock} />)}>
              {t.adjust}
            </Button>
          </>
        )
      }
    >
      {stock && (
        <Grid>
          {(['balance', 'held', 'available'] as const).map((figure) => (
            <Stat key={figure} label={t[figure]}>
              <Money amount={stock[figure]} currency={code} />
            </Stat>
          ))}
        </Grid>
      )}
      <Card
        title={t.statement}
        actions={
          isCash && <Select label={t.where} hideLabel options={places} value={till} onChange={setTill} />
        }
      >
        <PagedTable
          query={statement}
          empty={<Empty title={t.noEntries} />}
          notFound={<Empty title={t.noCurrency} />}
          label={t.statement}
          rowKey={({ id }) => id}
          columns={columnsFor(code)}
        />
      </Card>
    </Page>
  );
});
