import type { Migration } from '../migration';

export const privacy: Migration = ({ sortable }) => `
  alter table customers add column imported boolean not null default false;
  alter table customers add column "erasedAt" ${sortable};
  alter table customers add column "erasureDueSince" ${sortable};
  create index customers_to_erase on customers ("erasureDueSince") where "erasureDueSince" is not null;
  create index claim_terms_by_claim on "claimTerms" ("claimNumber");
`;
