import type { SelectQueryBuilder } from 'kysely';
import type { Db } from '../db/database';
import type { Tables } from '../db/tables';
import type { Progress } from '../tasks/progress';
import { branchOf } from './accounts';

const MAX_UNBALANCED_NAMED = 100;
const TRANSACTIONS_AT_A_TIME = 10_000;

type Entries = SelectQueryBuilder<Tables, 'entries', object>;

/** Amounts by name, where a missing name is zero. */
export class Totals {
  private readonly amounts = new Map<string, bigint>();

  add(name: string, amount: bigint): void {
    this.amounts.set(name, this.of(name) + amount);
  }

  /** A sentence for each name whose amount here is not the `expected` one. */
  disagreements(expected: Totals, source: string): string[] {
    return [...new Set([...this.amounts.keys(), ...expected.amounts.keys()])]
      .filter((name) => this.of(name) !== expected.of(name))
      .map((name) => `${name} is ${this.of(name)} minor units, but ${source} give ${expected.of(name)}`);
  }

  private of(name: string): bigint {
    return this.amounts.get(name) ?? 0n;
  }
}

/** The ledger's entries, a stretch of transactions at a time, so that no query is long or needs much memory. */
async function* stretchesOfEntries(db: Db, progress?: Progress): AsyncGenerator<Entries> {
  const entries = db.selectFrom('entries');
  const ids = entries.select('transactionId').limit(1);
  const last = (await ids.orderBy('transactionId', 'desc').executeTakeFirst())?.transactionId ?? 0;
  let next = await ids.orderBy('transactionId').executeTakeFirst();
  while (next) {
    progress?.report(next.transactionId, last);
    const end = Math.min(last, next.transactionId + TRANSACTIONS_AT_A_TIME);
    yield entries.where('transactionId', '>=', next.transactionId).where('transactionId', '<=', end);
    next = await ids.where('transactionId', '>', end).orderBy('transactionId').executeTakeFirst();
  }
}

async function unbalancedTransactions(entries: Entries, most: number): Promise<string[]> {
  const rows = await entries
    .select(['transactionId', 'currency'])
    .groupBy(['transactionId', 'currency'])
    .having((eb) => eb.fn.sum<bigint>('amount'), '!=', 0n)
    .limit(most)
    .execute();
  return rows.map((row) => `Transaction ${row.transactionId} does not sum to zero in ${row.currency}`);
}

async function addUp(entries: Entries, totals: Totals): Promise<void> {
  const sums = await entries
    .select((eb) => ['account', 'currency', eb.fn.sum<bigint>('amount').as('total')])
    .groupBy(['account', 'currency'])
    .execute();
  for (const { account, currency, total } of sums) {
    totals.add(`The ${currency} balance of ${account}`, total);
    const branchId = branchOf(account);
    if (branchId !== null) totals.add(`The ${currency} in pool ${branchId}`, total);
  }
}

async function storedTotals(db: Db): Promise<Totals> {
  const stored = new Totals();
  for (const { account, currency, amount } of await db.selectFrom('balances').selectAll().execute()) {
    stored.add(`The ${currency} balance of ${account}`, amount);
  }
  for (const { currency, branchId, balance, held } of await db.selectFrom('pools').selectAll().execute()) {
    stored.add(`The ${currency} in pool ${branchId}`, balance);
    stored.add(`The ${currency} held in pool ${branchId}`, held);
  }
  return stored;
}

/** What is wrong with the ledger itself; nothing, if all is well. */
export async function checkLedger(db: Db, progress?: Progress): Promise<string[]> {
  const unbalanced: string[] = [];
  const afresh = new Totals();
  for await (const entries of stretchesOfEntries(db, progress)) {
    unbalanced.push(...(await unbalancedTransactions(entries, MAX_UNBALANCED_NAMED - unbalanced.length)));
    await addUp(entries, afresh);
  }
  const holds = await db.selectFrom('holds').selectAll().where('endedAt', 'is', null).execute();
  for (const { currency, branchId, amount } of holds) {
    afresh.add(`The ${currency} held in pool ${branchId}`, amount);
  }
  return [...unbalanced, ...(await storedTotals(db)).disagreements(afresh, 'the entries and holds')];
}
