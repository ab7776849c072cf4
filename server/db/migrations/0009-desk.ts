import type { Migration } from '../migration';

export const desk: Migration = ({ id, sortable }) => `
  alter table shifts add column "openingCount" json;
  alter table shifts add column "closingCounts" integer not null default 0;
  alter table shifts add column report json;

  create table deals (
    id ${id},
    "shiftId" integer not null references shifts (id),
    "tillId" integer not null references tills (id),
    "branchId" integer not null references branches (id),
    "cashierId" integer not null references users (id),
    "from" text not null references currencies (code),
    "to" text not null references currencies (code),
    give bigint not null,
    get bigint not null,
    fee bigint not null,
    "rateIn" text not null,
    "rateOut" text not null,
    "baseIn" text not null,
    "baseOut" text not null,
    margin text not null,
    relief text not null,
    "baseValue" bigint not null,
    "marginValue" bigint not null,
    earnings bigint not null,
    terms text not null,
    tendered bigint,
    "customerName" text,
    "customerDocument" text,
    "paperReference" text,
    "approvedBy" integer references users (id),
    "madeAt" ${sortable} not null,
    "reversedAt" ${sortable},
    "reversalApprovedBy" integer references users (id)
  );
  create index deals_by_paper on deals ("tillId", "paperReference") where "paperReference" is not null;

  create table "tillDocuments" (
    id ${id},
    "tillId" integer not null references tills (id),
    "shiftId" integer not null references shifts (id),
    "transactionId" integer not null references transactions (id),
    series text not null,
    number integer not null,
    day ${sortable} not null,
    printed boolean not null,
    giver text,
    receiver text,
    unique ("tillId", series, number),
    unique ("transactionId", "tillId")
  );
  create index till_documents_by_shift on "tillDocuments" ("shiftId", id);
  create index till_documents_by_day on "tillDocuments" (day, id);

  create table approvals (
    id ${id},
    "cashierId" integer not null references users (id),
    "managerId" integer not null references users (id),
    purpose text not null,
    "expiresAt" ${sortable} not null,
    used boolean not null
  );
`;
