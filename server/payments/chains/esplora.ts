import { z } from 'zod';
import { sum } from '#shared/money/amount';
import type { View } from '../../office/transact';
import { addressesIn, hash, satoshis, transaction, transfersIn, type Transaction } from './bitcoin-transfers';
import { behind, ChainFailure, timeOf, type Block, type Chain, type Position, type Reading } from './chain';
import { habits } from './known-chains';
import { parsed, type Provider } from './provider';
import type { AddressRow } from './tables';
import { Wallet } from './wallet';

const CONFIRMED_A_PAGE = 25;
const MAX_UNCONFIRMED = 50;
const MAX_PAGES = 400;
const NEW_ADDRESSES_A_STEP = 100;
/** Of those where nothing is expected. */
const ADDRESSES_IN_TURN = 10;

const totals = z.object({ tx_count: z.int(), funded_txo_sum: satoshis, spent_txo_sum: satoshis });
const stats = z.object({ chain_stats: totals, mempool_stats: totals });
const header = z.object({ height: z.int(), timestamp: z.int().min(0).max(8e12) });

function heightOf({ status }: Transaction): number {
  return status.block_height ?? Infinity;
}

export class Esplora implements Chain {
  constructor(private readonly provider: Provider) {}

  identify(): Promise<string> {
    return this.hashAt('block-height/0');
  }

  async head(): Promise<Block> {
    const tip = await this.hashAt('blocks/tip/hash');
    const { height, timestamp } = await this.provider.json(header, { path: `block/${tip}` });
    return { height, at: timeOf(timestamp * 1000) };
  }

  decimals(): Promise<number> {
    return Promise.resolve(habits.esplora.coinDecimals);
  }

  async read({ watch, account, recent, depth, swept }: Position, view: View): Promise<Reading> {
    const head = await this.head();
    if (head.height < watch.readBlock) throw behind(head.height, watch.readBlock);
    const wallet = await Wallet.of(view, watch, account);
    const changed = new Set<AddressRow>();
    // Change cannot be told from a payment until all the wallet's addresses are known.
    const unfinished = (): Reading => {
      const { readBlock, readUntil } = watch;
      return { head, readBlock, readUntil, isCaughtUp: false, transfers: recent, addresses: [...changed] };
    };
    if (!(await this.discover(wallet, changed))) return unfinished();

    const byAge = [...wallet.rows.values()].sort((a, b) => (a.readAt ?? '').localeCompare(b.readAt ?? ''));
    const owed = byAge.filter(({ readAt, address }) => !readAt || (swept && !swept.has(address)));
    const due = new Set([
      ...recent.flatMap(({ from = '', to = '' }) => wallet.rows.get(to) ?? wallet.rows.get(from) ?? []),
      ...(await wallet.expecting(view)),
      ...owed.slice(0, NEW_ADDRESSES_A_STEP),
      ...byAge.slice(0, ADDRESSES_IN_TURN),
    ]);

    const found = new Map<string, Transaction>();
    const oldestFollowed = recent.reduce((least, { block }) => Math.min(least, block ?? least), Infinity);
    let isCrowded = false;
    for (const row of due) {
      // One that was discovered a moment ago has been counted.
      if (!changed.has(row)) await this.count(row);
      changed.add(row);
      const floor = Math.max(watch.startBlock, Math.min(row.readBlock - depth, oldestFollowed - 1));
      const history = row.used ? await this.history(row.address, floor) : [];
      isCrowded ||= history.filter((one) => heightOf(one) === Infinity).length >= MAX_UNCONFIRMED;
      for (const one of history) {
        found.set(one.txid, one);
        // The balances of its other addresses have moved too.
        for (const other of addressesIn(one).flatMap((address) => wallet.rows.get(address) ?? []))
          due.add(other);
      }
    }
    if (!(await this.discover(wallet, changed))) return unfinished();
    for (const row of due) {
      Object.assign(row, { readBlock: head.height, readAt: view.now });
      swept?.add(row.address);
    }

    // A full list of unconfirmed transactions may leave out one that still waits.
    for (const txid of new Set(isCrowded ? recent.map((transfer) => transfer.hash) : [])) {
      const still = found.get(txid) ?? (await this.transaction(txid));
      if (still) found.set(txid, still);
    }

    const rows = [...wallet.rows.values()];
    const [readUntil = view.now] = rows.flatMap(({ readAt }) => readAt ?? []).sort();
    const isOwn = (address: string): boolean => wallet.rows.has(address);
    return {
      head,
      readBlock: head.height,
      readUntil,
      isCaughtUp: owed.length <= NEW_ADDRESSES_A_STEP,
      transfers: [...found.values()].flatMap((one) => transfersIn(one, isOwn, view.now)),
      balance: sum(rows.map(({ balance }) => balance)),
      addresses: [...changed],
    };
  }

  private async hashAt(path: string): Promise<string> {
    return parsed(hash, (await this.provider.text({ path })).trim());
  }

  /** Resolves with whether the wallet's last address has been reached. */
  private async discover(wallet: Wallet, changed: Set<AddressRow>): Promise<boolean> {
    let left = NEW_ADDRESSES_A_STEP;
    for (const row of wallet.unknown()) {
      if (left-- === 0) return false;
      await this.count(row);
      wallet.rows.set(row.address, row);
      changed.add(row);
    }
    return true;
  }

  private async count(row: AddressRow): Promise<void> {
    const { chain_stats: confirmed, mempool_stats: waiting } = await this.provider.json(stats, {
      path: `address/${row.address}`,
    });
    row.used = confirmed.tx_count + waiting.tx_count > 0;
    row.balance = confirmed.funded_txo_sum - confirmed.spent_txo_sum;
  }

  /** Those that wait, and those in blocks above `floor`. */
  private async history(address: string, floor: number): Promise<Transaction[]> {
    const found: Transaction[] = [];
    let path = `address/${address}/txs`;
    for (let pages = 0; pages < MAX_PAGES; pages++) {
      const page = await this.provider.json(z.array(transaction), { path });
      found.push(...page.filter((one) => heightOf(one) > floor));
      const oldest = page.findLast((one) => heightOf(one) < Infinity);
      // On mempool.space the unconfirmed ones take the places of confirmed ones, so only a short page is the last.
      if (page.length < CONFIRMED_A_PAGE || (oldest && heightOf(oldest) <= floor)) return found;
      path = `address/${address}/txs/chain${oldest ? `/${oldest.txid}` : ''}`;
    }
    const most = MAX_PAGES * CONFIRMED_A_PAGE;
    throw new ChainFailure({
      ru: `На одном адресе больше ${most} новых транзакций.`,
      en: `One address has more than ${most} new transactions.`,
    });
  }

  private async transaction(txid: string): Promise<Transaction | null> {
    try {
      return await this.provider.json(transaction, { path: `tx/${txid}` });
    } catch (error) {
      if (error instanceof ChainFailure && error.particulars.status === 404) return null;
      throw error;
    }
  }
}
