import Big from 'big.js';
import type { Insertable } from 'kysely';
import type { ShownCustomer } from '#shared/customers/shown';
import type { BookedDeal, DealLine, JointDeal, NewDeal } from '#shared/desk/calls';
import { netCash } from '#shared/desk/net-cash';
import type { Tender, TillDocument } from '#shared/desk/schemas';
import { FAR_FROM_BASE, isNearBase } from '#shared/desk/special-rate';
import { sum, toMinor, type Decimal } from '#shared/money/amount';
import type { Rate } from '#shared/rates/pricing';
import type { Pair } from '#shared/rates/schemas';
import { screenAtDesk } from '../blocks/at-desk';
import { currencyOf } from '../catalogue/currencies';
import { findCustomer } from '../customers/records';
import { discountAt, turnoverIn } from '../customers/turnover';
import { findWalkIn, learnId, recordOfWalkIn } from '../customers/walk-ins';
import { requireIdForDeal } from '../gate/counter';
import { flagDeals } from '../gate/flags';
import type { User } from '../http/caller';
import { poolOf } from '../ledger/accounts';
import { requireAvailable, requireCash } from '../ledger/pools';
import { exchangeLegs, post } from '../ledger/post';
import { nextNumber } from '../office/numbers';
import type { Tx, View } from '../office/transact';
import {
  agreedFigures,
  CLOSED_DIRECTION,
  findDirection,
  NO_RELIEF,
  priceAsked,
  type Price,
} from '../rates/prices';
import { priceRecordOf, type PriceRecord } from '../rates/valuation';
import { conflict, invalid, Refusal } from '../refusal';
import { spendApproval } from './approvals/approvals';
import { dealSubject } from './audit-deal';
import { documentAbout, firstDocumentAfter } from './documents';
import { joinDocuments, lastDocumentId, tenderOf } from './joint-receipts';
import { shiftOf, type TillShift } from './shifts';
import type { DealRow, DeskTables } from './tables';
import { cashCurrency } from './tills';

type Particulars = Omit<Insertable<DeskTables['deals']>, 'shiftId' | 'tillId' | 'branchId' | 'cashierId'>;

export function requireCashPair({ office }: Tx, { from, to }: Pair): void {
  cashCurrency(office, 'from', from);
  cashCurrency(office, 'to', to);
}

export async function baseRateOf(view: View, pair: Pair): Promise<Rate> {
  const direction = await findDirection(view, pair);
  if (!direction) throw invalid('to', CLOSED_DIRECTION);
  return { in: direction.baseIn, out: direction.baseOut };
}

export function atRate(price: Price, rate: Rate, field: string): Price {
  const { baseIn, baseOut } = price.direction;
  if (isNearBase(rate, { in: baseIn, out: baseOut })) return { ...price, rate, tiers: [] };
  throw invalid(field, FAR_FROM_BASE);
}

export async function customerColumns(
  tx: Tx,
  { baseValue }: Pick<PriceRecord, 'baseValue'>,
  customer: ShownCustomer | null | undefined,
): Promise<Pick<Particulars, 'customerId' | 'customerName' | 'customerDocument'>> {
  requireIdForDeal(tx, baseValue, customer);
  if (!customer) return {};
  const customerId = await recordOfWalkIn(tx, customer);
  await learnId(tx, customerId, customer, { source: 'deal' });
  return { customerId, customerName: customer.name, customerDocument: tx.key.seal(customer.document) };
}

async function enterDeal(
  tx: Tx,
  shift: TillShift,
  particulars: Particulars,
  actorId: number,
): Promise<DealRow> {
  const { id: shiftId, tillId, branchId, cashierId, account } = shift;
  const deal = await tx.db
    .insertInto('deals')
    .values({ ...particulars, id: await nextNumber(tx, 'deals'), shiftId, tillId, branchId, cashierId })
    .returningAll()
    .executeTakeFirstOrThrow();
  await post(tx, { kind: 'deal', subject: dealSubject(deal), actorId }, exchangeLegs(deal, account, account));
  for (const effect of tx.hooks.dealEffects) await effect(tx, deal, { event: 'booked', actorId });
  return deal;
}

export async function bookDeal(
  tx: Tx,
  shift: TillShift,
  particulars: Particulars,
  actorId: number,
): Promise<BookedDeal> {
  const deal = await enterDeal(tx, shift, particulars, actorId);
  await flagDeals(tx, [deal]);
  const receipt = await documentAbout(tx, dealSubject(deal), shift.tillId);
  return { id: deal.id, receiptNumber: receipt.number, receipt };
}

type PricedLine = PriceRecord & Pick<Particulars, 'terms' | 'approvedBy' | 'madeAt'>;

