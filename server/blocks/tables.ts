import type { Generated } from 'kysely';
import type { Block } from '#shared/verification/calls';
import type { Time } from '../clock';

export interface BlockTables {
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

declare module '../db/tables' {
  interface Tables extends BlockTables {}
}
