import type { Generated, Selectable } from 'kysely';
import type { IdentifierKind, Source } from '#shared/customers/identifiers';
import type { Time } from '../clock';

export interface CustomerTables {
  /**
   * An account, a guest's address or a walk-in. A merge moves nothing: it points one record at another, and a
   * customer is a head record with all that point to it.
   */
  customers: {
    id: Generated<number>;
    userId: number | null;
    /** Anyone can type it, so it never leads to an account's record. */
    guestEmail: string | null;
    /** The record that staff merged this one into. */
    mergedInto: number | null;
    /** Where the chain of `mergedInto` ends. Null for a head. */
    headId: number | null;
    /** This record's own completed claims and unreversed deals. */
    exchanges: Generated<number>;
    /** Their worth, in hundredths of the base currency. */
    turnover: Generated<bigint>;
    /** Made before the office moved in. */
    broughtTurnover: Generated<bigint>;
    /** A row of an imported file has been written to it. */
    imported: Generated<boolean>;
    createdAt: Time;
    seenAt: Time;
    erasedAt: Time | null;
    /** When it was erased in the books that a restore wrote over. */
    erasureDueSince: Time | null;
  };
  identifiers: {
    id: Generated<number>;
    customerId: number;
    kind: IdentifierKind;
    /** Equal for every spelling. For a document, a phone or an account, a keyed digest. */
    key: string;
    /** As it was first given. Sealed, but for a name or an e-mail address: read it with `valueOf`. */
    value: string;
    /** The name in a document, or in the row that it was imported from. */
    holder: string | null;
    /** A document's last day. */
    expiresOn: string | null;
    source: Source;
    /** The number of the claim or the deal. */
    sourceId: number | null;
    addedAt: Time;
  };
  /** The parts of its identifiers and notes that a record can be found by. */
  customerTerms: { term: string; customerId: number };
  /** Records that have something in common, and that staff know to be two people. Each pair is here both ways round. */
  customersApart: { customerId: number; otherId: number };
  customerNotes: {
    id: Generated<number>;
    customerId: number;
    text: string;
    authorId: number | null;
    at: Time;
  };
}

declare module '../db/tables' {
  interface Tables extends CustomerTables {}
}

export type CustomerRow = Selectable<CustomerTables['customers']>;
export type IdentifierRow = Selectable<CustomerTables['identifiers']>;
