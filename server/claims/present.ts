import { openActions, type ClaimAction } from '#shared/claims/actions';
import type {
  Claim,
  ClaimSummary,
  Hints,
  Offer,
  Payment,
  SavedOrder,
  StaffClaim,
} from '#shared/claims/schemas';
import { unpaidStatuses } from '#shared/claims/status';
import { toDecimal } from '#shared/money/amount';
import { maskAccount, maskEmail, maskName } from '#shared/requisites/mask';
import { presentBranch } from '../catalogue/branches';
import { currencyOf } from '../catalogue/currencies';
import { depositMemo } from '../catalogue/money-accounts';
import { later } from '../clock';
import type { Office } from '../office/office';
import type { View } from '../office/transact';
import { postedIn } from '../rates/price-list/stored-price';
import { isOwner, standingOf, type Actor, type StaffActor } from './actor';
import { isStopped } from './blocked';
import { confirmingOf } from './confirming';
import { paymentReferenceOf } from './find';
import { historyOf } from './history';
import { obstacleToOffer } from './offer';
import { jobOn, unapproved } from './second-person';
import { surplusOf } from './surplus';
import type { ClaimRow, PaymentRow } from './tables';

const MAX_EQUAL_SUMS_NAMED = 20;

export function summarize(office: Office, claim: ClaimRow): ClaimSummary {
  const { uuid, number, status, from, to, createdAt, expiresAt } = claim;
  const give = toDecimal(claim.give, currencyOf(office, from).scale);
  const get = toDecimal(claim.get, currencyOf(office, to).scale);
  return { uuid, number, status, from, to, give, get, createdAt, expiresAt };
}

export function presentPayment(
  office: Office,
  {
    id,
    currency,
    amount,
    reference,
    accountId,
    arrivedAt,
    state,
    refundAccount,
    refundMemo,
    note,
  }: PaymentRow,
): Payment {
  return {
    id,
    currency,
    amount: toDecimal(amount, currencyOf(office, currency).scale),
    reference,
    accountId,
    arrivedAt,
    state,
    refundAccount,
    refundMemo: refundMemo ?? undefined,
    note,
  };
}

export function hintsOf({ payerName, payerAccount, paymentHint, slipName }: ClaimRow): Hints {
  return { payerName, payerCard: payerAccount, reference: paymentHint, slip: slipName };
}

export async function savedOrderOf(
  { db }: View,
  { orderedAt, orderedBy }: ClaimRow,
): Promise<SavedOrder | undefined> {
  if (orderedAt === null) return undefined;
  const saver = db.selectFrom('users').select('email').where('id', '=', orderedBy);
  return { at: orderedAt, ...(await saver.executeTakeFirstOrThrow()) };
}

async function offerOf(view: View, claim: ClaimRow): Promise<Offer | null> {
  if (claim.offerCause === null || claim.offerExpiresAt === null) return null;
  return {
    cause: claim.offerCause,
    give: toDecimal(claim.received, currencyOf(view.office, claim.from).scale),
    get: claim.offerGet === null ? null : toDecimal(claim.offerGet, currencyOf(view.office, claim.to).scale),
    expiresAt: claim.offerExpiresAt,
    // A frozen claim's time to decide starts again when it is let go.
    decideBy: claim.dueAt ?? later(view.now, view.office.settings.decisionTtlSeconds),
    obstacle: await obstacleToOffer(view, claim),
  };
}

function actionsOf(claim: ClaimRow, offer: Offer | null, actor: Actor): ClaimAction[] {
  const inCash = claim.payoutAccount === null;
  return openActions(standingOf(claim, actor)).filter((action) => {
    if (action === 'accept') return offer?.obstacle === null;
    if (action === 'refund-account') return claim.depositAccount !== null;
    return !(inCash && (action === 'correct-payout' || action === 'bounce'));
  });
}

/** What anyone who knows the uuid may see. A transaction's hash leads to the accounts, so it goes too. */
function masked(claim: Claim): Claim {
  const { payout, refund } = claim;
  return {
    ...claim,
    email: claim.email && maskEmail(claim.email),
    payout: payout && {
      account: maskAccount(payout.account),
      holder: payout.holder && maskName(payout.holder),
    },
    refund: refund && { amount: refund.amount, account: refund.account && maskAccount(refund.account) },
    settlementReference: null,
  };
}

