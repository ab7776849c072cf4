import Big from 'big.js';
import { currencyOf } from '../catalogue/currencies';
import { findMoneyAccount } from '../catalogue/money-accounts';
import type { MoneyAccountRow, Office } from '../office/office';
import type { Tx } from '../office/transact';
import { conflict } from '../refusal';
import { book, reverseBooking } from '../reserves/bookings';
import { changeLine } from './lines';
import { referenceOf } from './reading';
import type { LineRow } from './tables';

/** The account that holds the network's coin: the line's own or, for a token, the one at the same address. */
export function feeAccountOf(office: Office, line: LineRow): MoneyAccountRow | undefined {
  const own = findMoneyAccount(office, line.accountId);
  const { requisite } = currencyOf(office, own.currency);
  const holdsCoin = ({ account, currency }: MoneyAccountRow): boolean =>
    account === own.account && currencyOf(office, currency).asset === line.feeAsset;
  const holders = [own, ...office.moneyAccounts].filter(holdsCoin);
  return holders.find(({ currency }) => currencyOf(office, currency).requisite === requisite) ?? holders[0];
}

/** A fee that a manager has booked for the claim by hand. */
async function feeByHand(
  { db }: Tx,
  { claimNumber }: LineRow,
  currency: string,
): Promise<number | undefined> {
  if (claimNumber === null) return undefined;
  const booking = await db
    .selectFrom('bookings')
    .select('id')
    .where('claimNumber', '=', claimNumber)
    .where('paidCurrency', '=', currency)
    .where('reversedAt', 'is', null)
    .where('id', 'not in', (eb) =>
      eb
        .selectFrom('paymentLines')
        .select('feeBookingId')
        .where('claimNumber', '=', claimNumber)
        .where('feeBookingId', 'is not', null)
        .$castTo<{ feeBookingId: number }>(),
    )
    .executeTakeFirst();
  return booking?.id;
}

/** Books, once, what the office paid the network for an explained line. A coin that the office keeps no account of is left out. */
export async function bookNetworkFee(tx: Tx, line: LineRow): Promise<LineRow> {
  if (line.state !== 'explained' || line.fee === null || line.feeBookingId !== null) return line;
  const account = feeAccountOf(tx.office, line);
  if (!account) return line;
  const { code, scale } = currencyOf(tx.office, account.currency);
  const fee = new Big(line.fee).round(scale);
  if (fee.eq(0)) return line;
  const paid = { currency: code, amount: fee.toFixed(), accountId: account.id };
  const input = {
    kind: 'payout_fee',
    paid,
    note: referenceOf(line),
    claimNumber: line.claimNumber ?? undefined,
  } as const;
  const feeBookingId = (await feeByHand(tx, line, code)) ?? (await book(tx, input, null)).id;
  return changeLine(tx, line, { feeBookingId });
}

/** A transaction that is not on the chain has cost nothing. */
export async function unbookNetworkFee(tx: Tx, line: LineRow): Promise<LineRow> {
  if (line.feeBookingId === null) return line;
  const { reversedAt } = await tx.db
    .selectFrom('bookings')
    .select('reversedAt')
    .where('id', '=', line.feeBookingId)
    .executeTakeFirstOrThrow();
  if (!reversedAt) await reverseBooking(tx, line.feeBookingId, referenceOf(line), null);
  return changeLine(tx, line, { feeBookingId: null });
}

/** For a fee that a manager is booking by hand. */
export async function refuseFeeIfBooked({ db }: Tx, bookingId: number): Promise<void> {
  const twin = await db
    .selectFrom('bookings as typed')
    .innerJoin('paymentLines as line', 'line.claimNumber', 'typed.claimNumber')
    .innerJoin('bookings as seen', 'seen.id', 'line.feeBookingId')
    .select('line.id')
    .where('typed.id', '=', bookingId)
    .where('seen.id', '!=', bookingId)
    .where('seen.reversedAt', 'is', null)
    .whereRef('seen.paidCurrency', '=', 'typed.paidCurrency')
    .executeTakeFirst();
  if (!twin) return;
  throw conflict('already_booked', {
    ru: 'Комиссия сети по этой заявке уже записана сама, по данным сети',
    en: "The network's fee for this claim has already booked itself, from the chain",
  });
}
