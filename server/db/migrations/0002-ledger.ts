import type { Migration } from '../migration';

export const ledger: Migration = ({ id, sortable }) => `
  create table tills (id ${id}, "branchId" integer not null references branches (id), name text not null);
  create table shifts (
    id ${id},
    "tillId" integer not null references tills (id),
    "cashierId" integer not null references users (id),
    "openedAt" ${sortable} not null,
    "closedAt" ${sortable}
  );
  create unique index one_open_shift_per_till on shifts ("tillId") where "closedAt" is null;
  create unique index one_open_shift_per_cashier on shifts ("cashierId") where "closedAt" is null;

  create table transactions (
    id ${id},
    at ${sortable} not null,
    kind text not null,
    subject text not null,
    "actorId" integer references users (id),
    note text,
    reverses integer unique references transactions (id)
  );
  create index transactions_by_subject on transactions (subject);
  create table entries (
    id ${id},
    "transactionId" integer not null references transactions (id),
    account text not null,
    currency text not null references currencies (code),
    amount bigint not null,
    "balanceAfter" bigint not null,
    "shiftId" integer references shifts (id)
  );
  create index entries_by_transaction on entries ("transactionId");
  create index entries_by_account on entries (account, currency, id);
  create index entries_by_shift on entries ("shiftId") where "shiftId" is not null;
  create table balances (
    account text not null,
    currency text not null references currencies (code),
    amount bigint not null,
    primary key (account, currency)
  );

  create table pools (
    currency text not null references currencies (code),
    "branchId" integer not null,
    balance bigint not null,
    held bigint not null check (held >= 0),
    primary key (currency, "branchId")
  );
  create table holds (
    id ${id},
    subject text not null,
    purpose text not null,
    currency text not null references currencies (code),
    "branchId" integer not null,
    amount bigint not null check (amount > 0),
    "createdAt" ${sortable} not null,
    "endedAt" ${sortable},
    outcome text
  );
  create unique index open_holds on holds (subject, purpose) where "endedAt" is null;
`;
