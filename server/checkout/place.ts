import { randomInt } from 'node:crypto';
import type { NewClaim } from '#shared/claims/calls';
import { TICKET_CODE_DIGITS } from '#shared/claims/ticket';
import { refuseBlocked } from '../blocks/blocks';
import { visitedBranch } from '../catalogue/branches';
import { payoutHold, payoutPool } from '../claims/holds';
import { payoutColumns } from '../claims/payout-details';
import { recordEvent } from '../claims/record';
import type { ClaimRow } from '../claims/tables';
import { withGive } from '../claims/unique-sum';
import { later } from '../clock';
import { recordOfClaimant } from '../customers/online';
import type { Caller } from '../http/caller';
import { takeHold } from '../ledger/holds';
import { reliefFor } from '../loyalty/relief';
import type { Installation } from '../office/installation';
import { nextNumber } from '../office/numbers';
import type { Tx } from '../office/transact';
import { requireOpeningHours } from '../rates/opening-hours';
import { agreedFigures, priceAsked } from '../rates/prices';
import { priceRecordOf } from '../rates/valuation';
import { invalid, Refusal } from '../refusal';
import { checkCaps } from './caps';
import { spendCaptcha } from './captcha';
import { depositColumns } from './deposit';
import { payerColumns } from './hints';
import { newClaimUuid } from './uuid';

/** What a claim has before anything has happened to it. */
const UNTOUCHED = {
  paymentHint: null,
  slipName: null,
  orderedAt: null,
  orderedBy: null,
  awaitedUntil: null,
  received: 0n,
  promocodeLost: false,
  frozen: false,
  takenBy: null,
  offerCause: null,
  offerGet: null,
  offerExpiresAt: null,
  refundAccount: null,
  refundMemo: null,
  settlementReference: null,
  paidFromId: null,
  completedAt: null,
} satisfies Partial<ClaimRow>;

function requireOpenOffice({ office: { settings } }: Tx): void {
  if (!settings.maintenance) return;
  throw new Refusal(503, 'maintenance', {
    ru: settings.maintenanceMessage || 'Идут технические работы. Новые заявки пока не принимаются.',
    en: settings.maintenanceMessage || 'The office is under maintenance and takes no new claims for now.',
  });
}

/** Cash for cash is settled face to face, and needs none. A promo code's uses are counted by it. */
function emailOf(asked: NewClaim, { user }: Caller, isCashForCash: boolean): string {
  const email = asked.email ?? user?.email;
  if (email) return email;
  if (isCashForCash && !asked.promocode) return '';
  throw invalid('email', { ru: 'Укажите эл. почту', en: 'Give an e-mail address' });
}

function newPickupCode(): string {
  return String(randomInt(10 ** TICKET_CODE_DIGITS)).padStart(TICKET_CODE_DIGITS, '0');
}

export async function placeClaim(
  tx: Tx,
  installation: Installation,
  caller: Caller,
  asked: NewClaim,
): Promise<ClaimRow> {
  const { office, now } = tx;
  requireOpenOffice(tx);
  requireOpeningHours(tx);

  const relief = await reliefFor(tx, caller, asked);
  const price = await priceAsked(tx, asked, relief.relief);
  const { from, to } = price;
  const email = emailOf(asked, caller, from.kind === 'cash' && to.kind === 'cash');
  const payout = await payoutColumns(tx, to, asked.payout);
  const branchId =
    from.kind === 'cash' || to.kind === 'cash' ? visitedBranch(office, asked.branchId).id : null;
  const figures = agreedFigures(price, asked);
  if (office.settings.captchaClaim) await spendCaptcha(tx, installation, asked.captcha);
  const pool = payoutPool(tx, { to: to.code, branchId });
  await checkCaps(tx, caller, { email, pool, get: figures.get });
  await refuseBlocked(tx, [email, caller.user?.email, payout.payoutAccount]);

  const usualTtl = from.kind === 'cash' ? office.settings.visitTtlSeconds : office.settings.claimTtlSeconds;
  const expiresAt = later(now, price.direction.ttlSeconds ?? usualTtl);
  const quoted = priceRecordOf(price, figures);
  const deposit = await depositColumns(tx, from, figures.give);
  const userId = caller.user?.id ?? null;
  const columns: Omit<ClaimRow, 'number'> = {
    ...UNTOUCHED,
    ...quoted,
    ...withGive(quoted, deposit.uniqueGive ?? quoted.give),
    ...relief,
    ...payout,
    ...deposit,
    ...payerColumns(asked),
    uuid: newClaimUuid(now),
    status: 'awaiting_payment',
    userId,
    customerId: await recordOfClaimant(tx, userId, email),
    email,
    language: caller.language,
    address: caller.address,
    branchId,
    pickupCode: to.kind === 'cash' ? newPickupCode() : null,
    createdAt: now,
    expiresAt,
    dueAt: expiresAt,
  };
  const { number } = await tx.db
    .insertInto('claims')
    .values({ ...columns, number: await nextNumber(tx, 'claims') })
    .returning('number')
    .executeTakeFirstOrThrow();
  const claim = { ...columns, number };
  await takeHold(tx, payoutHold(claim), pool, claim.get);
  await recordEvent(tx, claim, null, { event: 'placed', actorId: claim.userId });
  return claim;
}
