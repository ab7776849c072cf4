import { sql, type RawBuilder } from 'kysely';

/** Whether a column has `text` anywhere in it. A `%` or `_` in the text stands for itself. */
export function contains(column: string, text: string): RawBuilder<boolean> {
  return sql`${sql.ref(column)} like ${`%${text.replace(/[!%_]/g, '!$&')}%`} escape '!'`;
}
