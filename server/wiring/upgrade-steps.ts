import { customerSteps } from '../customers/stored';
import { sealOldRows } from '../office/seal-old-rows';
import type { UpgradeStep } from '../office/upgrade-steps';

/** They run in this order, after all the migrations. A released step keeps its name. */
export const upgradeSteps: Record<string, UpgradeStep> = {
  'seal old rows': sealOldRows,
  ...customerSteps,
};
