import type { Database } from '#server/db/database';

/** Every row of every table, in an order that does not depend on the engine. */
export async function contentsOf({ reader }: Database) {
  const spell = (row: object) =>
    JSON.stringify(row, (_, value) => (typeof value === 'bigint' ? `${value}n` : value));
  const contents: Record<string, string[]> = {};
  for (const { name } of await reader.introspection.getTables()) {
    contents[name] = (
      await reader
        .selectFrom(name as 'claims')
        .selectAll()
        .execute()
    )
      .map(spell)
      .sort();
  }
  return contents;
}
