import type { Generated, Selectable } from 'kysely';
import type { Block } from '#shared/verification/calls';
import type { CheckCause, CheckState, DocumentType } from '#shared/verification/rules';
import type { Time } from '../clock';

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
  documentContents: { documentId: number; bytes: Buffer };
  blocks: {
    id: Generated<number>;
    /** `value` without letter case or separators. */
    key: string;
    kind: Block['kind'];
    value: string;
    reason: string;
    createdAt: Time;
  };
}

export type VerificationRow = Selectable<VerificationTables['verifications']>;
