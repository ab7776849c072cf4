import type { ReactNode } from 'react';
import { ClaimPage } from '../features/claims/claim-page';
import { ClaimCheck } from '../features/verification/claim-check';
import { Ticket } from './app-parts';

/** A claim's page, with the parts that come from features above it. */
export default function ClaimRoute(): ReactNode {
  return <ClaimPage Ticket={Ticket} Check={ClaimCheck} />;
}
