import type { Approvable, Particulars, Sending } from '#shared/desk/approval-calls';
import { toDecimal, type Decimal } from '#shared/money/amount';
import { quote } from '#shared/rates/pricing';
import { amountIn, currencyOf } from '../../catalogue/currencies';
import type { View } from '../../office/transact';
import { NO_RELIEF, priceAsked } from '../../rates/prices';
import { notFound } from '../../refusal';
import { atRate } from '../deals';
import { findOpenShift } from '../shifts';

interface BookedExchange {
  from: string;
  to: string;
  give: bigint;
  get: bigint;
  branchId: number | null;
}

const exchangeColumns = ['from', 'to', 'give', 'get', 'branchId'] as const;
const NOTHING_TO_APPROVE = { ru: 'Такой операции нет', en: 'There is no such operation' };

function decimalOf({ office }: View, amount: bigint, currency: string): Decimal {
  return toDecimal(amount, currencyOf(office, currency).scale);
}

function present(
  view: View,
  { from, to, give, get }: Omit<BookedExchange, 'branchId'>,
): Particulars['exchanges'][number] {
  return { from, to, give: decimalOf(view, give, from), get: decimalOf(view, get, to) };
}

/** The booked deals, or the claim, that an action names. */
async function exchangesOf({ db }: View, action: Approvable): Promise<BookedExchange[]> {
  if (action.kind === 'rate' || (action.kind === 'sending' && action.of === 'unmatched')) return [];
  if (action.kind === 'reversal') {
    const ids = [action.dealId, ...(action.alongWith ?? [])];
    return db.selectFrom('deals').select(exchangeColumns).where('id', 'in', ids).orderBy('id').execute();
  }
  const number = action.kind === 'sending' ? action.number : action.claimNumber;
  return db.selectFrom('claims').select(exchangeColumns).where('number', '=', number).execute();
}

async function paymentsOf(
  view: View,
  { of, number }: Sending,
): Promise<NonNullable<Particulars['payments']>> {
  const payments = await view.db
    .selectFrom('receipts')
    .select(['amount', 'currency', 'reference'])
    .where((eb) =>
      eb.and(of === 'unmatched' ? { id: number, state: of } : { claimNumber: number, state: 'attached' }),
    )
    .orderBy('id')
    .execute();
  return payments.map((payment) => ({
    ...payment,
    amount: decimalOf(view, payment.amount, payment.currency),
  }));
}

/** Whose managers may approve: those of the action's own branch, or else of the one where the cashier has a shift open. */
export async function branchOf(view: View, cashierId: number, action: Approvable): Promise<number | null> {
  const [exchange] = await exchangesOf(view, action);
  return exchange?.branchId ?? (await findOpenShift(view, 'cashierId', cashierId))?.branchId ?? null;
}

export async function particularsOf(
  view: View,
  action: Approvable,
  branchId: number | null,
): Promise<Particulars> {
  if (action.kind === 'rate') {
    const listed = await priceAsked(view, { ...action, branchId: branchId ?? undefined }, NO_RELIEF);
    const give = amountIn(currencyOf(view.office, action.from), 'action.give', action.give);
    const special = quote(atRate(listed, action.rate, 'action.rate'), 'give', give);
    return {
      exchanges: [present(view, { ...action, give, get: special.get })],
      listedGet: decimalOf(view, quote(listed, 'give', give).get, action.to),
    };
  }
  const exchanges = (await exchangesOf(view, action)).map((exchange) => present(view, exchange));
  const payments = action.kind === 'sending' ? await paymentsOf(view, action) : undefined;
  if ((payments ?? exchanges).length === 0) throw notFound(NOTHING_TO_APPROVE);
  return { exchanges, payments };
}
