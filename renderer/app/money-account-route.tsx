import { observer } from 'mobx-react-lite';
import type { ComponentType, ReactNode } from 'react';
import type { Permission } from '#shared/accounts/permissions';
import { ReconcileCard } from '../features/payments/reconcile-card';
import { StatementCard } from '../features/payments/statement-card';
import { WatchCard } from '../features/payments/watch-card';
import { MoneyAccountPage, type AccountSectionProps } from '../features/reserves/money-account-page';
import { useRoot } from '../stores/root';

const sections: [ComponentType<AccountSectionProps>, Permission][] = [
  [WatchCard, 'manage-office'],
  [StatementCard, 'keep-books'],
  [ReconcileCard, 'read-books'],
];

/** An account's page, with the sections that come from features above it. */
export default observer(function MoneyAccountRoute(): ReactNode {
  const { session } = useRoot();
  const open = sections.filter(([, needed]) => session.may(needed));
  return <MoneyAccountPage sections={open.map(([section]) => section)} />;
});
