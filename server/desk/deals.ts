import type { Insertable } from 'kysely';
import type { BookedDeal, NewDeal } from '#shared/desk/calls';
import type { CustomerId } from '#shared/desk/schemas';
import { FAR_FROM_BASE, isNearBase } from '#shared/desk/special-rate';
import type { Rate } from '#shared/rates/pricing';
import type { Pair } from '#shared/rates/schemas';
import { amountIn } from '../catalogue/currencies';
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
import { invalid } from '../refusal';
import { spendApproval } from './approvals';
import { dealSubject } from './audit-deal';
import { requireId } from './customer-id';
import { documentAbout } from './documents';
import { shiftOf, type TillShift } from './shifts';
import type { DeskTables } from './tables';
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

export function customerColumns(
  tx: Tx,
  { baseValue }: PriceRecord,
  customer: CustomerId | undefined,
): Pick<Particulars, 'customerName' | 'customerDocument'> {
  requireId(tx, baseValue, customer);
  return { customerName: customer?.name, customerDocument: customer?.document };
}

export async function bookDeal(
  tx: Tx,
  shift: TillShift,
  particulars: Particulars,
  actorId: number,
): Promise<BookedDeal> {
  const { id: shiftId, tillId, branchId, cashierId, account } = shift;
  const deal = await tx.db
    .insertInto('deals')
    .values({ ...particulars, id: await nextNumber(tx, 'deals'), shiftId, tillId, branchId, cashierId })
    .returningAll()
    .executeTakeFirstOrThrow();
  await post(tx, { kind: 'deal', subject: dealSubject(deal), actorId }, exchangeLegs(deal, account, account));
  for (const effect of tx.hooks.dealEffects) await effect(tx, deal, { event: 'booked', actorId });
  const receipt = await documentAbout(tx, dealSubject(deal), tillId);
  return { id: deal.id, receiptNumber: receipt.number, receipt };
}

export async function makeDeal(tx: Tx, asked: NewDeal, user: User): Promise<BookedDeal> {
  const shift = await shiftOf(tx, user.id);
  requireCashPair(tx, asked);
  const listed = await priceAsked(tx, { ...asked, branchId: shift.branchId }, NO_RELIEF);
  const { rate } = asked;
  const price = rate ? atRate(listed, rate, 'rate') : listed;
  const record = priceRecordOf(price, agreedFigures(price, asked));
  const tendered = asked.tendered === undefined ? null : amountIn(price.from, 'tendered', asked.tendered);
  if (tendered !== null && tendered < record.give) {
    throw invalid('tendered', {
      ru: 'Клиент дал меньше, чем нужно',
      en: 'This is less than the sum to take',
    });
  }

  await requireCash(tx, shift.account, record.to, record.get);
  await requireAvailable(tx, poolOf(price.to, shift.branchId), record.get);
  const particulars = {
    ...record,
    ...customerColumns(tx, record, asked.customer),
    tendered,
    terms: rate ? 'special' : 'listed',
    approvedBy: rate && (await spendApproval(tx, user, { ...asked, kind: 'rate', rate }, asked.approvalId)),
    madeAt: tx.now,
  } as const;
  return bookDeal(tx, shift, particulars, user.id);
}
