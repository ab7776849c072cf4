import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { usePageParam, useTextParam } from '../../data/address';
import { useQuery } from '../../data/query';
import { nameOf } from '../../i18n/language';
import { Permitted } from '../../stores/permitted';
import { useRoot } from '../../stores/root';
import { Button, LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { modal } from '../../ui/modal-store';
import { Page } from '../../ui/page';
import { Select } from '../../ui/select';
import { isZero } from '../catalogue/amount-sign';
import { Money } from '../catalogue/money';
import { ExportButtons } from '../exports/export-buttons';
import { shortAccount } from './account-name';
import { t as accountTexts } from './account-texts';
import { CapButton } from './cap-dialog';
import { Figure, Figures } from './figures';
import { LevelBadge } from './place';
import { AdjustDialog, LowMarkDialog } from './reserve-dialogs';
import { t } from './reserve-texts';
import { StatementTable } from './statement-table';
import { useFirstBranch } from './sum-fields';
import { useBooks } from './use-books';

export default observer(function StatementPage(): ReactNode {
  const { code = '' } = useParams();
  const { catalogue } = useRoot();
  const currency = catalogue.currency(code);
  const [page] = usePageParam();
  const [branch] = useTextParam('branch', String(useFirstBranch()));
  const [till, setTill] = useTextParam('till');
  const isCash = currency?.kind === 'cash';
  const branchId = Number(branch);
  const place = isCash ? { branchId, tillId: Number(till) || undefined } : {};

  const stocks = useBooks('office.reserves', {});
  const branches = useQuery('office.branches', isCash ? {} : null, { topics: ['catalogue'] }).data ?? [];
  const statement = useBooks('office.statement', {
    params: { currency: code },
    query: { page, ...place },
  });
  const accounts =
    useQuery('desk.accounts', currency?.requisite ? { params: { code } } : null, { topics: ['catalogue'] })
      .data ?? [];
  const accountOf = (id: number | null): string => {
    const found = accounts.find((account) => account.id === id);
    return found ? shortAccount(currency, found.account) : accountTexts.inNoAccount;
  };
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
            {!isCash && (
              <LinkButton to={`/office/money-accounts?currency=${code}`}>{accountTexts.title}</LinkButton>
            )}
            <Permitted to="manage-office">
              <CapButton code={code} />
            </Permitted>
            <Permitted to="keep-books">
              <Button onPress={() => modal.open(<LowMarkDialog stock={stock} onSaved={stocks.refresh} />)}>
                {t.lowMark}
              </Button>
            </Permitted>
            <Permitted to="keep-books">
              <Button variant="primary" onPress={() => modal.open(<AdjustDialog stock={stock} />)}>
                {t.adjust}
              </Button>
            </Permitted>
          </>
        )
      }
    >
      {stock && (
        <Figures>
          {(['balance', 'held', 'frozen', 'available'] as const)
            .filter((figure) => figure !== 'frozen' || !isZero(stock.frozen))
            .map((figure) => (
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
        title={t.entries}
        actions={
          <>
            {isCash && <Select label={t.where} hideLabel options={places} value={till} onChange={setTill} />}
            <ExportButtons of="office.exportStatement" query={{ currency: code, ...place }} />
          </>
        }
      >
        <StatementTable
          query={statement}
          currency={code}
          accountOf={accounts.length > 1 ? accountOf : undefined}
        />
      </Card>
    </Page>
  );
});
