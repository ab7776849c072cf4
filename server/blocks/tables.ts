import type { Generated, Selectable } from 'kysely';
import type { BlockKind, BlockList, MatchVerdict } from '#shared/blocks/schemas';
import type { Time } from '../clock';

export interface BlockTables {
  blocks: {
    id: Generated<number>;
    /** Null for an entry that was typed in. */
    listId: number | null;
    /** What it is looked up by; see `termOf`. */
    term: string;
    /** The term, after its list's id if it has one. */
    key: string;
    kind: BlockKind;
    /** Sealed for a document: read it with `valueOf`. */
    value: string;
    reason: string;
    createdAt: Time;
  };
  blockLists: {
    id: Generated<number>;
    /** `file:` and its name in lower case, or what was blocked, such as `claim:12`. Null once removed, so that no id is used twice. */
    key: string | null;
    name: string;
    source: BlockList['source'];
    /** Goes up with every write, so that two imports cannot mix. */
    revision: number;
    whole: boolean;
    updatedAt: Time;
  };
  /** Each listed name, under its `nameKeys`. */
  blockNames: { key: string; blockId: number };
  matchDecisions: {
    id: Generated<number>;
    /** Null once the entry is gone, or the decision taken back. */
    blockId: number | null;
    /** A digest of the person or, for a release, the payment's subject. */
    about: string;
    verdict: MatchVerdict;
    seen: string;
    actorId: number;
    at: Time;
  };
  /** They outlive their entries, so they keep the words. Accounts and documents in them are masked. */
  blockFlags: {
    id: Generated<number>;
    subject: `${'line' | 'receipt' | 'deal'}:${number}`;
    sum: string;
    seen: string;
    listed: string;
    reason: string;
    at: Time;
    open: Generated<boolean>;
  };
}

declare module '../db/tables' {
  interface Tables extends BlockTables {}
}

export type BlockRow = Selectable<BlockTables['blocks']>;
export type ListRow = Selectable<BlockTables['blockLists']>;
