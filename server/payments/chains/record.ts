import { randomUUID } from 'node:crypto';
import { MAX_AMOUNT, sum, toDecimal, trimmed } from '#shared/money/amount';
import { isOnChain, networks } from '#shared/requisites/networks';
import { later } from '../../clock';
import type { CurrencyRow } from '../../office/office';
import type { Tx } from '../../office/transact';
import { drop, observe, type Observed } from '../observe';
import { confirmationsOf, type Reading, type Transfer } from './chain';
import { habits, knownChains } from './known-chains';
import type { WatchRow } from './tables';

/** Far above any real balance, and inside 64 bits. */
const MAX_BALANCE = 1000n * MAX_AMOUNT;

/** A transfer, and what the inbox was last told of it. */
export interface Followed extends Transfer {
  had: number;
  needed: number;
}

export function recentOf({ recent }: WatchRow): Followed[] {
  const revive = (name: string, value: unknown): unknown =>
    name === 'units' || name === 'fee' ? BigInt(value as string) : value;
  return JSON.parse(recent, revive) as Followed[];
}

function stored(recent: Followed[]): string {
  return JSON.stringify(recent, (_, value: unknown) => (typeof value === 'bigint' ? String(value) : value));
}

export function depthOf({ kind, confirmations }: WatchRow): number {
  return confirmations + habits[kind].depth;
}

/** What a chain's fees are paid in, where that is known. */
export function coinOf(chain: string | undefined, { requisite }: CurrencyRow): string | undefined {
  return knownChains[chain ?? '']?.coin ?? (isOnChain(requisite) ? networks[requisite].coin : undefined);
}

/** Rounds down: a customer is never credited with more than came. */
function minorOf(units: bigint, decimals: number, scale: number): bigint {
  return (units * 10n ** BigInt(scale)) / 10n ** BigInt(decimals);
}

/** What a transfer adds to the balance on the chain and not to the books. Those take a fee to the nearest minor unit. */
function dustOf(
  { block, direction, units, fee = 0n }: Transfer,
  { decimals, token }: WatchRow,
  scale: number,
): bigint {
  if (block === null || decimals <= scale) return 0n;
  const minor = 10n ** BigInt(decimals - scale);
  const ofFee = token ? 0n : ((fee + minor / 2n) % minor) - minor / 2n;
  return direction === 'in' ? units % minor : -(units % minor) - ofFee;
}

function lineOf(transfer: Followed, watch: WatchRow, currency: CurrencyRow): Observed {
  const { id, hash, direction, units, from, otherSenders, to, at, fee, had, needed } = transfer;
  const asset = watch.token ? coinOf(watch.chain, currency) : currency.asset;
  return {
    externalId: id,
    direction,
    amount: minorOf(units, watch.decimals, currency.scale),
    at,
    payerAccount: from,
    otherSenders,
    address: to,
    reference: hash,
    fee:
      fee && asset ? { amount: trimmed(toDecimal(fee, habits[watch.kind].coinDecimals)), asset } : undefined,
    confirmations: { had, needed },
  };
}

/** A transfer keeps the time at which it was first seen, and one that was final keeps the count that it needed then. */
function follow(
  transfer: Transfer,
  known: Followed | undefined,
  tx: Tx,
  watch: WatchRow,
  head: number,
): Followed {
  const needed = known && known.had >= known.needed ? known.needed : watch.confirmations;
  const at = known?.at ?? (transfer.at < tx.now ? transfer.at : tx.now);
  return { ...transfer, at, needed, had: Math.min(needed, confirmationsOf(transfer, head)) };
}

/** Tells the inbox what a step of reading changed, and moves the watch on in the same commit. */
export async function record(
  tx: Tx,
  watch: WatchRow,
  currency: CurrencyRow,
  reading: Reading,
): Promise<void> {
  const { accountId, decimals } = watch;
  const { head, readBlock, readUntil, isCaughtUp, bookmark, addresses = [] } = reading;
  const before = new Map(recentOf(watch).map((known) => [known.id, known]));
  const after = new Map(
    reading.transfers.map((one) => [one.id, follow(one, before.get(one.id), tx, watch, head.height)]),
  );

  const gone = [...before.keys()].filter((id) => !after.has(id));
  const news = [...after.values()].filter(({ id, had, needed, units }) => {
    const known = before.get(id);
    return known?.had !== had || known.needed !== needed || known.units !== units;
  });
  const lines = news.map((one) => lineOf(one, watch, currency)).filter(({ amount }) => amount <= MAX_AMOUNT);
  // First, so that a replacement finds its claim free.
  if (gone.length > 0) await drop(tx, accountId, gone);
  if (lines.length > 0) await observe(tx, accountId, lines, 'chain');

  const dustIn = (transfers: Map<string, Followed>): bigint =>
    sum([...transfers.values()].map((one) => dustOf(one, watch, currency.scale)));
  const dust = BigInt(watch.dust) + dustIn(after) - dustIn(before);
  const balance =
    reading.balance === undefined ? undefined : minorOf(reading.balance - dust, decimals, currency.scale);
  const recent = [...after.values()].filter(
    ({ block }) => block === null || block > readBlock - depthOf(watch),
  );

  await tx.db
    .updateTable('watches')
    .set({
      revision: randomUUID(),
      readBlock,
      readUntil,
      headBlock: head.height,
      headAt: head.at,
      bookmark: bookmark && JSON.stringify(bookmark),
      recent: stored(recent),
      dust: String(dust),
      ...(balance !== undefined && {
        balance: balance <= MAX_BALANCE ? balance : null,
        balanceBlock: readBlock,
        balanceAt: tx.now,
      }),
      lookedAt: tx.now,
      nextLookAt: later(tx.now, isCaughtUp ? habits[watch.kind].lookSeconds : 0),
      failures: 0,
      error: null,
    })
    .where('accountId', '=', accountId)
    .execute();
  for (const row of addresses) {
    await tx.db
      .insertInto('walletAddresses')
      .values(row)
      .onConflict((same) => same.columns(['accountId', 'address']).doUpdateSet(row))
      .execute();
  }
}
