import type { ReactNode } from 'react';
import { RecordPage } from '../features/customers/record-page';
import { PersonalDataCard } from '../features/privacy/personal-data-card';
import { IdentityNotice } from '../features/verification/identity-notice';

/** A customer's record, with the parts that come from features above it. */
export default function CustomerRoute(): ReactNode {
  return <RecordPage Identity={IdentityNotice} PersonalData={PersonalDataCard} />;
}
