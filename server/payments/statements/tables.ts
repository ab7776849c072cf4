import type { Generated } from 'kysely';
import type { Time } from '../../clock';

export interface StatementTables {
  /** The days for which a bank has shown an account. A row is written once all of its lines are in. */
  statements: {
    id: Generated<number>;
    accountId: number;
    firstDay: string;
    lastDay: string;
    /** The balance after its last line. Null if the file gave none, or did not add up. */
    closing: bigint | null;
    importedAt: Time;
  };
  /** What is remembered of an account's statements. */
  statementHabits: {
    accountId: number;
    /** `StatementColumns`, as JSON. */
    columns: string | null;
    /** The number that its bank calls it by, such as the account behind a card. */
    alias: string | null;
  };
}

declare module '../../db/tables' {
  interface Tables extends StatementTables {}
}
