import type { Generated, Selectable } from 'kysely';
import type { Sealed } from '../sealing/office-key';

export interface CardTables {
  cards: {
    id: Generated<number>;
    userId: number;
    currency: string;
    /** In its canonical spelling. */
    account: Sealed;
    holder: Sealed | null;
    memo: Sealed | null;
    label: string;
  };
}

declare module '../db/tables' {
  interface Tables extends CardTables {}
}

export type CardRow = Selectable<CardTables['cards']>;
