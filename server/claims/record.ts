import type { HistoryEvent } from '#shared/claims/schemas';
import { canMove, lapsedStatuses, unpaidStatuses, type ClaimStatus } from '#shared/claims/status';
import { toDecimal } from '#shared/money/amount';
import { audit } from '../audit/audit';
import { currencyOf } from '../catalogue/currencies';
import { later, type Time } from '../clock';
import { learnFromClaim } from '../customers/online';
import { endHold } from '../ledger/holds';
import { staffOf, type Channel } from '../live/notices';
import type { Office } from '../office/office';
import type { Tx } from '../office/transact';
import { subjectOf } from './find';
import { payoutHold } from './holds';
import type { ClaimRow } from './tables';

/** One line of a claim's history. */
export interface HistoryLine {
  event: HistoryEvent;
  actorId: number | null;
  /** In the from-currency. */
  amount?: bigint;
  note?: string;
}

/** A cashier keeps a taken claim in these statuses. In any other the next move is not theirs, so the claim is released. */
const KEEPS_TAKE: readonly ClaimStatus[] = ['paid_reported', 'received', 'refund_due'];

/** When an unpaid claim lapses. */
export function lapseTimeOf({ settings }: Office, { status, expiresAt, awaitedUntil }: ClaimRow): Time {
  const usual = status === 'paid_reported' ? later(expiresAt, settings.reportedTtlSeconds) : expiresAt;
  return awaitedUntil && awaitedUntil > usual ? awaitedUntil : usual;
}

function dueAtOf({ now, office }: Tx, claim: ClaimRow, before: ClaimRow): Time | null {
  if (claim.status === before.status && claim.dueAt && !claim.frozen) return claim.dueAt;
  if (unpaidStatuses.includes(claim.status)) return lapseTimeOf(office, claim);
  return claim.status === 'needs_decision' && !claim.frozen
    ? later(now, office.settings.decisionTtlSeconds)
    : null;
}

/** The columns that follow from a new status. */
function resetBy(status: ClaimStatus): Partial<ClaimRow> {
  return {
    ...(!KEEPS_TAKE.includes(status) && { takenBy: null }),
    ...(!unpaidStatuses.includes(status) && { address: null }),
    ...((status === 'completed' || status === 'refunded') && { orderedAt: null, orderedBy: null }),
    ...(status !== 'needs_decision' && { offerCause: null, offerGet: null, offerExpiresAt: null }),
  };
}

/** Who hears of a change to the claim. */
export function watchersOf({ uuid, userId, branchId }: ClaimRow): Channel[] {
  const owner: Channel[] = userId === null ? [] : [`user:${userId}`];
  return [`claim:${uuid}`, ...staffOf(branchId), ...owner];
}

export function notifyOfClaim(tx: Tx, claim: ClaimRow): void {
  tx.notify({ topic: 'claim', key: claim.uuid, to: watchersOf(claim) });
  tx.notify({ topic: 'queue', to: staffOf(claim.branchId) });
}

/** Writes the history and the audit log, tells those who watch, and sets off the effects of a new status. */
export async function recordEvent(
  tx: Tx,
  claim: ClaimRow,
  before: ClaimRow | null,
  line: HistoryLine,
): Promise<void> {
  const { event, actorId, amount, note } = line;
  const { scale } = currencyOf(tx.office, claim.from);
  await tx.db
    .insertInto('claimEvents')
    .values({ claimNumber: claim.number, event, status: claim.status, at: tx.now, actorId, amount, note })
    .execute();
  await audit(tx, {
    actorId,
    action: `claim.${event}`,
    subject: subjectOf(claim),
    details: {
      status: claim.status,
      note,
      amount: amount === undefined ? undefined : toDecimal(amount, scale),
    },
  });
  await learnFromClaim(tx, claim, before);
  notifyOfClaim(tx, claim);
  if (claim.status !== before?.status)
    for (const effect of tx.hooks.claimEffects) await effect(tx, claim, before);
  await tx.hooks.tellCustomer(tx, claim, before, event);
}

/** The one way in which a placed claim changes. */
export async function record(
  tx: Tx,
  before: ClaimRow,
  line: HistoryLine,
  changes: Partial<ClaimRow>,
): Promise<ClaimRow> {
  const status = changes.status ?? before.status;
  const moves = status !== before.status;
  if (moves && !canMove(before.status, status)) {
    throw new Error(`Claim ${before.number} cannot go from ${before.status} to ${status}`);
  }
  const columns = { ...changes, ...(moves && resetBy(status)) };
  columns.dueAt = dueAtOf(tx, { ...before, ...columns }, before);
  await tx.db.updateTable('claims').set(columns).where('number', '=', before.number).execute();

  const claim = { ...before, ...columns };
  if (moves && (status === 'refund_due' || lapsedStatuses.includes(status)))
    await endHold(tx, payoutHold(claim), 'released');
  await recordEvent(tx, claim, before, line);
  if (claim.takenBy !== before.takenBy) tx.atEnd(() => tx.hooks.followClaim(tx, claim));
  if (claim.received === claim.uniqueGive && claim.received !== before.received)
    tx.atEnd(() => tx.hooks.followLowered(tx, claim));
  return claim;
}
