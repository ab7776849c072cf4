import type { Migration } from '../migration';

export const blockLists: Migration = ({ id, sortable }) => `
  create table "blockLists" (
    id ${id},
    key text unique,
    name text not null,
    source text not null,
    revision integer not null,
    whole boolean not null,
    "updatedAt" ${sortable} not null
  );

  alter table blocks add column "listId" integer references "blockLists" (id);
  alter table blocks add column term ${sortable} not null default '';
  update blocks set term = key;
  create index blocks_by_term on blocks (term);
  create index blocks_by_list on blocks ("listId", id);

  create table "blockNames" (
    key ${sortable} not null,
    "blockId" integer not null references blocks (id) on delete cascade,
    primary key ("blockId", key)
  );
  create index block_names_by_key on "blockNames" (key, "blockId");

  create table "matchDecisions" (
    id ${id},
    "blockId" integer references blocks (id) on delete set null,
    about text not null,
    verdict text not null,
    seen text not null,
    "actorId" integer not null references users (id),
    at ${sortable} not null,
    unique ("blockId", about)
  );

  create table "blockFlags" (
    id ${id},
    subject text not null,
    sum text not null,
    seen text not null,
    listed text not null,
    reason text not null,
    at ${sortable} not null,
    open boolean not null default true,
    unique (subject, listed)
  );
  create index block_flags_open on "blockFlags" (open, id);

  alter table "paymentLines" add column "otherSenders" text;
  create table payers (
    "receiptId" integer not null references receipts (id),
    name text not null,
    account text not null,
    primary key ("receiptId", name, account)
  );
  insert into payers ("receiptId", name, account)
    select cast(substr(subject, 9) as integer), coalesce(payer, ''), coalesce("payerAccount", '')
    from "paymentLines"
    where subject like 'receipt:%' and direction = 'in' and coalesce(payer, "payerAccount") is not null
    group by subject, payer, "payerAccount";
`;
