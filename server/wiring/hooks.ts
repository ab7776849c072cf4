import { keepCounts } from '../claims/counts';
import { screenAgain } from '../claims/screen-again';
import { keepTerms } from '../claims/search';
import { releaseClaimsOf } from '../claims/taking';
import { joinAccounts } from '../customers/import/join';
import { keepClaimTurnover } from '../customers/turnover';
import { followDeal } from '../customers/walk-ins';
import { auditDeal } from '../desk/audit-deal';
import { numberDocuments } from '../desk/numbering';
import { shiftAt } from '../desk/shifts';
import { flagCashClaim } from '../gate/flags';
import { isOutdated, tellCustomer } from '../letters/claim-letters';
import { composeLetter } from '../letters/compose';
import { keepContestEntries } from '../loyalty/contests';
import { keepPromocodeUses } from '../loyalty/promocodes';
import { enrol, findReferrer } from '../loyalty/referrals';
import { fullestRelief, reliefOnReopening } from '../loyalty/relief';
import { keepTurnoverAndRewards } from '../loyalty/rewards';
import type { Hooks } from '../office/transact';
import { refuseIfAlarming } from '../payments/alarms';
import {
  followClaim,
  followLedger,
  followLowered,
  followPayment,
  refuseIfBookedFromLine,
} from '../payments/follow';
import { typeMarketPrice } from '../rates/market/set-prices';
import { fillFirstAccount } from '../reserves/share-out';
import { changeSettings } from '../settings/settings';
import { statusOnceFunded, withdrawApproval } from '../verification/checks';

/** What lower features call in higher ones. A hook that is declared and missing here does not compile. */
export const hooks: Hooks = {
  claimEffects: [
    keepCounts,
    keepTerms,
    keepClaimTurnover,
    keepPromocodeUses,
    keepTurnoverAndRewards,
    keepContestEntries,
    flagCashClaim,
  ],
  dealEffects: [auditDeal, followDeal],
  statusOnceFunded,
  withdrawApproval,
  screenAgain,
  tellCustomer,
  isOutdated,
  releaseClaimsOf,
  reliefOnReopening,
  fullestRelief,
  changeSettings,
  typeMarketPrice,
  fillFirstAccount,
  findReferrer,
  enrol,
  joinAccounts,
  composeLetter,
  shiftAt,
  numberDocuments,
  followLedger,
  followClaim,
  followLowered,
  followPayment,
  refuseIfAlarming,
  refuseIfBookedFromLine,
};
