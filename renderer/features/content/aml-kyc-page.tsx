import type { ReactNode } from 'react';
import { WrittenPage } from './written-page';

export default function AmlKycPage(): ReactNode {
  return <WrittenPage slug="aml-kyc" dated />;
}
