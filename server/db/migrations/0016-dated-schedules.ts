import type { Migration } from '../migration';

export const datedSchedules: Migration = ({ sortable }) => `
  alter table feeds add column "scheduledAt" ${sortable};
  update feeds set "scheduledAt" = "fetchedAt";

  alter table directions add column "fetchedAt" ${sortable};
  create index directions_by_fetching on directions ("fetchedAt");
`;
