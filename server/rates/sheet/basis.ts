import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import type { Db } from '../../db/database';
import type { View } from '../../office/transact';

/** A line for each direction, by `pairKey`. One long text is read many times faster than as many rows. */
async function linesOf(db: Db, columns: string, where = 'true'): Promise<Map<string, string>> {
  const line = sql.raw(`concat_ws(' ', "from" || '/' || "to", ${columns})`);
  const { text } = await db
    .selectFrom('directions')
    .select(sql<string | null>`string_agg(${line}, ${sql.lit('\n')})`.as('text'))
    .where(sql.raw<boolean>(where))
    .executeTakeFirstOrThrow();
  return new Map(text?.split('\n').map((each) => [each.slice(0, each.indexOf(' ')), each]));
}

/** Stands for all that people have set, and that a plan for these directions relies on. */
export async function basisOf(view: View, keys: readonly string[]): Promise<string> {
  const rate = `coalesce(cast(source as text), "baseIn" || ':' || "baseOut")`;
  const rule = '"followsMarket", "onPriceList"';
  const terms = await linesOf(
    view.db,
    `margin, tiers, fee, min, max, enabled, "ttlSeconds", ${rate}, ${rule}`,
  );
  const priceList = JSON.stringify([...view.office.priceList]);
  const office = [view.office.revision, priceList, await view.hooks.fullestRelief(view), terms.size];
  return createHash('sha256')
    .update([...office, ...keys.map((key) => terms.get(key))].join('\n'))
    .digest('base64url');
}

/** What the feeds have last said of each direction that follows one. */
export function readingsOf(db: Db): Promise<Map<string, string>> {
  return linesOf(db, '"baseIn", "baseOut", "freshUntil", pause, "heldRate"', 'source is not null');
}
