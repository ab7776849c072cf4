import { unpaidStatuses } from '#shared/claims/status';
import type { VisitService, VisitTerms } from '#shared/claims/visit-calls';
import { awaitsCash } from '#shared/claims/visits';
import type { BookingTerms, TillDocument } from '#shared/desk/schemas';
import { toDecimal, type Decimal } from '#shared/money/amount';
import { breachOf, quote, type Quote } from '#shared/rates/pricing';
import { amountIn, currencyOf } from '../catalogue/currencies';
import { firstDocumentAfter } from '../desk/documents';
import { joinDocuments, lastDocumentId, tenderOf } from '../desk/joint-receipts';
import type { Tx } from '../office/transact';
import { postedIn } from '../rates/price-list/stored-price';
import {
  CLOSED_DIRECTION,
  findDirection,
  findPrice,
  presentQuote,
  priceOf,
  rateChanged,
  type Price,
} from '../rates/prices';
import { conflict, invalid, Refusal } from '../refusal';
import type { StaffActor } from './actor';
import { accountAt } from './counter';
import { acceptOffer } from './decide';
import { incomingPool } from './holds';
import { receive } from './payments';
import { claimFor } from './read';
import { isOverTheSum, jobOn, unapproved } from './second-person';
import { checkPickupCode, payOut } from './settle';
import type { ClaimRow } from './tables';

// A visit is a claim whose customer brings cash. It is served in one step, made of the claim's usual ones.

function bookingTermsOf({ office }: Tx, claim: ClaimRow): BookingTerms {
  const [from, to] = [currencyOf(office, claim.from), currencyOf(office, claim.to)];
  return {
    from: { currency: from.code, asset: from.asset },
    to: { currency: to.code, asset: to.asset },
    give: toDecimal(claim.give, from.scale),
    get: toDecimal(claim.get, to.scale),
    rate: { in: claim.rateIn, out: claim.rateOut, posted: postedIn(office, claim) },
    fee: toDecimal(claim.fee, to.scale),
  };
}

/** The claim, provided that its cash can be taken at this cashier's till. */
async function visitFor(tx: Tx, uuid: string, actor: StaffActor): Promise<ClaimRow> {
  const claim = await claimFor(tx, uuid, 'receive', actor);
  const paysCash = claim.depositAccount === null;
  if (!awaitsCash({ status: claim.status, paysCash, hasPaid: claim.received > 0n })) {
    throw conflict(
      'wrong_status',
      { ru: 'Эта заявка не ждёт наличных', en: 'This claim is not waiting for cash' },
      { claimStatus: claim.status },
    );
  }
  // Money that has come is recorded even on a frozen claim, but cash on the counter can still be refused.
  if (claim.frozen)
    throw conflict('claim_frozen', {
      ru: 'Заявка приостановлена управляющим',
      en: 'A manager has frozen this claim',
    });
  await accountAt(tx, incomingPool(tx, claim), null, actor.id);
  return claim;
}

function hasLapsed({ now }: Tx, { status, expiresAt }: ClaimRow): boolean {
  return !unpaidStatuses.includes(status) || now >= expiresAt;
}

/** The booked price while it holds, and after that today's. */
async function priceFor(tx: Tx, claim: ClaimRow): Promise<Price | undefined> {
  if (hasLapsed(tx, claim)) {
    const { relief } = { ...claim, ...(await tx.hooks.reliefOnReopening(tx, claim)) };
    return findPrice(tx, claim, relief);
  }
  const direction = await findDirection(tx, claim);
  const booked = { rate: { in: claim.rateIn, out: claim.rateOut }, posted: postedIn(tx.office, claim) };
  return direction && { ...priceOf(tx.office, direction, claim.relief), ...booked, tiers: [] };
}

/** What can be exchanged with at most `cash`, and never more than was booked. */
async function termsFor(tx: Tx, claim: ClaimRow, cash: bigint): Promise<[Quote, VisitTerms]> {
  const lapsed = hasLapsed(tx, claim);
  if (!lapsed && cash >= claim.give) {
    const { give, get, fee, rate } = bookingTermsOf(tx, claim);
    return [claim, { give, get, fee, ...rate, lapsed }];
  }
  const current = await priceFor(tx, claim);
  if (!current) throw conflict('no_offer', CLOSED_DIRECTION);
  const price = { ...current, fee: claim.fee };
  const figures = quote(price, 'give', cash < claim.give ? cash : claim.give);
  if (breachOf(price, figures)) {
    throw invalid('give', {
      ru: 'Эта сумма вне пределов направления',
      en: "This sum is outside the direction's limits",
    });
  }
  return [figures, { ...presentQuote(price, figures), lapsed }];
}

export async function previewVisit(
  tx: Tx,
  uuid: string,
  actor: StaffActor,
  cash: Decimal | undefined,
): Promise<VisitTerms> {
  const claim = await visitFor(tx, uuid, actor);
  const most = cash === undefined ? claim.give : amountIn(currencyOf(tx.office, claim.from), 'give', cash);
  const [{ get }, terms] = await termsFor(tx, claim, most);
  return { ...terms, needsSecondPerson: isOverTheSum(tx, { amount: get, currency: claim.to }) };
}

/** Runs a step of a claim, and puts the cash that it moves on one receipt, with the claim's sums and rate. */
export async function onOneReceipt(
  tx: Tx,
  step: () => Promise<ClaimRow | Refusal>,
): Promise<ClaimRow | Refusal> {
  const before = await lastDocumentId(tx);
  const claim = await step();
  if (!(claim instanceof Refusal)) await joinDocuments(tx, before, { booking: bookingTermsOf(tx, claim) });
  return claim;
}

/** Undoes the whole visit if one of its steps is refused. */
function passed(outcome: ClaimRow | Refusal): ClaimRow {
  if (outcome instanceof Refusal) throw outcome;
  return outcome;
}

/** Returns, and does not throw, the refusal of a wrong pickup code: the guess must stay counted. */
export async function serveVisit(
  tx: Tx,
  uuid: string,
  actor: StaffActor,
  { give, get, tendered = give, pickupCode, customer = null }: VisitService,
): Promise<{ claim: ClaimRow; receipt: TillDocument } | Refusal> {
  let claim = await visitFor(tx, uuid, actor);
  const [from, to] = [currencyOf(tx.office, claim.from), currencyOf(tx.office, claim.to)];
  const shown = { give: amountIn(from, 'give', give), get: amountIn(to, 'get', get) };
  const [figures, terms] = await termsFor(tx, claim, shown.give);
  if (figures.give !== shown.give || figures.get !== shown.get) throw rateChanged(terms);
  const tender = tenderOf(from, figures.give, tendered);
  const wrongCode =
    claim.pickupCode !== null && (await checkPickupCode(tx, claim, claim.pickupCode, pickupCode));
  if (wrongCode) return wrongCode;

  const before = await lastDocumentId(tx);
  claim = await receive(tx, uuid, actor, { amount: give, customer });
  if (claim.status === 'needs_decision') claim = passed(await acceptOffer(tx, uuid, actor, get));
  const waitsForSecondPerson = await unapproved(tx, jobOn(claim), actor.id);
  if (claim.status === 'received' && claim.pickupCode !== null && !waitsForSecondPerson)
    claim = passed(await payOut(tx, uuid, actor, { pickupCode, customer }));

  await joinDocuments(tx, before, { tender, booking: bookingTermsOf(tx, claim) });
  return { claim, receipt: await firstDocumentAfter(tx, before) };
}
