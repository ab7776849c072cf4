import type { Migration } from '../migration';

/** Each asset's book rate becomes its typed market price, and stands for all the time before. */
export const marketPrices: Migration = ({ id, sortable }) => `
  create table "marketPrices" (
    asset text primary key,
    price text not null,
    middle text,
    source json,
    "fetchedAt" ${sortable},
    "freshUntil" ${sortable},
    pause text,
    "heldPrice" text,
    "movedAt" ${sortable}
  );
  insert into "marketPrices" (asset, price)
  select asset, "bookRate" from currencies
  where code = (select rail.code from currencies rail where rail.asset = currencies.asset order by rail.position, rail.code limit 1);
  alter table currencies drop column "bookRate";

  create table "marketHistory" (
    id ${id},
    asset text not null,
    at ${sortable} not null,
    "afterTransaction" integer not null,
    price text not null,
    origin text not null
  );
  create index market_history_by_time on "marketHistory" (asset, at, id);
  create index market_history_by_transaction on "marketHistory" (asset, "afterTransaction", id);
  insert into "marketHistory" (asset, at, "afterTransaction", price, origin)
  select asset, '1970-01-01T00:00:00.000Z', 0, price, 'typed' from "marketPrices";

  alter table directions add column "followsMarket" boolean not null default false;
  alter table "rateHistory" add column "marketMargin" text;
`;
