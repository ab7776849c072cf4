import { unpaidStatuses } from '#shared/claims/status';
import { BASE_SCALE, toDecimal } from '#shared/money/amount';
import type { OwnCheck, StaffCheck } from '#shared/verification/calls';
import { blockOn } from '../claims/blocked';
import { summarize } from '../claims/present';
import type { ClaimRow } from '../claims/tables';
import { periodSumWith } from '../gate/thresholds';
import type { View } from '../office/transact';
import { notFound } from '../refusal';
import { causeToCheck, findCheck } from './checks';
import { documentsOf } from './documents';
import type { VerificationRow } from './tables';

async function stateOf(
  view: View,
  claim: ClaimRow,
  check: VerificationRow | undefined,
): Promise<OwnCheck['state']> {
  const moneyToCome = unpaidStatuses.includes(claim.status) || claim.status === 'needs_decision';
  if (moneyToCome && (await causeToCheck(view, claim, check))) return 'expected';
  const decided = check?.state === 'approved' || check?.state === 'rejected';
  return check && (decided || claim.status === 'verification') ? check.state : 'not_needed';
}

/** The customer is not told the cause, which might be the block list. */
export async function presentOwnCheck(view: View, claim: ClaimRow): Promise<OwnCheck> {
  const check = await findCheck(view.db, claim);
  return {
    claim: summarize(view.office, claim),
    state: await stateOf(view, claim, check),
    note: check?.note ?? null,
    documents: await documentsOf(view.db, claim),
  };
}

export async function presentStaffCheck(view: View, claim: ClaimRow): Promise<StaffCheck> {
  const check = await findCheck(view.db, claim);
  if (!check) throw notFound({ ru: 'У этой заявки не было проверки', en: 'This claim has had no check' });
  const { cause, state, note, updatedAt } = check;
  return {
    claim: summarize(view.office, claim),
    email: claim.email,
    cause,
    state,
    note,
    updatedAt,
    payout:
      claim.payoutAccount === null ? null : { account: claim.payoutAccount, holder: claim.payoutHolder },
    blockReason: (await blockOn(view, claim))?.reason ?? null,
    periodSum: toDecimal(await periodSumWith(view, claim), BASE_SCALE),
    documents: await documentsOf(view.db, claim),
  };
}