async function present(
  view: View,
  claim: ClaimRow,
  actor: Actor | null,
  history: Claim['history'],
): Promise<Claim> {
  const { office } = view;
  const owned = actor !== null && isOwner(actor);
  const offer = await offerOf(view, claim);
  const received = toDecimal(claim.received, currencyOf(office, claim.from).scale);
  const branch = office.branches.find(({ id }) => id === claim.branchId);
  const { payoutAccount, depositAccount, status, quotedGive } = claim;
  const shown: Claim = {
    ...summarize(office, claim),
    fee: toDecimal(claim.fee, currencyOf(office, claim.to).scale),
    in: claim.rateIn,
    out: claim.rateOut,
    posted: postedIn(office, claim),
    promocode:
      actor && claim.promocode !== null ? { code: claim.promocode, lost: claim.promocodeLost } : null,
    now: view.now,
    owned,
    email: claim.email,
    payout:
      payoutAccount === null
        ? null
        : {
            account: payoutAccount,
            holder: claim.payoutHolder ?? undefined,
            memo: claim.payoutMemo ?? undefined,
          },
    deposit:
      depositAccount === null
        ? null
        : {
            account: depositAccount,
            holder: claim.depositHolder ?? '',
            reference: paymentReferenceOf(claim),
            memo: depositMemo(office, claim.from, depositAccount, claim.number),
            frozen: office.moneyAccounts.find(({ id }) => id === claim.depositAccountId)?.frozen || undefined,
          },
    branch: branch ? presentBranch(branch) : null,
    pickupCode: owned ? (claim.pickupCode ?? undefined) : undefined,
    quotedGive:
      quotedGive !== null && claim.give === claim.uniqueGive
        ? toDecimal(quotedGive, currencyOf(office, claim.from).scale)
        : undefined,
    hints: actor ? hintsOf(claim) : undefined,
    received,
    offer,
    refund:
      status === 'refund_due' || status === 'refunded'
        ? {
            amount: received,
            account: claim.refundAccount,
            memo: (claim.refundAccount && claim.refundMemo) ?? undefined,
          }
        : null,
    surplus: await surplusOf(view, claim),
    settlementReference: claim.settlementReference,
    frozen: claim.frozen,
    actions: actor ? actionsOf(claim, offer, actor) : [],
    history,
  };
  return actor ? shown : masked(shown);
}

/** The claim as its owner or staff see it, or as a stranger does when `actor` is null. */
export async function presentClaim(view: View, claim: ClaimRow, actor: Actor | null): Promise<Claim> {
  const events = await historyOf(view, claim, actor !== null && !isOwner(actor));
  // An approval's note says which document was seen, often by its number.
  const history = actor?.rights.includes('check-identity')
    ? events
    : events.map((line) => (line.event === 'verified' ? { ...line, note: undefined } : line));
  return { ...(await present(view, claim, actor, history)), confirming: await confirmingOf(view, claim) };
}

/** The same for a claim that has only just been placed, whose history needs no reading. */
export function presentPlaced(view: View, claim: ClaimRow, owner: Actor): Promise<Claim> {
  return present(view, claim, owner, [{ event: 'placed', status: claim.status, at: claim.createdAt }]);
}

async function equalSumsOf({ db }: View, claim: ClaimRow): Promise<number[]> {
  if (claim.depositAccount === null || !unpaidStatuses.includes(claim.status)) return [];
  const twins = await db
    .selectFrom('claims')
    .select('number')
    .where('status', 'in', unpaidStatuses)
    .where('from', '=', claim.from)
    .where('depositAccount', '=', claim.depositAccount)
    .where('give', '=', claim.give)
    .where('number', '!=', claim.number)
    .limit(MAX_EQUAL_SUMS_NAMED)
    .execute();
  return twins.map(({ number }) => number).sort((a, b) => a - b);
}

export async function presentToStaff(view: View, claim: ClaimRow, actor: StaffActor): Promise<StaffClaim> {
  const { db, office } = view;
  const payments = await db
    .selectFrom('receipts')
    .selectAll()
    .where('claimNumber', '=', claim.number)
    .orderBy('id')
    .execute();
  return {
    ...(await presentClaim(view, claim, actor)),
    stopped: await isStopped(view, claim),
    needsSecondPerson: (await unapproved(view, jobOn(claim), actor.id)) !== null,
    takenBy:
      claim.takenBy === null
        ? null
        : await db
            .selectFrom('users')
            .select(['id', 'email'])
            .where('id', '=', claim.takenBy)
            .executeTakeFirstOrThrow(),
    receipts: payments.map((payment) => presentPayment(office, payment)),
    paidFromId: claim.paidFromId,
    depositAccountId: claim.depositAccountId,
    customerId: claim.customerId,
    equalSums: await equalSumsOf(view, claim),
    order: await savedOrderOf(view, claim),
  };
}
