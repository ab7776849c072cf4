import type { Migration } from '../migration';

/** The log has each amount with all of its currency's decimals, so without the dot it is in minor units. */
export const claimEvents: Migration = ({ id, sortable }) => `
  create table "claimEvents" (
    id ${id},
    "claimNumber" integer not null references claims (number),
    event text not null,
    status text not null,
    at ${sortable} not null,
    "actorId" integer references users (id),
    amount bigint,
    note text
  );

  insert into "claimEvents" ("claimNumber", event, status, at, "actorId", amount, note)
  select
    cast(replace(subject, 'claim:', '') as integer),
    replace(action, 'claim.', ''),
    details ->> 'status',
    at,
    "actorId",
    cast(replace(details ->> 'amount', '.', '') as bigint),
    details ->> 'note'
  from audit
  where action like 'claim.%'
  order by id;

  create index claim_events_by_claim on "claimEvents" ("claimNumber", id);
`;
