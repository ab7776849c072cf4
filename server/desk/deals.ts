import Big from 'big.js';
import type { Insertable } from 'kysely';
import type { BookedDeal, DealOrder, PaperDeal } from '#shared/desk/calls';
import type { CustomerId, TillDocument } from '#shared/desk/schemas';
import { toDecimal } from '#shared/money/amount';
import type { Rate } from '#shared/rates/pricing';
import type { Pair } from '#shared/rates/schemas';
import type { User } from '../accounts/logins';
import { lapseOverdue } from '../claims/overdue';
import { CLOCK_SLACK_SECONDS, DAY_SECONDS, later } from '../clock';
import type { Tx } from '../db/transact';
import { poolOf } from '../ledger/accounts';
import { requireAvailable, requireCash } from '../ledger/pools';
import { exchangeLegs, post, reverse } from '../ledger/post';
import { amountIn, steppedAmountIn } from '../rates/currencies';
import {
  agreedFigures,
  CLOSED_DIRECTION,
  findDirection,
  NO_RELIEF,
  priceAsked,
  priceOf,
  type Price,
} from '../rates/prices';
import { BASE_SCALE, priceRecordOf, type PriceRecord } from '../rates/valuation';
import { conflict, invalid, notFound, Refusal } from '../refusal';
import { spendApproval } from './approvals';
import { documentAbout } from './documents';
import { dealEffects, dealSubject } from './effects';
import { findShift, requireOpen, shiftOf, type TillShift } from './shifts';
import type { DeskTables } from './tables';
import { cashCurrency } from './tills';

/** Further than this from the base rate, a typed rate is taken for a slip of the finger. */
const MAX_DEVIATION_PERCENT = 20;
const PAPER_MAX_AGE_DAYS = 31;

type Particulars = Omit<Insertable<DeskTables['deals']>, 'shiftId' | 'tillId' | 'branchId' | 'cashierId'>;

function requireCashPair({ office }: Tx, { from, to }: Pair): void {
  cashCurrency(office, 'from', from);
  cashCurrency(office, 'to', to);
}

function atRate(price: Price, rate: Rate, field: string): Price {
  const { baseIn, baseOut } = price.direction;
  const share = new Big(rate.out).times(baseIn).div(new Big(rate.in).times(baseOut));
  if (share.minus(1).abs().times(100).lte(MAX_DEVIATION_PERCENT)) return { ...price, rate };
  throw invalid(field, {
    ru: `Курс отличается от базового больше чем на ${MAX_DEVIATION_PERCENT} %. Проверьте цифры.`,
    en: `This rate is more than ${MAX_DEVIATION_PERCENT}% off the base rate. Check the figures.`,
  });
}

function customerColumns(
  { office: { settings } }: Tx,
  { baseValue }: PriceRecord,
  customer: CustomerId | undefined,
): Pick<Particulars, 'customerName' | 'customerDocument'> {
  const { idThreshold, baseCurrency } = settings;
  if (!customer && new Big(toDecimal(baseValue, BASE_SCALE)).gt(idThreshold)) {
    const detail = {
      ru: `Сумма больше ${idThreshold} ${baseCurrency}: запишите документ клиента`,
      en: `The sum is over ${idThreshold} ${baseCurrency}: record the customer's ID`,
    };
    throw new Refusal(400, 'id_required', detail, { fields: { customer: [detail] } });
  }
  return { customerName: customer?.name, customerDocument: customer?.document };
}

async function book(
  tx: Tx,
  shift: TillShift,
  particulars: Particulars,
  actorId: number,
): Promise<BookedDeal> {
  const { id: shiftId, tillId, branchId, cashierId, account } = shift;
  const deal = await tx.db
    .insertInto('deals')
    .values({ ...particulars, shiftId, tillId, branchId, cashierId })
    .returningAll()
    .executeTakeFirstOrThrow();
  await post(tx, { kind: 'deal', subject: dealSubject(deal), actorId }, exchangeLegs(deal, account, account));
  for (const effect of dealEffects) await effect(tx, deal, { event: 'booked', actorId });
  const receipt = await documentAbout(tx, dealSubject(deal), tillId);
  return { id: deal.id, receiptNumber: receipt.number, receipt };
}

