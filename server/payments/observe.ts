import type { Decimal } from '#shared/money/amount';
import type { LineDirection, LineSource, LineState } from '#shared/payments/lines';
import { ERASED } from '#shared/privacy/erased';
import type { Time } from '../clock';
import { batchesOf } from '../db/batches';
import type { Tx } from '../office/transact';
import { raiseAlarm } from './alarms';
import { reviseWait } from './awaiting';
import { bookNetworkFee, unbookNetworkFee } from './fees';
import { changeLine, notifyOfLines } from './lines';
import { match } from './match';
import { flagListedSenders, learnSender } from './screen-lines';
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
  /** The addresses of a Bitcoin transaction's other inputs. */
  otherSenders?: string[];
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

/** What a source leaves out this time stays as it was `known`, and so does what has been erased. */
function columnsOf(line: Observed, known?: LineRow): SeenColumns {
  const text = (
    name: 'payer' | 'payerAccount' | 'payee' | 'address' | 'purpose' | 'reference',
  ): string | null => (known?.[name] !== ERASED && line[name]) || (known?.[name] ?? null);
  return {
    direction: line.direction,
    amount: line.amount,
    at: new Date(line.at).toISOString(),
    dayOnly: line.dayOnly ?? false,
    payer: text('payer'),
    payerAccount: text('payerAccount'),
    // A transaction's inputs never change.
    otherSenders: known ? known.otherSenders : line.otherSenders?.join(' ') || null,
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

function stateOf({ confirmations, confirmationsNeeded }: SeenColumns, known?: LineRow): LineState {
  if ((confirmations ?? 0) < (confirmationsNeeded ?? 0)) return 'confirming';
  return known?.explanation ? 'explained' : 'unexplained';
}

export function linesOf(tx: Tx, accountId: number, externalIds: string[]): Promise<LineRow[]> {
  return tx.db
    .selectFrom('paymentLines')
    .selectAll()
    .where('accountId', '=', accountId)
    .where('externalId', 'in', externalIds)
    .execute();
}

/** Brings a known line up to date. Returns it if it has changed and is still to be explained. */
async function revise(tx: Tx, known: LineRow, line: Observed): Promise<LineRow | undefined> {
  const seen = columnsOf(line, known);
  const state = stateOf(seen, known);
  const isSame = (column: keyof SeenColumns): boolean => seen[column] === known[column];
  if (state === known.state && (Object.keys(seen) as (keyof SeenColumns)[]).every(isSame)) return undefined;
  const alarm = known.alarm === 'dropped' ? null : known.alarm;
  const revised = await changeLine(tx, known, { ...seen, state, alarm });
  if (revised.explanation === null) return revised;
  await learnSender(tx, revised);
  await flagListedSenders(tx, [revised]);
  if (revised.transactionId !== null && !(isSame('amount') && isSame('direction')))
    await raiseAlarm(tx, revised, 'changed');
  await bookNetworkFee(tx, revised);
  return undefined;
}

/** Adds the lines that are new to the account, brings the others up to date, and explains what can be explained. */
export async function observe(
  tx: Tx,
  accountId: number,
  lines: readonly Observed[],
  source: LineSource,
  addedBy: number | null = null,
): Promise<{ added: number; repeated: number }> {
  const real = lines.filter(({ amount }) => amount > 0n);
  let added = 0;
  for (const batch of batchesOf([...new Map(real.map((line) => [line.externalId, line])).values()])) {
    const ids = batch.map(({ externalId }) => externalId);
    const known = new Map((await linesOf(tx, accountId, ids)).map((row) => [row.externalId, row]));
    const fresh = [];
    const open: LineRow[] = [];
    for (const line of batch) {
      const row = known.get(line.externalId);
      const revised = row && (await revise(tx, row, line));
      if (revised) open.push(revised);
      if (row) continue;
      const seen = columnsOf(line);
      fresh.push({
        ...seen,
        accountId,
        externalId: line.externalId,
        source,
        addedBy,
        seenAt: tx.now,
        state: stateOf(seen),
      });
    }
    if (fresh.length > 0) {
      open.push(...(await tx.db.insertInto('paymentLines').values(fresh).returningAll().execute()));
      notifyOfLines(tx);
    }
    added += fresh.length;
    await flagListedSenders(tx, open);
    await match(tx, accountId, open);
  }
  return { added, repeated: real.length - added };
}

async function dropLine(tx: Tx, line: LineRow): Promise<void> {
  // What it seemed to be is judged afresh if it comes back.
  const guess = line.explanation === null && line.doubt !== 'undone' && { claimNumber: null, doubt: null };
  const dropped = await unbookNetworkFee(tx, await changeLine(tx, line, { state: 'dropped', ...guess }));
  if (dropped.transactionId !== null) await raiseAlarm(tx, dropped, 'dropped');
  await reviseWait(tx, line.claimNumber);
}

/** For lines that were replaced or reorganised away. One that is observed again comes back. */
export async function drop(tx: Tx, accountId: number, externalIds: readonly string[]): Promise<void> {
  for (const batch of batchesOf(externalIds))
    for (const line of await linesOf(tx, accountId, batch))
      if (line.state !== 'dropped') await dropLine(tx, line);
}
