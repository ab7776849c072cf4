import type { ReactNode } from 'react';
import { WrittenPage } from './written-page';

export default function PartnersPage(): ReactNode {
  return <WrittenPage slug="partners" />;
}
