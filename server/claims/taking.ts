import type { RefundRequest } from '#shared/claims/calls';
import type { LeftBy } from '#shared/claims/left-by';
import { openStatuses } from '#shared/claims/status';
import { maskAccount } from '#shared/requisites/mask';
import { audit } from '../audit/audit';
import { DAY_SECONDS, HOUR_SECONDS, later } from '../clock';
import type { Tx, View } from '../office/transact';
import type { StaffActor } from './actor';
import { refundColumns, refuseHeldRefund, stopping } from './blocked';
import { requirePayoutDetails } from './erased';
import { subjectOf } from './find';
import { whoLeft } from './history';
import { claimFor } from './read';
import { record, type HistoryLine } from './record';
import type { ClaimRow } from './tables';

/** Far longer than a transfer takes to send, so the cashier has gone or the app has been closed. */
const TAKE_SECONDS = HOUR_SECONDS;
/** A payment order waits for the bank's statement, which may take a long weekend. So may a transaction with a low fee. */
const SENT_SECONDS = 5 * DAY_SECONDS;

/** `account` is where a refund is to go, so that the block list is asked before the money leaves. */
export async function takeClaim(
  tx: Tx,
  uuid: string,
  actor: StaffActor,
  { statementChecked, ...where }: RefundRequest & { statementChecked?: boolean } = {},
): Promise<ClaimRow> {
  const claim = await claimFor(tx, uuid, 'take', actor);
  if (statementChecked)
    await audit(tx, { actorId: actor.id, action: 'claim.statement_checked', subject: subjectOf(claim) });
  if (claim.status === 'refund_due') await refuseHeldRefund(tx, claim);
  else requirePayoutDetails(claim);
  const line = { event: 'taken', actorId: actor.id } as const;
  const columns = claim.status === 'refund_due' ? await refundColumns(tx, claim.from, where) : undefined;
  if (columns?.refundAccount)
    return record(
      tx,
      claim,
      { ...line, note: maskAccount(columns.refundAccount) },
      { takenBy: actor.id, ...columns },
    );
  const stopped = claim.takenBy === null && (await stopIfListed(tx, claim, actor.id));
  return stopped || record(tx, claim, line, { takenBy: actor.id });
}

/** For a claim that nobody has taken. Returns it if the block list has changed it. */
export async function stopIfListed(
  tx: Tx,
  claim: ClaimRow,
  actorId: number | null,
): Promise<ClaimRow | null> {
  const changes = await stopping(tx, claim);
  const event = changes?.status ? 'verification_required' : 'refund_requested';
  return changes && record(tx, claim, { event, actorId }, changes);
}

/** An entry made on the block list while the claim was taken applies from now. */
async function letGo(tx: Tx, taken: ClaimRow, actorId: HistoryLine['actorId']): Promise<ClaimRow> {
  const claim = await record(tx, taken, { event: 'released', actorId }, { takenBy: null });
  return (await stopIfListed(tx, claim, null)) ?? claim;
}

export async function releaseClaim(tx: Tx, uuid: string, actor: StaffActor): Promise<ClaimRow> {
  return letGo(tx, await claimFor(tx, uuid, 'release', actor), actor.id);
}

/** The taken ones, but for those whose money is known to be on its way: in a payment order, or being confirmed. */
function releasableClaims({ db, now }: View): Promise<ClaimRow[]> {
  const since = later(now, -SENT_SECONDS);
  return db
    .selectFrom('claims')
    .selectAll()
    .where('status', 'in', openStatuses)
    .where('takenBy', 'is not', null)
    .where((eb) => eb('orderedAt', 'is', null).or('orderedAt', '<=', since))
    .where((eb) =>
      eb.not(
        eb.exists(
          eb
            .selectFrom('paymentLines as line')
            .select('line.id')
            .whereRef('line.claimNumber', '=', 'claims.number')
            .where('line.direction', '=', 'out')
            .where('line.state', '=', 'confirming')
            .where('line.doubt', 'is', null)
            .where('line.seenAt', '>', since),
        ),
      ),
    )
    .execute();
}

export async function releaseClaimsOf(tx: Tx, cashierId: number): Promise<void> {
  for (const claim of await releasableClaims(tx))
    if (claim.takenBy === cashierId) await letGo(tx, claim, null);
}

export async function releaseAbandoned(tx: Tx): Promise<void> {
  for (const claim of await releasableClaims(tx)) {
    const lately = await tx.db
      .selectFrom('claimEvents')
      .select('id')
      .where('claimNumber', '=', claim.number)
      .where('event', '=', 'taken')
      .where('at', '>', later(tx.now, -TAKE_SECONDS))
      .executeTakeFirst();
    if (!lately) await letGo(tx, claim, null);
  }
}

/** The open claims whose money may have been sent with no record. */
export async function claimsInDoubt(view: View): Promise<(LeftBy & { number: number })[]> {
  const candidates = await view.db
    .selectFrom('claims')
    .selectAll()
    .where('status', 'in', openStatuses)
    .where((eb) =>
      eb.exists(
        eb
          .selectFrom('claimEvents')
          .select('id')
          .whereRef('claimNumber', '=', 'claims.number')
          .where('event', 'in', ['released', 'unfrozen']),
      ),
    )
    .execute();
  const doubts = [];
  for (const claim of candidates) {
    const left = await whoLeft(view, claim);
    if (left) doubts.push({ ...left, number: claim.number });
  }
  return doubts;
}
