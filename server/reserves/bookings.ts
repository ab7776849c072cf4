import type { Page, PageQuery } from '#shared/api/fields';
import { BASE_SCALE, MAX_AMOUNT, toDecimal } from '#shared/money/amount';
import { whole } from '#shared/money/fraction';
import type { BookedSum, Booking, BookingInput } from '#shared/reserves/booking-calls';
import type { CostCategory } from '#shared/reserves/cost-categories';
import { audit } from '../audit/audit';
import { amountIn, currencyOf, amountText } from '../catalogue/currencies';
import { readPage } from '../db/paging';
import { move, post, reverse, type Leg } from '../ledger/post';
import { nextNumber } from '../office/numbers';
import { officeDay, type CurrencyRow, type Office } from '../office/office';
import type { Tx, View } from '../office/transact';
import { bookValue, TOO_LARGE_TO_BOOK } from '../rates/valuation';
import { conflict, invalid, notFound } from '../refusal';
import { placeFor, requireFunds, requireUnheld, type Place } from './places';
import type { BookingRow } from './tables';

interface Side extends Place {
  currency: CurrencyRow;
  amount: bigint;
  /** In the base currency. */
  value: bigint;
}

async function sideOf(view: View, field: 'paid' | 'got', sum: BookedSum): Promise<Side> {
  const currency = view.office.currencies.get(sum.currency);
  if (!currency)
    throw invalid(`${field}.currency`, { ru: 'Такой валюты нет', en: 'There is no such currency' });
  const amount = amountIn(currency, `${field}.amount`, sum.amount);
  const value = bookValue(currency, whole(amount));
  if (value > MAX_AMOUNT) {
    throw invalid(`${field}.amount`, TOO_LARGE_TO_BOOK);
  }
  const place = await placeFor(
    view,
    currency,
    field === 'paid' ? -amount : amount,
    sum,
    `${field}.accountId`,
  );
  return { currency, amount, value, ...place };
}

/** Within one currency, money moves between two vaults, or by a transfer between two accounts that are both named. */
function requireTwoPlaces(input: BookingInput, paid: Side, got: Side): void {
  if (got.currency !== paid.currency) return;
  const named = input.kind === 'transfer' && input.paid.accountId && input.got.accountId;
  if (got.account !== paid.account && (named || paid.branchId !== null)) return;
  throw invalid('got.currency', {
    ru: 'Выберите другую валюту, счёт или отделение',
    en: 'Choose another currency, account or branch',
  });
}

/** A bank or a network has already taken its fee, so that is booked even if nothing covers it. */
async function requireCover(tx: Tx, input: BookingInput, paid: Side, got: Side | null): Promise<void> {
  const isFee = input.kind === 'payout_fee';
  const staysInPool = got?.currency === paid.currency && got.branchId === paid.branchId;
  if (!isFee && !staysInPool) await requireUnheld(tx, paid.currency, paid.amount, paid);
  if (!isFee || paid.branchId !== null) await requireFunds(tx, paid.currency, paid.amount, paid, input.paid);
}

function categoryOf(input: BookingInput): CostCategory | null {
  if (input.kind === 'expense') return input.category ?? 'other';
  return input.kind === 'payout_fee' ? 'bank' : null;
}

/** The part of a transfer that did not arrive. */
function transferFee(paid: Side, got: Side): bigint {
  if (paid.currency.asset !== got.currency.asset) {
    throw invalid('got.currency', {
      ru: 'Перевод не меняет валюту. Покупку другой валюты запишите как закупку.',
      en: 'A transfer keeps its asset. Book a purchase of another as a restock.',
    });
  }
  const fee = paid.amount - amountIn(paid.currency, 'got.amount', toDecimal(got.amount, got.currency.scale));
  if (fee < 0n)
    throw invalid('got.amount', {
      ru: 'Прийти не может больше, чем ушло',
      en: 'No more can arrive than was sent',
    });
  return fee;
}

