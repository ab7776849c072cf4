import type { Generated, JSONColumnType } from 'kysely';
import type { StaffRole } from '#shared/accounts/permissions';
import type { Time } from '../clock';
import type { Sealed } from '../sealing/office-key';

export type CodePurpose = 'activation' | 'restore';

export interface AccountTables {
  users: {
    id: Generated<number>;
    /** In lower case. */
    email: string;
    passwordHash: string;
    activated: boolean;
    staff: StaffRole | null;
    /** The branches that this member of staff is tied to. With none named, they work in all. */
    branchIds: JSONColumnType<number[], string | undefined>;
    /** What papers call this member of staff. It outlasts the right, since their papers do. */
    staffName: string | null;
    createdAt: Time;
  };
  /** A login ends by losing its row. */
  logins: {
    id: string;
    userId: number;
    /** Counts the refreshes. Only the refresh token of this generation is current. */
    generation: number;
    /** For a login from before 0.5.0: the last generation that the old signing key signed. */
    oldKeyGeneration: number | null;
    /** The `Idempotency-Key` of the last refresh. */
    refreshKey: string | null;
    device: string;
    address: string;
    createdAt: Time;
    refreshedAt: Time;
    expiresAt: Time;
  };
  secondFactors: {
    userId: number;
    /** The authenticator's key, in base32. */
    secret: Sealed;
    /** Null until a first code has confirmed it. */
    enrolledAt: Time | null;
    /** The 30-second step of the last code that was used. */
    lastStep: Generated<number>;
    /** Those of the unused recovery codes, joined by spaces. */
    recoveryDigests: Generated<string>;
  };
  /** The one-time codes of letters. */
  codes: { hash: string; purpose: CodePurpose; userId: number; expiresAt: Time };
}

declare module '../db/tables' {
  interface Tables extends AccountTables {}
}
