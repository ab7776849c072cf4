import type { Decimal } from '#shared/money/amount';
import type { LineDirection, LineSource, LineState } from '#shared/payments/lines';
import type { Time } from '../clock';
import type { Tx } from '../office/transact';
import type { LineRow, SeenColumns } from './tables';

/** One movement on an account, as a chain, a bank or a gateway shows it. */
export interface Observed {
  /** The same whenever this movement is seen, and different for any other on the account. */
  externalId: string;
  direction: LineDirection;
  /** In minor units of the account's currency, without the network's fee. A line of nothing is ignored. */
  amount: bigint;
  at: Time;
  /** The source names a day and no time. `at` is then the start of that day in the office's time zone. */
  dayOnly?: boolean;
  payer?: string;
  /** An account, a card (masked or not) or an address. */
  payerAccount?: string;
  payee?: string;
  /** The address or account that it was paid to: the office's own coming in, the payee's going out. */
  address?: string;
  /** Or the network's memo. */
  purpose?: string;
  /** The bank's reference, or the transaction's hash. */
  reference?: string;
  /** What the office paid the network, in whole units of `asset`, such as `0.000021` ETH. Give it on one line of a transaction. */
  fee?: { amount: Decimal; asset: string };
  /** Left out for a line that is final. */
  confirmations?: { had: number; needed: number };
}

/** A statement must stay under both engines' limit of parameters. */
const BATCH = 500;

function batchesOf<T>(items: readonly T[]): T[][] {
  return Array.from({ length: Math.ceil(items.length / BATCH) }, (_, n) =>
    items.slice(n * BATCH, (n + 1) * BATCH),
  );
}

/** What a source leaves out this time stays as it was `known`. */
function columnsOf(line: Observed, known?: LineRow): SeenColumns {
  const text = (
    name: 'payer' | 'payerAccount' | 'payee' | 'address' | 'purpose' | 'reference',
  ): string | null => line[name] || (known?.[name] ?? null);
  return {
    direction: line.direction,
    amount: line.amount,
    at: new Date(line.at).toISOString(),
    dayOnly: line.dayOnly ?? false,
    payer: text('payer'),
    payerAccount: text('payerAccount'),
    payee: text('payee'),
    address: text('address'),
    purpose: text('purpose'),
    reference: text('reference'),
    fee: line.fee?.amount ?? known?.fee ?? null,
    feeAsset: line.fee?.asset ?? known?.feeAsset ?? null,
    confirmations: line.confirmations?.had ?? null,
    confirmationsNeeded: line.confirmations?.needed ?? null,
  };
}

function stateOf({ confirmations, confirmationsNeeded }: SeenColumns): LineState {
  return (confirmations ?? 0) < (confirmationsNeeded ?? 0) ? 'confirming' : 'unexplained';
}

function linesOf(tx: Tx, accountId: number, externalIds: string[]): Promise<LineRow[]> {
  return tx.db
    .selectFrom('paymentLines')
    .selectAll()
    .where('accountId', '=', accountId)
    .where('externalId', 'in', externalIds)
    .execute();
}

/** Adds the lines that are new to the account, brings the others up to date, and explains what can be explained. */
export async function observe(
  tx: Tx,
  accountId: number,
  lines: readonly Observed[],
  source: LineSource,
): Promise<{ added: number; repeated: number }> {
  const real = lines.filter(({ amount }) => amount > 0n);
  let added = 0;
  for (const batch of batchesOf([...new Map(real.map((line) => [line.externalId, line])).values()])) {
    const ids = batch.map(({ externalId }) => externalId);
    const known = new Map((await linesOf(tx, accountId, ids)).map((row) => [row.externalId, row]));
    const fresh = [];
    for (const line of batch) {
      const row = known.get(line.externalId);
      const seen = columnsOf(line, row);
      const state = row?.explanation ? 'explained' : stateOf(seen);
      if (!row)
        fresh.push({ ...seen, accountId, externalId: line.externalId, source, seenAt: tx.now, state });
      else
        await tx.db
          .updateTable('paymentLines')
          .set({ ...seen, state })
          .where('id', '=', row.id)
          .execute();
    }
    if (fresh.length > 0) await tx.db.insertInto('paymentLines').values(fresh).execute();
    added += fresh.length;
  }
  return { added, repeated: real.length - added };
}

/** For lines that were replaced or reorganised away. One that is observed again comes back. */
export async function drop(tx: Tx, accountId: number, externalIds: readonly string[]): Promise<void> {
  for (const batch of batchesOf(externalIds))
    await tx.db
      .updateTable('paymentLines')
      .set({ state: 'dropped' })
      .where('accountId', '=', accountId)
      .where('externalId', 'in', batch)
      .execute();
}
