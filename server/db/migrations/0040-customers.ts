import type { Migration } from '../migration';

/** Gives stored accounts and guests their records. What needs the office key is left to `customers/stored.ts`. */
export const customers: Migration = ({ id, sortable }) => `
  create table customers (
    id ${id},
    "userId" integer unique references users (id),
    "guestEmail" ${sortable} unique,
    "mergedInto" integer references customers (id),
    "headId" integer references customers (id),
    exchanges integer not null default 0,
    turnover bigint not null default 0,
    "broughtTurnover" bigint not null default 0,
    "createdAt" ${sortable} not null,
    "seenAt" ${sortable} not null
  );
  create index customers_by_head on customers ("headId") where "headId" is not null;
  create index customers_by_merge on customers ("mergedInto") where "mergedInto" is not null;

  create table identifiers (
    id ${id},
    "customerId" integer not null references customers (id),
    kind text not null,
    key ${sortable} not null,
    value text not null,
    holder text,
    "expiresOn" text,
    source text not null,
    "sourceId" integer,
    "addedAt" ${sortable} not null,
    unique ("customerId", kind, key)
  );
  create index identifiers_by_key on identifiers (kind, key, "customerId");

  create table "customerTerms" (
    term ${sortable} not null,
    "customerId" integer not null references customers (id),
    primary key (term, "customerId")
  );
  create index customer_terms_by_customer on "customerTerms" ("customerId", term);

  create table "customerNotes" (
    id ${id},
    "customerId" integer not null references customers (id),
    text text not null,
    "authorId" integer references users (id),
    at ${sortable} not null
  );
  create index customer_notes_by_customer on "customerNotes" ("customerId");

  create table "customersApart" (
    "customerId" integer not null references customers (id),
    "otherId" integer not null references customers (id),
    primary key ("customerId", "otherId")
  );

  insert into customers ("userId", "createdAt", "seenAt")
    select id, "createdAt", "createdAt" from users
    where staff is null
      or exists (select 1 from claims where "userId" = users.id)
      or exists (select 1 from cards where "userId" = users.id)
    order by id;
  insert into customers ("guestEmail", "createdAt", "seenAt")
    select email, min("createdAt"), min("createdAt") from claims
    where "userId" is null and email <> ''
    group by email order by min(number);

  alter table claims add column "customerId" integer references customers (id);
  update claims set "customerId" = case
    when "userId" is null then (select id from customers where "guestEmail" = claims.email)
    else (select id from customers where customers."userId" = claims."userId") end;
  create index claims_by_customer on claims ("customerId", "createdAt");

  update customers set exchanges = past.exchanges, turnover = past.turnover, "seenAt" = past."seenAt"
  from (
    select "customerId", max("createdAt") as "seenAt",
      sum(case when status = 'completed' then 1 else 0 end) as exchanges,
      sum(case when status = 'completed' then "baseValue" else 0 end) as turnover
    from claims group by "customerId"
  ) as past where past."customerId" = customers.id;

  alter table deals add column "customerId" integer references customers (id);
  create index deals_by_customer on deals ("customerId", "madeAt") where "customerId" is not null;

  create index conversations_by_claim on conversations ("claimNumber") where "claimNumber" is not null;
`;
