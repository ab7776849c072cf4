import type { Generated, Selectable } from 'kysely';
import type { CheckCause, CheckState, DocumentType } from '#shared/verification/rules';
import type { Time } from '../clock';
import type { SealedBytes } from '../sealing/office-key';

export interface VerificationTables {
  verifications: {
    claimNumber: number;
    cause: CheckCause;
    state: CheckState;
    /** What staff last said to the customer. */
    note: string | null;
    updatedAt: Time;
  };
  documents: {
    id: Generated<number>;
    claimNumber: number;
    name: string;
    type: DocumentType;
    size: number;
    digest: string;
    createdAt: Time;
  };
  /** Apart from `documents`, so that listing them never reads megabytes. */
  documentContents: { documentId: number; bytes: SealedBytes };
}

declare module '../db/tables' {
  interface Tables extends VerificationTables {}
}

export type VerificationRow = Selectable<VerificationTables['verifications']>;
