import { keepCounts } from '../claims/counts';
import { auditDeal } from '../desk/audit-deal';
import { numberDocuments } from '../desk/numbering';
import { shiftAt } from '../desk/shifts';
import { queueClaimLetter } from '../letters/claim-letters';
import { composeLetter } from '../letters/compose';
import { keepContestEntries } from '../loyalty/contests';
import { keepPromocodeUses } from '../loyalty/promocodes';
import { enrol, findReferrer } from '../loyalty/referrals';
import { fullestRelief, reliefOnReopening } from '../loyalty/relief';
import { keepTurnoverAndRewards } from '../loyalty/rewards';
import type { Hooks } from '../office/transact';
import { countClaimTakings, countDealTakings } from '../reports/takings';
import { statusOnceFunded } from '../verification/gate';

/** What lower features call in higher ones. A hook that is declared and missing here does not compile. */
export const hooks: Hooks = {
  claimEffects: [
    keepCounts,
    countClaimTakings,
    keepPromocodeUses,
    keepTurnoverAndRewards,
    keepContestEntries,
    queueClaimLetter,
  ],
  dealEffects: [auditDeal, countDealTakings],
  statusOnceFunded,
  reliefOnReopening,
  fullestRelief,
  findReferrer,
  enrol,
  composeLetter,
  shiftAt,
  numberDocuments,
};
