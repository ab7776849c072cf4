import { parseAbsolute, toCalendarDate } from '@internationalized/date';
import { sql, type Kysely } from 'kysely';
import type { Migration } from '../migration';

/** A date in UTC spans two days of the office, which meet at its midnight. */
async function dateRows(db: Kysely<unknown>, table: string, timeZone: string): Promise<void> {
  const { rows } = await sql<{ date: string; first: number; last: number }>`
    select substr(at, 1, 10) as date, min(id) as first, max(id) as last
    from ${sql.id(table)} group by substr(at, 1, 10)`.execute(db);
  for (const { date, first, last } of rows) {
    const day = toCalendarDate(parseAbsolute(`${date}T00:00:00Z`, timeZone));
    const next = day.add({ days: 1 });
    await sql`
      update ${sql.id(table)}
      set day = case when at < ${next.toDate(timeZone).toISOString()} then ${day.toString()} else ${next.toString()} end
      where id between ${first} and ${last} and substr(at, 1, 10) = ${date}`.execute(db);
  }
}

/**
 * Dates the ledger and the price history, and notes the last transaction before that history began.
 * `dailyTakings`, `takingDays` and `dailyCosts` stay as earlier releases left them, and are no longer used.
 */
export const bookDays: Migration = {
  schema: ({ sortable }) => `
    alter table transactions add column day ${sortable} not null default '';
    alter table "marketHistory" add column day ${sortable} not null default '';
    create table "keptDays" (day ${sortable} primary key, totals text not null, closing text not null);
    create table "positionLimits" (asset text primary key, amount text not null);
    insert into installation (name, value)
    select 'pricedAfter', cast(id as text) from transactions
    where id <= coalesce((select min("afterTransaction") from "marketHistory" where at > '1970-01-02'), id)
    order by transactions.id desc limit 1;
  `,
  async fill(db) {
    const branches = await sql<{ timeZone: string }>`select "timeZone" from branches order by id`.execute(db);
    for (const table of ['transactions', 'marketHistory'])
      await dateRows(db, table, branches.rows[0]?.timeZone ?? 'UTC');
    await sql`create index transactions_by_day on transactions (day, id)`.execute(db);
    await sql`create index market_history_by_day on "marketHistory" (asset, day, id)`.execute(db);
  },
};
