import type { Generated, JSONColumnType, Selectable } from 'kysely';
import type { ApprovalRequest } from '#shared/desk/approval-calls';
import type { BookingTerms, CountLine, Tender, TillDocument, ZReport } from '#shared/desk/schemas';
import type { TransitState } from '#shared/desk/transit-calls';
import type { Letterhead } from '#shared/printing/letterhead';
import type { Time } from '../clock';
import type { PriceRecord } from '../rates/valuation';
import type { Sealed } from '../sealing/office-key';

/** All on a paper that the manager can change later. */
export interface PaperNames {
  office: string;
  letterhead: Letterhead;
  branch: string;
  address: string;
  till: string;
  /** By login address. */
  people: Record<string, string>;
}

export interface DeskTables {
  shifts: {
    id: Generated<number>;
    tillId: number;
    cashierId: number;
    openedAt: Time;
    closedAt: Time | null;
    openingCount: JSONColumnType<CountLine[]>;
    /** How many counts have been held against the books, and their difference shown. */
    closingCounts: Generated<number>;
    /** Written once, at the close. */
    report: JSONColumnType<ZReport | null, string | null, string>;
  };
  deals: PriceRecord & {
    id: Generated<number>;
    shiftId: number;
    tillId: number;
    branchId: number;
    cashierId: number;
    terms: NonNullable<TillDocument['deal']>['terms'];
    tendered: bigint | null;
    /** Set if an ID was shown. */
    customerId: number | null;
    customerName: string | null;
    customerDocument: Sealed | null;
    /** In upper case. */
    paperReference: string | null;
    /** Who approved the special rate, or entered the deal from paper. */
    approvedBy: number | null;
    /** For a deal made on paper, this is before it was booked. */
    madeAt: Time;
    reversedAt: Time | null;
    reversalApprovedBy: number | null;
  };
  /** Numbers a ledger transaction at a till. What the paper says is read from the ledger. */
  tillDocuments: {
    id: Generated<number>;
    tillId: number;
    shiftId: number;
    transactionId: number;
    series: TillDocument['series'];
    number: number;
    /** In the branch's time zone. */
    day: string;
    printed: boolean;
    /** The digest of the `printedNames` that every copy repeats. */
    printedWith: string | null;
    /** The two people between whom a cash order's money passed. */
    giver: string | null;
    receiver: string | null;
    /** The ID shown for a claim's cash or for unmatched cash. A deal keeps its own. */
    customerName: string | null;
    customerDocument: Sealed | null;
    /** The first of the documents that share one paper. That one keeps its `tender` and `booking`. */
    firstId: number | null;
    tender: JSONColumnType<Tender | null, string | null, string | null>;
    booking: JSONColumnType<BookingTerms | null, string | null, string | null>;
  };
  /** One row serves all the documents that were printed with the same names. */
  printedNames: { digest: string; names: JSONColumnType<PaperNames> };
  /** Cash on its way. A place with no till is its branch's vault. */
  transits: {
    id: Generated<number>;
    fromBranchId: number;
    fromTillId: number | null;
    toBranchId: number;
    toTillId: number | null;
    state: TransitState;
    note: string | null;
    sentAt: Time;
    sentBy: number;
    /** Of the step that led to `state`. */
    changedAt: Time;
    changedBy: number;
    /** Why it was declined, or came short. */
    reason: string | null;
    /** Who takes it to another branch. */
    carrier: string | null;
  };
  transitLines: { transitId: number; currency: string; amount: bigint; missing: Generated<bigint> };
  usualLevels: { tillId: number; currency: string; amount: bigint };
  vaultCounts: {
    id: Generated<number>;
    branchId: number;
    at: Time;
    countedBy: number;
    lines: JSONColumnType<CountLine[]>;
    note: string | null;
  };
  approvals: {
    id: Generated<number>;
    cashierId: number;
    managerId: number;
    purpose: string;
    expiresAt: Time;
    used: boolean;
  };
  /** Approvals that are asked for at the managers' own computers. */
  approvalRequests: {
    id: Generated<number>;
    cashierId: number;
    branchId: number | null;
    purpose: string;
    /** JSON of the action and its particulars, as both screens show them. */
    shown: string;
    note: string;
    state: ApprovalRequest['state'];
    expiresAt: Time;
    managerId: number | null;
    answer: Generated<string>;
    approvalId: number | null;
  };
}

declare module '../db/tables' {
  interface Tables extends DeskTables {}
}

export type DealRow = Selectable<DeskTables['deals']>;
export type VaultCountRow = Selectable<DeskTables['vaultCounts']>;
export type TransitRow = Selectable<DeskTables['transits']>;