function legsOf(kind: BookingInput['kind'], paid: Side, got: Side | null): Leg[] {
  const { code } = paid.currency;
  if (!got) return move(paid.amount, code, paid.account, 'expenses');
  const fee = kind === 'transfer' ? transferFee(paid, got) : 0n;
  return [
    { account: paid.account, currency: code, amount: -paid.amount },
    { account: 'expenses', currency: code, amount: fee },
    { account: 'exchange', currency: code, amount: paid.amount - fee },
    ...move(got.amount, got.currency.code, 'exchange', got.account),
  ];
}

async function requireClaim({ db }: Tx, number: number): Promise<void> {
  if (await db.selectFrom('claims').select('number').where('number', '=', number).executeTakeFirst()) return;
  throw invalid('claimNumber', { ru: `Заявки № ${number} нет`, en: `There is no claim #${number}` });
}

function present(office: Office, row: BookingRow): Booking {
  const { id, kind, at, category, note, claimNumber, reversedAt } = row;
  const sum = (currency: string, side: 'paid' | 'got'): Booking['paid'] => ({
    currency,
    amount: toDecimal(row[side], currencyOf(office, currency).scale),
    branchId: row[`${side}BranchId`],
    accountId: row[`${side}AccountId`],
  });
  const paid = sum(row.paidCurrency, 'paid');
  const got = row.gotCurrency === null ? null : sum(row.gotCurrency, 'got');
  const cost = toDecimal(row.cost, BASE_SCALE);
  return { id, kind, at, paid, got, cost, category, note, claimNumber, reversedAt };
}

export async function book(tx: Tx, input: BookingInput, actorId: number | null): Promise<Booking> {
  const { kind, note } = input;
  const paid = await sideOf(tx, 'paid', input.paid);
  const got = 'got' in input ? await sideOf(tx, 'got', input.got) : null;
  if (got) requireTwoPlaces(input, paid, got);
  const legs = legsOf(kind, paid, got);
  const claimNumber = (kind === 'payout_fee' && input.claimNumber) || null;
  if (claimNumber) await requireClaim(tx, claimNumber);
  await requireCover(tx, input, paid, got);

  const row = await tx.db
    .insertInto('bookings')
    .values({
      id: await nextNumber(tx, 'bookings'),
      kind,
      note,
      category: categoryOf(input),
      claimNumber,
      at: tx.now,
      day: officeDay(tx.office, tx.now),
      paidCurrency: paid.currency.code,
      paidBranchId: paid.branchId,
      paidAccountId: paid.accountId,
      paid: paid.amount,
      gotCurrency: got?.currency.code ?? null,
      gotBranchId: got?.branchId ?? null,
      gotAccountId: got?.accountId ?? null,
      got: got?.amount ?? 0n,
      cost: paid.value - (got?.value ?? 0n),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const subject = `booking:${row.id}` as const;
  await post(tx, { kind, subject, actorId, note: note || null }, legs);
  const details = {
    paid: amountText(paid.amount, paid.currency),
    got: got && amountText(got.amount, got.currency),
    note,
  };
  await audit(tx, { actorId, action: `booking.${kind}`, subject, details });
  return present(tx.office, row);
}

/** A reversal is booked even if it overdraws a reserve. */
export async function reverseBooking(
  tx: Tx,
  id: number,
  note: string,
  actorId: number | null,
): Promise<Booking> {
  const row = await tx.db.selectFrom('bookings').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw notFound({ ru: 'Такой операции нет', en: 'There is no such booking' });
  if (row.reversedAt)
    throw conflict('wrong_status', { ru: 'Операция уже отменена', en: 'This booking is already reversed' });
  const subject = `booking:${id}` as const;
  await reverse(tx, { kind: row.kind, subject, actorId, note });
  await tx.db.updateTable('bookings').set({ reversedAt: tx.now }).where('id', '=', id).execute();
  await audit(tx, { actorId, action: 'booking.reversed', subject, details: { note } });
  return present(tx.office, { ...row, reversedAt: tx.now });
}

export async function readBookings({ db, office }: View, query: PageQuery): Promise<Page<Booking>> {
  const { count, results } = await readPage(
    db.selectFrom('bookings').selectAll().orderBy('id', 'desc'),
    query,
  );
  return { count, results: results.map((row) => present(office, row)) };
}
