import { backups, ledger, overdrawn, secondCopy } from '../health/checks/books';
import { clock, disk, scheduledJobs, writing } from '../health/checks/machine';
import { mail, telegram } from '../health/checks/messages';
import { feeds, paused } from '../health/checks/rates';
import type { CheckTable } from '../health/monitor';
import { unrecorded } from './unrecorded-check';

/** The lines of the health page, in order. An entry is all that a check needs to be shown and to send alerts. */
export const checks: CheckTable = {
  writing,
  disk,
  backups,
  secondCopy,
  ledger,
  overdrawn,
  unrecorded,
  feeds,
  paused,
  mail,
  telegram,
  clock,
  scheduledJobs,
};
