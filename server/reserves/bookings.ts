import type { Page, PageQuery } from '#shared/api/fields';
import { MAX_AMOUNT, toDecimal } from '#shared/money/amount';
import { whole } from '#shared/money/fraction';
import type { BookedSum, Booking, BookingInput } from '#shared/reserves/booking-calls';
import { audit } from '../audit/audit';
import { chosenBranch } from '../catalogue/branches';
import { amountIn, currencyOf, amountText } from '../catalogue/currencies';
import { readPage } from '../db/paging';
import { poolOf, vaultAccount, type AssetAccount } from '../ledger/accounts';
import { addToCosts } from '../ledger/costs';
import { requireAvailable, requireCash } from '../ledger/pools';
import { move, post, reverse, type Leg } from '../ledger/post';
import { nextNumber } from '../office/numbers';
import { officeDay, type CurrencyRow, type Office } from '../office/office';
import type { Tx, View } from '../office/transact';
import { BASE_SCALE, bookValue, TOO_LARGE_TO_BOOK } from '../rates/valuation';
import { conflict, invalid, notFound } from '../refusal';
import type { BookingRow } from './tables';

interface Side {
  currency: CurrencyRow;
  amount: bigint;
  branchId: number | null;
  account: AssetAccount;
  /** In the base currency. */
  value: bigint;
}

function sideOf(office: Office, field: 'paid' | 'got', sum: BookedSum): Side {
  const currency = office.currencies.get(sum.currency);
  if (!currency)
    throw invalid(`${field}.currency`, { ru: 'Такой валюты нет', en: 'There is no such currency' });
  const amount = amountIn(currency, `${field}.amount`, sum.amount);
  const value = bookValue(currency, whole(amount));
  if (value > MAX_AMOUNT) {
    throw invalid(`${field}.amount`, TOO_LARGE_TO_BOOK);
  }
  const branchId = currency.kind === 'cash' ? chosenBranch(office, sum.branchId).id : null;
  return {
    currency,
    amount,
    value,
    branchId,
    account: branchId === null ? 'reserve' : vaultAccount(branchId),
  };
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
  if (got.currency === paid.currency && got.account === paid.account) {
    throw invalid('got.currency', {
      ru: 'Выберите другую валюту или отделение',
      en: 'Choose another currency or branch',
    });
  }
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
  const { id, kind, at, note, claimNumber, reversedAt } = row;
  const sum = (currency: string, amount: bigint, branchId: number | null): Booking['paid'] => ({
    currency,
    amount: toDecimal(amount, currencyOf(office, currency).scale),
    branchId,
  });
  const paid = sum(row.paidCurrency, row.paid, row.paidBranchId);
  const got = row.gotCurrency === null ? null : sum(row.gotCurrency, row.got, row.gotBranchId);
  return { id, kind, at, paid, got, cost: toDecimal(row.cost, BASE_SCALE), note, claimNumber, reversedAt };
}

export async function book(tx: Tx, input: BookingInput, actorId: number | null): Promise<Booking> {
  const { kind, note } = input;
  const paid = sideOf(tx.office, 'paid', input.paid);
  const got = 'got' in input ? sideOf(tx.office, 'got', input.got) : null;
  const legs = legsOf(kind, paid, got);
  const claimNumber = (kind === 'payout_fee' && input.claimNumber) || null;
  if (claimNumber) await requireClaim(tx, claimNumber);
  // A bank or a network has already taken its fee, so it is booked even if the reserve does not cover it.
  if (kind !== 'payout_fee') await requireAvailable(tx, poolOf(paid.currency, paid.branchId), paid.amount);
  if (paid.branchId !== null) await requireCash(tx, paid.account, paid.currency.code, paid.amount);

  const row = await tx.db
    .insertInto('bookings')
    .values({
      id: await nextNumber(tx, 'bookings'),
      kind,
      note,
      claimNumber,
      at: tx.now,
      day: officeDay(tx.office, tx.now),
      paidCurrency: paid.currency.code,
      paidBranchId: paid.branchId,
      paid: paid.amount,
      gotCurrency: got?.currency.code ?? null,
      gotBranchId: got?.branchId ?? null,
      got: got?.amount ?? 0n,
      cost: paid.value - (got?.value ?? 0n),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const subject = `booking:${row.id}` as const;
  await post(tx, { kind, subject, actorId, note: note || null }, legs);
  await addToCosts(tx, row.day, row.cost, 1);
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
  await addToCosts(tx, row.day, -row.cost);
  await audit(tx, { actorId, action: 'booking.reversed', subject, details: { note } });
  return present(tx.office, { ...row, reversedAt: tx.now });
}

export async function readBookings({ db, office }: View, query: PageQuery): Promise<Page<Booking>> {
  const { total } = await db
    .selectFrom('dailyCosts')
    .select((eb) => eb.fn.sum<bigint | null>('bookings').as('total'))
    .executeTakeFirstOrThrow();
  const { count, results } = await readPage(
    db.selectFrom('bookings').selectAll().orderBy('id', 'desc'),
    query,
    Number(total),
  );
  return { count, results: results.map((row) => present(office, row)) };
}
