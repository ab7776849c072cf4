import type { Migration } from '../migration';

export const refundMemo: Migration = () => `
  alter table claims add column "refundMemo" text;
  alter table receipts add column "refundMemo" text;
`;
