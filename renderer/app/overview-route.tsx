import type { ReactNode } from 'react';
import { FirstSteps } from '../features/first-start/first-steps';
import { OverviewPage } from '../features/reports/overview-page';

/** The overview, with a new office's first steps. */
export default function OverviewRoute(): ReactNode {
  return <OverviewPage firstSteps={<FirstSteps mayHide />} />;
}
