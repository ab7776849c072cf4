import type { Localized } from '#shared/i18n/language';
import type { LineDirection } from '#shared/payments/lines';
import type { Time } from '../../clock';
import type { View } from '../../office/transact';
import type { AddressRow, WatchRow } from './tables';

export interface Block {
  height: number;
  at: Time;
}

/** A movement of the watched asset. Sums are in the chain's smallest units. */
export interface Transfer {
  /** Stays the same when a reorganisation moves the transaction to another block. */
  id: string;
  hash: string;
  direction: LineDirection;
  units: bigint;
  from?: string;
  /** Where money comes in from several addresses at once. */
  otherSenders?: string[];
  to?: string;
  /** Null while it waits for one. */
  block: number | null;
  at: Time;
  /** What the account paid the network, in the chain's coin. */
  fee?: bigint;
}

/** Where a reader takes up its work. */
export interface Position {
  watch: WatchRow;
  /** The account as the office keeps it: an address, or a wallet's public key. */
  account: string;
  recent: Transfer[];
  /** How many blocks back a reorganisation is noticed. */
  depth: number;
  /** Given when a person asks: no address waits for its turn, and these have been read for that person already. */
  swept?: Set<string>;
}

/** What one bounded step of reading found. */
export interface Reading {
  head: Block;
  readBlock: number;
  readUntil: Time;
  isCaughtUp: boolean;
  /** The recent transfers that still stand, and the new ones. */
  transfers: Transfer[];
  /** At `readBlock`. Left out where it was not asked for. */
  balance?: bigint;
  bookmark?: object;
  addresses?: AddressRow[];
}

/** One kind of provider's API. */
export interface Chain {
  /** What tells this chain from others. */
  identify(): Promise<string>;
  head(): Promise<Block>;
  /** Of a token, or of the coin. Null if no token is at that address. */
  decimals(token: string | null): Promise<number | null>;
  read(position: Position, view: View): Promise<Reading>;
}

/** A look that brought nothing. It never repeats the provider's address or words, which may hold its key. */
export class ChainFailure extends Error {
  constructor(
    readonly reason: Localized,
    readonly particulars: { status?: number; waitSeconds?: number } = {},
  ) {
    super(reason.en);
  }
}

export function behind(head: number, read: number): ChainFailure {
  return new ChainFailure({
    ru: `Узел отстаёт: у него блок ${head}, а прочитан уже ${read}.`,
    en: `The node is behind: it has block ${head}, and ${read} has been read.`,
  });
}

export function lacking(): ChainFailure {
  return new ChainFailure({
    ru: 'У узла нет нужного блока или транзакции.',
    en: 'The node lacks a block or a transaction that is needed.',
  });
}

export function timeOf(milliseconds: number): Time {
  return new Date(milliseconds).toISOString();
}

export function confirmationsOf({ block }: Transfer, head: number): number {
  return block === null ? 0 : Math.max(0, head - block + 1);
}