export async function makeDeal(tx: Tx, order: DealOrder, user: User): Promise<BookedDeal> {
  const shift = await shiftOf(tx, user.id);
  requireCashPair(tx, order);
  const listed = await priceAsked(tx, order, NO_RELIEF);
  const { rate } = order;
  const price = rate ? atRate(listed, rate, 'rate') : listed;
  const record = priceRecordOf(price, agreedFigures(price, order));
  const tendered = order.tendered === undefined ? null : amountIn(price.from, 'tendered', order.tendered);
  if (tendered !== null && tendered < record.give) {
    throw invalid('tendered', {
      ru: 'Клиент дал меньше, чем нужно',
      en: 'This is less than the sum to take',
    });
  }

  await lapseOverdue(tx);
  await requireCash(tx, shift.account, record.to, record.get);
  await requireAvailable(tx, poolOf(price.to, shift.branchId), record.get);
  const particulars = {
    ...record,
    ...customerColumns(tx, record, order.customer),
    tendered,
    terms: rate ? 'special' : 'listed',
    approvedBy: rate && (await spendApproval(tx, user, { ...order, kind: 'rate', rate }, order.approvalId)),
    madeAt: tx.now,
  } as const;
  return book(tx, shift, particulars, user.id);
}

async function requireNewPaper(
  tx: Tx,
  { tillId }: TillShift,
  reference: string,
  madeAt: string,
): Promise<void> {
  if (
    madeAt > later(tx.now, CLOCK_SLACK_SECONDS) ||
    madeAt < later(tx.now, -PAPER_MAX_AGE_DAYS * DAY_SECONDS)
  ) {
    throw invalid('madeAt', {
      ru: `Укажите время в пределах последнего ${PAPER_MAX_AGE_DAYS} дня`,
      en: `Give a time within the last ${PAPER_MAX_AGE_DAYS} days`,
    });
  }
  const entered = await tx.db
    .selectFrom('deals')
    .select('id')
    .where('tillId', '=', tillId)
    .where('paperReference', '=', reference)
    .where('reversedAt', 'is', null)
    .executeTakeFirst();
  if (entered) {
    throw conflict('duplicate_reference', {
      ru: `Бланк ${reference} уже внесён`,
      en: `The paper ${reference} has already been entered`,
    });
  }
}

/** The cash has already changed hands, so today's rate, the limits and what is held do not stand in its way. */
export async function enterPaperDeal(
  tx: Tx,
  shiftId: number,
  paper: PaperDeal,
  user: User,
): Promise<BookedDeal> {
  const shift = requireOpen(await findShift(tx, shiftId));
  const paperReference = paper.reference.toUpperCase();
  const madeAt = new Date(paper.madeAt).toISOString();
  await requireNewPaper(tx, shift, paperReference, madeAt);
  requireCashPair(tx, paper);
  const direction = await findDirection(tx.db, paper);
  if (!direction) throw invalid('to', CLOSED_DIRECTION);

  const price = atRate(priceOf(tx.office, direction, NO_RELIEF), { in: paper.give, out: paper.get }, 'get');
  const record = priceRecordOf(
    { ...price, fee: 0n },
    {
      give: steppedAmountIn(price.from, 'give', paper.give),
      get: steppedAmountIn(price.to, 'get', paper.get),
    },
  );
  await requireCash(tx, shift.account, record.to, record.get);
  const customer = customerColumns(tx, record, paper.customer);
  return book(
    tx,
    shift,
    { ...record, ...customer, terms: 'paper', approvedBy: user.id, paperReference, madeAt },
    user.id,
  );
}

/** The cash goes back through the till that made the deal. It always books, whatever that leaves. */
export async function reverseDeal(
  tx: Tx,
  dealId: number,
  { reason: note, approvalId }: { reason: string; approvalId?: number },
  user: User,
): Promise<TillDocument> {
  const deal = await tx.db.selectFrom('deals').selectAll().where('id', '=', dealId).executeTakeFirst();
  if (!deal) throw notFound({ ru: 'Такой сделки нет', en: 'There is no such deal' });
  if (deal.reversedAt) {
    throw conflict('wrong_status', {
      ru: 'Эта сделка уже сторнирована',
      en: 'This deal is already reversed',
    });
  }
  if (user.staff !== 'manager' && (await shiftOf(tx, user.id)).tillId !== deal.tillId) {
    throw conflict('wrong_till', {
      ru: 'Сделку сторнируют в той кассе, где она прошла',
      en: 'A deal is reversed at the till that made it',
    });
  }
  const reversal = {
    reversedAt: tx.now,
    reversalApprovedBy: await spendApproval(tx, user, { kind: 'reversal', dealId }, approvalId),
  };
  await reverse(tx, { kind: 'deal', subject: dealSubject(deal), actorId: user.id, note });
  await tx.db.updateTable('deals').set(reversal).where('id', '=', dealId).execute();
  for (const effect of dealEffects) {
    await effect(tx, { ...deal, ...reversal }, { event: 'reversed', actorId: user.id, note });
  }
  return documentAbout(tx, dealSubject(deal), deal.tillId);
}
