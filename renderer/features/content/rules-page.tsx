import type { ReactNode } from 'react';
import { WrittenPage } from './written-page';

export default function RulesPage(): ReactNode {
  return <WrittenPage slug="rules" dated />;
}
