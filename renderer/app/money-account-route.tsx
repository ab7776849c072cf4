import type { ComponentType, ReactNode } from 'react';
import { MoneyAccountPage, type AccountSectionProps } from '../features/reserves/money-account-page';

const sections: ComponentType<AccountSectionProps>[] = [];

/** An account's page, with the sections that come from features above it. */
export default function MoneyAccountRoute(): ReactNode {
  return <MoneyAccountPage sections={sections} />;
}
