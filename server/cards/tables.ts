import type { Generated, Selectable } from 'kysely';

export interface CardTables {
  cards: {
    id: Generated<number>;
    userId: number;
    currency: string;
    /** In its canonical spelling. */
    account: string;
    holder: string | null;
    memo: string | null;
    label: string;
  };
}

declare module '../db/tables' {
  interface Tables extends CardTables {}
}

export type CardRow = Selectable<CardTables['cards']>;
