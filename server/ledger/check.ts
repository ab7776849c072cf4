import type { Db } from '../db/database';
import { branchOf } from './accounts';

const MAX_UNBALANCED_NAMED = 100;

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

async function unbalancedTransactions(db: Db): Promise<string[]> {
  const rows = await db
    .selectFrom('entries')
    .select(['transactionId', 'currency'])
    .groupBy(['transactionId', 'currency'])
    .having((eb) => eb.fn.sum<bigint>('amount'), '!=', 0n)
    .limit(MAX_UNBALANCED_NAMED)
    .execute();
  return rows.map((row) => `Transaction ${row.transactionId} does not sum to zero in ${row.currency}`);
}

async function wrongRunningTotals(db: Db): Promise<string[]> {
  const stored = new Totals();
  for (const { account, currency, amount } of await db.selectFrom('balances').selectAll().execute()) {
    stored.add(`The ${currency} balance of ${account}`, amount);
  }
  for (const { currency, branchId, balance, held } of await db.selectFrom('pools').selectAll().execute()) {
    stored.add(`The ${currency} in pool ${branchId}`, balance);
    stored.add(`The ${currency} held in pool ${branchId}`, held);
  }

  const afresh = new Totals();
  const entries = await db
    .selectFrom('entries')
    .select((eb) => ['account', 'currency', eb.fn.sum<bigint>('amount').as('total')])
    .groupBy(['account', 'currency'])
    .execute();
  for (const { account, currency, total } of entries) {
    afresh.add(`The ${currency} balance of ${account}`, total);
    const branchId = branchOf(account);
    if (branchId !== null) afresh.add(`The ${currency} in pool ${branchId}`, total);
  }
  for (const { currency, branchId, amount } of await db
    .selectFrom('holds')
    .selectAll()
    .where('endedAt', 'is', null)
    .execute()) {
    afresh.add(`The ${currency} held in pool ${branchId}`, amount);
  }
  return stored.disagreements(afresh, 'the entries and holds');
}

/** What is wrong with the ledger itself; nothing, if all is well. */
export async function checkLedger(db: Db): Promise<string[]> {
  return [...(await unbalancedTransactions(db)), ...(await wrongRunningTotals(db))];
}
