import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { ReconcileMark } from '../features/payments/reconcile-mark';
import { t } from '../features/payments/reconcile-texts';
import { MoneyAccountsPage } from '../features/reserves/money-accounts-page';
import { useBooks } from '../features/reserves/use-books';

/** The list of accounts, with how each stands against its bank or chain. */
export default observer(function MoneyAccountsRoute(): ReactNode {
  const standings = useBooks('office.standings', {}, ['queue']).data;
  return (
    <MoneyAccountsPage
      lastColumn={{
        title: t.title,
        cell: ({ id }) => <ReconcileMark standing={standings?.find(({ accountId }) => accountId === id)} />,
      }}
    />
  );
});
