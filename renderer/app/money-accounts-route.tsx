import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { ReconcileMark } from '../features/payments/reconcile-mark';
import { MoneyAccountsPage } from '../features/reserves/money-accounts-page';
import { useBooks } from '../features/reserves/use-books';

/** The list of accounts, with how each stands against its bank or chain. */
export default observer(function MoneyAccountsRoute(): ReactNode {
  const standings = useBooks('office.standings', {}, ['queue']).data;
  return (
    <MoneyAccountsPage
      markOf={(id) => <ReconcileMark standing={standings?.find(({ accountId }) => accountId === id)} />}
    />
  );
});
