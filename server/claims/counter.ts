import type { RecordedId, ShownId } from '#shared/desk/schemas';
import type { LedgerSubject } from '#shared/ledger/subjects';
import { whole } from '#shared/money/fraction';
import { screenAtDesk } from '../blocks/at-desk';
import { currencyOf } from '../catalogue/currencies';
import { learnAtCounter } from '../customers/walk-ins';
import { customerIn } from '../desk/customer-id';
import { shiftOf } from '../desk/shifts';
import { requireIdForCash } from '../gate/counter';
import { moneyAccount, ONLINE, type AssetAccount, type Pool } from '../ledger/accounts';
import { requireCash } from '../ledger/pools';
import type { Tx, View } from '../office/transact';
import { bookValue } from '../rates/valuation';
import { conflict } from '../refusal';
import { subjectOf } from './find';
import type { ClaimRow } from './tables';

/** Where a cashier's money comes or goes: the money account `accountId`, or for cash their own till in that branch. */
export async function accountAt(
  tx: Tx,
  pool: Pool,
  accountId: number | null,
  cashierId: number | null,
): Promise<AssetAccount> {
  if (pool.branchId === ONLINE) return moneyAccount(accountId);
  if (cashierId === null) throw new Error('Only a cashier can take cash');
  const shift = await shiftOf(tx, cashierId);
  if (shift.branchId === pool.branchId) return shift.account;
  const name = tx.office.branches.find(({ id }) => id === pool.branchId)?.name;
  throw conflict('wrong_branch', {
    ru: `Эти наличные проходят через отделение «${name}»`,
    en: `This cash goes through the branch "${name}"`,
  });
}

/** The same for money going out, which a till must really hold. A transfer has left already, so it always books. */
export async function payerAt(
  tx: Tx,
  pool: Pool,
  accountId: number | null,
  cashierId: number,
  amount: bigint,
): Promise<AssetAccount> {
  const account = await accountAt(tx, pool, accountId, cashierId);
  if (pool.branchId !== ONLINE) await requireCash(tx, account, pool.currency, amount);
  return account;
}

interface Handover {
  /** Of the transaction that has just booked it. */
  subject: LedgerSubject;
  currency: string;
  /** With what came before it on the same claim. */
  amount: bigint;
  claim?: ClaimRow;
}

/** The IDs on the receipts of the claim's cash, each with the shift in which it was shown. */
export async function idsShownFor(
  { db, key }: View,
  claim: ClaimRow,
): Promise<{ id: RecordedId; shiftId: number }[]> {
  const payments = await db
    .selectFrom('receipts')
    .select('id')
    .where('claimNumber', '=', claim.number)
    .execute();
  const documents = await db
    .selectFrom('transactions')
    .innerJoin('tillDocuments', 'tillDocuments.transactionId', 'transactions.id')
    .select(['customerName', 'customerDocument', 'shiftId'])
    .where('subject', 'in', [subjectOf(claim), ...payments.map(({ id }) => `receipt:${id}` as const)])
    .execute();
  return documents.flatMap((row) => {
    const id = customerIn(key, row);
    return id ? { id, shiftId: row.shiftId } : [];
  });
}

/** A customer who pays in and is paid out in one visit shows their ID once. */
async function idShownEarlier(tx: Tx, claim: ClaimRow, shiftId: number): Promise<RecordedId | undefined> {
  return (await idsShownFor(tx, claim)).find((shown) => shown.shiftId === shiftId)?.id;
}

/**
 * Puts the customer's ID on the receipt of cash that has just been booked, or refuses for want of one. A claim is
 * judged by its whole worth, so that it cannot be served in small parts. Gives the claim's record, which an ID may be the first to tell.
 */
export async function identifyCustomer(tx: Tx, handover: Handover, shown: ShownId): Promise<number | null> {
  const { subject, amount, claim } = handover;
  const known = claim?.customerId ?? null;
  const currency = currencyOf(tx.office, handover.currency);
  if (currency.kind !== 'cash' || shown === undefined) return known;
  const receipt = await tx.db
    .selectFrom('transactions')
    .innerJoin('tillDocuments', 'tillDocuments.transactionId', 'transactions.id')
    .select(['tillDocuments.id', 'shiftId'])
    .where('subject', '=', subject)
    .orderBy('transactions.id', 'desc')
    .executeTakeFirstOrThrow();
  const customer = shown ?? (claim && (await idShownEarlier(tx, claim, receipt.shiftId)));
  requireIdForCash(tx, bookValue(currency, whole(amount)), customer);
  if (claim) requireIdForCash(tx, claim.baseValue, customer);
  if (!customer) return known;
  await screenAtDesk(tx, customer);
  await tx.db
    .updateTable('tillDocuments')
    .set({ customerName: customer.name, customerDocument: tx.key.seal(customer.document) })
    .where('id', '=', receipt.id)
    .execute();
  return learnAtCounter(tx, customer, claim);
}
