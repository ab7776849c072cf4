import type { LedgerKind } from '#shared/ledger/kinds';
import type { Tx } from '../office/transact';
import type { Heading, Leg } from './post';

declare module '../office/transact' {
  interface Hooks {
    /** The id of the shift that an entry on this till belongs to. It refuses if the till is closed. */
    shiftAt: (tx: Tx, tillId: number) => Promise<number>;
    /** Called at the end of the work, for each transaction that has touched a bank account or a wallet. */
    followLedger: (tx: Tx, transactionId: number, heading: Heading, legs: Leg[]) => Promise<void>;
    /** Called for each transaction that has touched a till. */
    numberDocuments: (tx: Tx, transactionId: number, kind: LedgerKind) => Promise<void>;
  }
}
