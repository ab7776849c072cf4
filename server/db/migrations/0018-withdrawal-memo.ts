import type { Migration } from '../migration';

export const withdrawalMemo: Migration = () => `
  alter table withdrawals add column memo text;
`;
