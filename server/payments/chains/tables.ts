import type { Selectable } from 'kysely';
import type { WatchKind } from '#shared/payments/watch-kinds';
import type { Time } from '../../clock';
import type { Tables } from '../../db/tables';
import type { Sealed } from '../../sealing/office-key';

export interface WatchTables {
  watches: {
    accountId: number;
    /** New at every change. A look that began under another is thrown away. */
    revision: string;
    kind: WatchKind;
    /** It may hold a key. */
    url: Sealed;
    key: Sealed | null;
    confirmations: number;
    token: string | null;
    gapLimit: number;
    /** The chain's id or first block, as first seen. */
    chain: string;
    decimals: number;
    /** What came in this block or before it is not observed. */
    startBlock: number;
    readBlock: number;
    /** When watching began. */
    readFrom: Time;
    /** All that the chain had by this time is among the lines. */
    readUntil: Time;
    headBlock: number;
    headAt: Time;
    /** JSON: what the kind's reader needs to carry on. */
    bookmark: string;
    /** JSON: the transfers that a reorganisation can still take back. */
    recent: string;
    /** The sum of what the lines leave out below the currency's scale, in the chain's smallest units. */
    dust: string;
    /** In minor units, less the dust, so that it moves exactly as the lines do. It counts every line that is in a block. */
    balance: bigint | null;
    balanceBlock: number | null;
    balanceAt: Time | null;
    lookedAt: Time | null;
    nextLookAt: Time;
    failures: number;
    /** JSON, in both languages. */
    error: string | null;
  };
  /** The Bitcoin addresses of a watched account that have been asked about. */
  walletAddresses: {
    accountId: number;
    address: string;
    isChange: boolean;
    position: number;
    used: boolean;
    /** In satoshis. */
    balance: bigint;
    readBlock: number;
    /** Null until its transactions have been read. */
    readAt: Time | null;
  };
}

declare module '../../db/tables' {
  interface Tables extends WatchTables {}
}

export type WatchRow = Selectable<Tables['watches']>;
export type AddressRow = Selectable<Tables['walletAddresses']>;
