import type { ComponentType, ReactNode } from 'react';
import { ReconcileCard } from '../features/payments/reconcile-card';
import { StatementCard } from '../features/payments/statement-card';
import { WatchCard } from '../features/payments/watch-card';
import { MoneyAccountPage, type AccountSectionProps } from '../features/reserves/money-account-page';

const sections: ComponentType<AccountSectionProps>[] = [WatchCard, StatementCard, ReconcileCard];

/** An account's page, with the sections that come from features above it. */
export default function MoneyAccountRoute(): ReactNode {
  return <MoneyAccountPage sections={sections} />;
}
