import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import type { StatementLine } from '#shared/reserves/calls';
import { usePageParam, useTextParam } from '../../data/address';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { nameOf } from '../../i18n/language';
import { useRoot } from '../../stores/root';
import { Button } from '../../ui/button';
import { Captioned } from '../../ui/captioned';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/empty';
import { modal } from '../../ui/modal-store';
import { Moment } from '../../ui/moment';
import { Page } from '../../ui/page';
import { PagedTable } from '../../ui/paged-table';
import { Select } from '../../ui/select';
import type { Column } from '../../ui/table';
import { Text } from '../../ui/text';
import { isZero } from '../catalogue/amount-sign';
import { Money } from '../catalogue/money';
import { Figure, Figures } from './figures';
import { LevelBadge } from './place';
import { AdjustDialog, LowMarkDialog } from './reserve-dialogs';
import { entryNames, t } from './reserve-texts';
import { useFirstBranch } from './sum-fields';
import { useBooks } from './use-books';

function columnsFor(currency: string): Column<StatementLine>[] {
  return [
    { title: common.date, cell: ({ at }) => <Moment at={at} /> },
    {
      title: t.entry,
      cell: ({ kind, claim, note, actor }) => (
        <Captioned caption={[note, actor].filter(Boolean).join(' · ')}>
          {entryNames[kind] ?? kind}
          {claim && ' · '}
          {claim && (
            <Text nowrap>
              <Link to={`/desk/claims/${claim.uuid}`}>{common.claim(claim.number)}</Link>
            </Text>
          )}
        </Captioned>
      ),
    },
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
  const { catalogue } = useRoot();
  const currency = catalogue.currency(code);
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
        <Figures>
          {(['balance', 'held', 'available'] as const).map((figure) => (
            <Figure
              key={figure}
              label={t[figure]}
              hint={
                figure === 'available' &&
                !isZero(stock.lowMark) &&
                t.warnsBelow(catalogue.money(stock.lowMark, code))
              }
            >
              <Money amount={stock[figure]} currency={code} />
            </Figure>
          ))}
        </Figures>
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
