import Big from 'big.js';
import type { Insertable } from 'kysely';
import type { BookedDeal, NewDeal } from '#shared/desk/calls';
import type { CustomerId } from '#shared/desk/schemas';
import { toDecimal } from '#shared/money/amount';
import type { Rate } from '#shared/rates/pricing';
import type { Pair } from '#shared/rates/schemas';
import { amountIn } from '../catalogue/currencies';
import type { User } from '../http/caller';
import { poolOf } from '../ledger/accounts';
import { requireAvailable, requireCash } from '../ledger/pools';
import { exchangeLegs, post } from '../ledger/post';
import type { Tx } from '../office/transact';
import { agreedFigures, NO_RELIEF, priceAsked, type Price } from '../rates/prices';
import { BASE_SCALE, priceRecordOf, type PriceRecord } from '../rates/valuation';
import { invalid, Refusal } from '../refusal';
import { spendApproval } from './approvals';
import { dealSubject } from './audit-deal';
import { documentAbout } from './documents';
import { shiftOf, type TillShift } from './shifts';
import type { DeskTables } from './tables';
import { cashCurrency } from './tills';

/** Further than this from the base rate, a typed rate is taken for a slip of the finger. */
const MAX_DEVIATION_PERCENT = 20;

type Particulars = Omit<Insertable<DeskTables['deals']>, 'shiftId' | 'tillId' | 'branchId' | 'cashierId'>;

export function requireCashPair({ office }: Tx, { from, to }: Pair): void {
  cashCurrency(office, 'from', from);
  cashCurrency(office, 'to', to);
}

export function atRate(price: Price, rate: Rate, field: string): Price {
  const { baseIn, baseOut } = price.direction;
  const share = new Big(rate.out).times(baseIn).div(new Big(rate.in).times(baseOut));
  if (share.minus(1).abs().times(100).lte(MAX_DEVIATION_PERCENT)) return { ...price, rate };
  throw invalid(field, {
    ru: `Курс отличается от базового больше чем на ${MAX_DEVIATION_PERCENT} %. Проверьте цифры.`,
    en: `This rate is more than ${MAX_DEVIATION_PERCENT}% off the base rate. Check the figures.`,
  });
}

export function customerColumns(
  { office: { settings } }: Tx,
  { baseValue }: PriceRecord,
  customer: CustomerId | undefined,
): Pick<Particulars, 'customerName' | 'customerDocument'> {
  const { idThreshold, baseCurrency } = settings;
  if (!customer && new Big(toDecimal(baseValue, BASE_SCALE)).gt(idThreshold)) {
    const over = (locale: string): string =>
      `${new Intl.NumberFormat(locale).format(idThreshold as Intl.StringNumericLiteral)} ${baseCurrency}`;
    const detail = {
      ru: `Сумма больше ${over('ru')}: запишите документ клиента`,
      en: `The sum is over ${over('en')}: record the customer's ID`,
    };
    throw new Refusal(400, 'id_required', detail, { fields: { customer: [detail] } });
  }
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
    .values({ ...particulars, shiftId, tillId, branchId, cashierId })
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
  const listed = await priceAsked(tx, asked, NO_RELIEF);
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
