import type { Migration } from '../migration';

/** Each stored reserve whose currency has one account, beside that account's name in the ledger. */
const sole = `(
  select balances.currency, balances.amount, 'money:' || cast(min(own.id) as text) as account
  from balances join "depositAccounts" own on own.currency = balances.currency
  where balances.account = 'reserve' and balances.amount <> 0
  group by balances.currency, balances.amount having count(*) = 1
) sole`;

const moves = `${sole} join transactions on kind = 'share_out' and subject = 'reserve:' || sole.currency`;

/** Such a reserve moves into its account, dated like the ledger's last transaction. Any other stays, as unassigned money. */
const moveReserves = `
  insert into transactions (at, kind, subject)
    select (select at from transactions order by id desc limit 1), 'share_out', 'reserve:' || currency
    from ${sole} order by currency;
  insert into entries ("transactionId", account, currency, amount, "balanceAfter")
    select id, case side when 1 then account else 'reserve' end, currency, amount * side, case side when 1 then amount else 0 end
    from ${moves} cross join (select -1 as side union all select 1) sides order by id, side;
  insert into balances (account, currency, amount, entries) select account, currency, amount, 1 from ${sole};
  update balances set amount = 0, entries = entries + 1
    where account = 'reserve' and currency in (select currency from balances where account like 'money:%');
`;

export const moneyAccounts: Migration = () => `
  alter table "depositAccounts" add column pays boolean not null default true;
  alter table "depositAccounts" add column frozen boolean not null default false;
  alter table "depositAccounts" add column "dailySum" bigint;
  alter table "depositAccounts" add column "dailyCount" integer;
  alter table "depositAccounts" add column "monthlySum" bigint;
  alter table "depositAccounts" add column "monthlyCount" integer;

  alter table claims add column "depositAccountId" integer references "depositAccounts" (id);
  update claims set "depositAccountId" = (
    select min(own.id) from "depositAccounts" own where own.currency = claims."from" and own.account = claims."depositAccount"
  ) where "depositAccount" is not null;
  create index receipts_by_account on receipts ("accountId", "arrivedAt", state, amount);

  alter table bookings add column "paidAccountId" integer references "depositAccounts" (id);
  alter table bookings add column "gotAccountId" integer references "depositAccounts" (id);
  alter table bookings add column category text;
  update bookings set category = 'other' where kind = 'expense';
  update bookings set category = 'bank' where kind = 'payout_fee';
  create index bookings_by_category on bookings (category, id) where category is not null;
  ${moveReserves}
`;
