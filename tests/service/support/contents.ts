import type { Database } from '#server/db/database';
import type { OfficeKey } from '#server/sealing/office-key';

function unsealed(key: OfficeKey, value: unknown) {
  try {
    return typeof value === 'string' ? key.unseal(value as never) : key.unsealBytes(value as never);
  } catch {
    return value;
  }
}

/** Every row of every table, in an order that does not depend on the engine. With a key, what it opens is opened. */
export async function contentsOf({ reader }: Database, key?: OfficeKey) {
  const open = (row: object) =>
    key ? Object.fromEntries(Object.entries(row).map(([name, value]) => [name, unsealed(key, value)])) : row;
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
      .map(open)
      .map(spell)
      .sort();
  }
  return contents;
}
