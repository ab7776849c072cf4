import type { Generated, Selectable } from 'kysely';
import type { FlagCause } from '#shared/verification/rules';
import type { Time } from '../clock';

export interface GateTables {
  /** What an approved check established. Withdrawing it deletes the row. */
  identities: {
    id: Generated<number>;
    customerId: number;
    claimNumber: number;
    /** As in the document. */
    name: string;
    /** The document's last day. */
    expiresOn: string | null;
    /** The keyed digest of the payout account that was approved with it. */
    accountKey: string | null;
    approvedAt: Time;
    approvedBy: number;
  };
  /** Exchanges that a manager should look at. Sums are in hundredths of the base currency. */
  flags: {
    id: Generated<number>;
    cause: FlagCause;
    /** Null for exchanges with no ID. */
    customerId: number | null;
    /** That of all its parts, if they have one in common. */
    branchId: number | null;
    total: bigint;
    threshold: bigint;
    raisedAt: Time;
    reviewedBy: number | null;
    note: string | null;
  };
  flagParts: { flagId: number; claimNumber: number | null; dealId: number | null };
}

declare module '../db/tables' {
  interface Tables extends GateTables {}
}

export type IdentityRow = Selectable<GateTables['identities']>;
