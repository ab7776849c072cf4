import type { LedgerKind } from '#shared/ledger/kinds';
import type { Tx } from '../office/transact';

declare module '../office/transact' {
  interface Hooks {
    /** The id of the shift that an entry on this till belongs to. It refuses if the till is closed. */
    shiftAt: (tx: Tx, tillId: number) => Promise<number>;
    /** Called for each transaction that has touched a till. */
    numberDocuments: (tx: Tx, transactionId: number, kind: LedgerKind) => Promise<void>;
  }
}
