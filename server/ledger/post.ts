import type { LedgerKind } from '#shared/ledger/kinds';
import type { LedgerSubject } from '#shared/ledger/subjects';
import { sum } from '#shared/money/amount';
import { currencyOf } from '../catalogue/currencies';
import { onlyAccountOf } from '../catalogue/money-accounts';
import { bookDay } from '../office/office';
import type { Tx } from '../office/transact';
import { conflict } from '../refusal';
import { branchOf, moneyAccount, ONLINE, tillOf, UNASSIGNED, type Account, type Pool } from './accounts';
import { balanceOf, changePool } from './pools';
import { renewShownCash } from './reserves';

/** Far enough below 2^63 that no single entry can overflow a running total. */
const MAX_BALANCE = 4n * 10n ** 18n;

/** No customer has a part in these, so the public may see their effect at once. */
const STOCKING: LedgerKind[] = ['adjustment', 'restock'];

export interface Leg {
  account: Account;
  currency: string;
  amount: bigint;
}

export interface Heading {
  kind: LedgerKind;
  subject: LedgerSubject;
  actorId: number | null;
  note?: string | null;
  reverses?: number;
}

/** The two legs that take `amount` out of one account and into another. */
export function move(amount: bigint, currency: string, from: Account, to: Account): Leg[] {
  return [
    { account: from, currency, amount: -amount },
    { account: to, currency, amount },
  ];
}

/** One exchange: `give` goes to `receiver` and `get` leaves `payer`, with the fee as a leg of its own. */
export function exchangeLegs(
  { from, to, give, get, fee }: { from: string; to: string; give: bigint; get: bigint; fee: bigint },
  receiver: Account,
  payer: Account,
): Leg[] {
  return [
    ...move(give, from, 'exchange', receiver),
    { account: 'exchange', currency: to, amount: get + fee },
    { account: 'fees', currency: to, amount: -fee },
    { account: payer, currency: to, amount: -get },
  ];
}

function poolsOf({ account, currency }: Leg): Pool[] {
  const branchId = branchOf(account);
  return branchId === null ? [] : [{ currency, branchId }];
}

async function enter(tx: Tx, transactionId: number, leg: Leg): Promise<void> {
  const { amount: balanceAfter } = await tx.db
    .insertInto('balances')
    .values({ ...leg, entries: 1 })
    .onConflict((row) =>
      row.columns(['account', 'currency']).doUpdateSet((eb) => ({
        amount: eb('balances.amount', '+', leg.amount),
        entries: eb('balances.entries', '+', 1),
      })),
    )
    .returning('amount')
    .executeTakeFirstOrThrow();
  if (balanceAfter > MAX_BALANCE || balanceAfter < -MAX_BALANCE) {
    throw conflict('balance_too_large', {
      ru: 'Остаток стал бы слишком велик для учёта',
      en: 'The balance would be too large for the books',
    });
  }
  const tillId = tillOf(leg.account);
  const shiftId = tillId === null ? null : await tx.hooks.shiftAt(tx, tillId);
  await tx.db
    .insertInto('entries')
    .values({ ...leg, transactionId, balanceAfter, shiftId })
    .execute();

  const branchId = branchOf(leg.account);
  if (branchId !== null) await changePool(tx, { currency: leg.currency, branchId }, 'balance', leg.amount);
}

/** Books a transaction and returns its id. It records what happened; whether that may happen is the caller's check. */
export async function post(tx: Tx, heading: Heading, legs: Leg[]): Promise<number> {
  for (const currency of new Set(legs.map((leg) => leg.currency))) {
    const total = sum(legs.filter((leg) => leg.currency === currency).map((leg) => leg.amount));
    if (total !== 0n)
      throw new Error(`A ${heading.kind} of ${heading.subject} is out by ${total} in ${currency}`);
  }
  const { id } = await tx.db
    .insertInto('transactions')
    .values({ ...heading, at: tx.now, day: bookDay(tx.office, tx.now) })
    .returning('id')
    .executeTakeFirstOrThrow();
  for (const leg of legs) if (leg.amount !== 0n) await enter(tx, id, leg);
  if (STOCKING.includes(heading.kind)) await renewShownCash(tx, legs.flatMap(poolsOf));
  if (legs.some((leg) => tillOf(leg.account) !== null)) await tx.hooks.numberDocuments(tx, id, heading.kind);
  if (legs.some((leg) => branchOf(leg.account) === ONLINE))
    tx.atEnd(() => tx.hooks.followLedger(tx, id, heading, legs));
  return id;
}

export async function refuseOverdrawnTill(tx: Tx, booked: Leg[]): Promise<void> {
  for (const { account, currency, amount } of booked) {
    if (tillOf(account) === null || amount > 0n || (await balanceOf(tx, account, currency)) >= 0n) continue;
    const { asset } = currencyOf(tx.office, currency);
    throw conflict('till_overdrawn', {
      ru: `По учёту в кассе не хватает ${asset}: сторно уведёт её в минус`,
      en: `By the books the till has too little ${asset}: the reversal would take it below zero`,
    });
  }
}

/** Money that was unassigned has since moved into its currency's account, if there is only one. */
function oppositeOf({ office }: Tx, { account, currency, amount }: Leg): Leg {
  const only = account === UNASSIGNED ? onlyAccountOf(office, currency) : undefined;
  return { account: only ? moneyAccount(only.id) : account, currency, amount: -amount };
}

/**
 * Undoes each standing transaction of that kind and subject, or only the one that `reverses` names, by a new one that
 * cites it. Cash goes back through its own till, even below zero unless `overdraw` is false.
 */
export async function reverse(
  tx: Tx,
  { kind, subject, actorId, note, reverses }: Heading,
  overdraw = true,
): Promise<void> {
  const standing = await tx.db
    .selectFrom('transactions as original')
    .leftJoin('transactions as reversal', 'reversal.reverses', 'original.id')
    .select('original.id')
    .where('original.subject', '=', subject)
    .where('original.kind', '=', kind)
    .where('reversal.id', 'is', null)
    .orderBy('original.id', 'desc')
    .execute();
  for (const { id } of standing.filter((one) => one.id === (reverses ?? one.id))) {
    const legs = await tx.db
      .selectFrom('entries')
      .select(['account', 'currency', 'amount'])
      .where('transactionId', '=', id)
      .orderBy('id')
      .execute();
    const opposite = legs.map((leg) => oppositeOf(tx, leg));
    await post(tx, { kind: 'reversal', subject, actorId, note, reverses: id }, opposite);
    if (!overdraw) await refuseOverdrawnTill(tx, opposite);
  }
}