/** The discount that the cashier saw, provided that whoever showed the ID still has as much. */
async function reliefOf(
  view: View,
  { customer, discount }: Pick<NewDeal, 'customer' | 'discount'>,
): Promise<Decimal> {
  if (discount === undefined) return NO_RELIEF;
  const id = customer && (await findWalkIn(view, customer));
  const due = id ? discountAt(view, turnoverIn((await findCustomer(view, id)).records)) : NO_RELIEF;
  if (new Big(discount).lte(due)) return new Big(discount).toFixed();
  throw conflict(
    'discount_changed',
    {
      ru: 'Скидка клиента изменилась. Проверьте новые суммы.',
      en: "The customer's discount has changed. Check the new figures.",
    },
    { discount: due },
  );
}

/** A deal at the figures that were shown, if the office stands by them. It spends the approval of a special rate. */
async function priceLine(
  tx: Tx,
  { branchId }: TillShift,
  asked: DealLine,
  relief: Decimal,
  user: User,
): Promise<PricedLine> {
  requireCashPair(tx, asked);
  const { rate } = asked;
  const listed = await priceAsked(tx, { ...asked, branchId }, rate ? NO_RELIEF : relief);
  const price = rate ? atRate(listed, rate, 'rate') : listed;
  return {
    ...priceRecordOf(price, agreedFigures(price, asked)),
    terms: rate ? 'special' : 'listed',
    approvedBy: rate && (await spendApproval(tx, user, { ...asked, kind: 'rate', rate }, asked.approvalId)),
    madeAt: tx.now,
  };
}

/** Only the net leaves the till: what one line brings in may pay for another. */
async function requirePayable(tx: Tx, shift: TillShift, lines: PricedLine[]): Promise<void> {
  for (const [code, net] of netCash(lines)) {
    if (net > 0n) continue;
    await requireCash(tx, shift.account, code, -net);
    await requireAvailable(tx, poolOf(currencyOf(tx.office, code), shift.branchId), -net);
  }
}

export async function makeDeal(tx: Tx, asked: NewDeal, user: User): Promise<BookedDeal> {
  const shift = await shiftOf(tx, user.id);
  const line = await priceLine(tx, shift, asked, await reliefOf(tx, asked), user);
  const from = currencyOf(tx.office, line.from);
  const tender = asked.tendered === undefined ? null : tenderOf(from, line.give, asked.tendered);
  await requirePayable(tx, shift, [line]);
  const tendered = tender && toMinor(tender.amount, from.scale);
  await screenAtDesk(tx, asked.customer);
  const customer = await customerColumns(tx, line, asked.customer);
  return bookDeal(tx, shift, { ...line, ...customer, tendered }, user.id);
}

function refusalOfLine(line: number, thrown: unknown): unknown {
  if (!(thrown instanceof Refusal)) return thrown;
  const { status, code, detail, particulars } = thrown;
  const named = { ru: `Строка ${line + 1}: ${detail.ru}`, en: `Line ${line + 1}: ${detail.en}` };
  return new Refusal(status, code, named, { ...particulars, extra: { ...particulars.extra, line } });
}

function netTenderOf(tx: Tx, lines: PricedLine[], tendered: NonNullable<JointDeal['tendered']>): Tender {
  const due = netCash(lines).get(tendered.currency) ?? 0n;
  if (due > 0n) return tenderOf(currencyOf(tx.office, tendered.currency), due, tendered.amount);
  throw invalid('tendered', {
    ru: 'В этой валюте с клиента ничего не причитается',
    en: 'The customer owes nothing in this currency',
  });
}

export async function makeJointDeal(tx: Tx, asked: JointDeal, user: User): Promise<TillDocument> {
  const shift = await shiftOf(tx, user.id);
  const relief = await reliefOf(tx, asked);
  const lines: PricedLine[] = [];
  for (const [index, line] of asked.lines.entries()) {
    try {
      lines.push(await priceLine(tx, shift, line, relief, user));
    } catch (thrown) {
      throw refusalOfLine(index, thrown);
    }
  }
  const tender = asked.tendered && netTenderOf(tx, lines, asked.tendered);
  await requirePayable(tx, shift, lines);
  await screenAtDesk(tx, asked.customer);
  const customer = await customerColumns(
    tx,
    { baseValue: sum(lines.map((line) => line.baseValue)) },
    asked.customer,
  );

  const before = await lastDocumentId(tx);
  const deals = [];
  for (const line of lines) deals.push(await enterDeal(tx, shift, { ...line, ...customer }, user.id));
  await flagDeals(tx, deals);
  await joinDocuments(tx, before, { tender });
  return firstDocumentAfter(tx, before);
}
