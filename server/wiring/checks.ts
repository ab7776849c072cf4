import { backups, recoveryKey, secondCopy } from '../health/checks/backups';
import { ledger, overdrawn } from '../health/checks/books';
import { listedMoney } from '../health/checks/listed-money';
import { lostPayments } from '../health/checks/lost-payments';
import { clock, dataFolder, disk, scheduledJobs, writing } from '../health/checks/machine';
import { mail, telegram } from '../health/checks/messages';
import { accountBalances, accountRoom } from '../health/checks/money-accounts';
import { officeKey } from '../health/checks/office-key';
import { positionLimits } from '../health/checks/position';
import { feeds, paused } from '../health/checks/rates';
import { unreconciled } from '../health/checks/unreconciled';
import { unrecorded } from '../health/checks/unrecorded';
import { watches } from '../health/checks/watches';
import type { CheckTable } from '../health/monitor';

/** The lines of the health page, in order. An entry is all that a check needs to be shown and to send alerts. */
export const checks: CheckTable = {
  writing,
  disk,
  dataFolder,
  backups,
  recoveryKey,
  secondCopy,
  officeKey,
  ledger,
  overdrawn,
  accountRoom,
  accountBalances,
  positionLimits,
  unrecorded,
  lostPayments,
  listedMoney,
  unreconciled,
  feeds,
  paused,
  watches,
  mail,
  telegram,
  clock,
  scheduledJobs,
};
