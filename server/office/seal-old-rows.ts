import { sql, type Kysely } from 'kysely';
import type { Database } from '../db/database';
import type { Log } from '../log';
import type { OfficeKey } from '../sealing/office-key';
import { readFact, removeFact, writeFact } from './facts';
import type { UpgradeStep } from './upgrade-steps';

// Releases before 0.5.0 stored everything readable. Like a migration, this names the columns as they were then.

type Row = Record<string, unknown>;
type Change = (key: OfficeKey, stored: never) => unknown;

interface OldRows {
  table: string;
  /** Tells one row from the others. */
  id: string[];
  /** An indexed column that sealing leaves as it is; the first of `id`, unless said. */
  order?: string;
  only?: string;
  batch?: number;
  columns: Record<string, Change>;
}

const BATCH = 500;
/** One can weigh 10 MB. */
const FILES_BATCH = 5;
const SCRUB_OWED = 'scrubOwed';

const text: Change = (key, stored: string | null) => key.seal(stored);
const bytes: Change = (key, stored: Uint8Array) => key.sealBytes(stored);
const digest =
  (kind: string): Change =>
  (key, stored: string | null) =>
    stored && key.digest(kind, stored);

const identified = {
  id: ['id'],
  only: '"customerDocument" is not null',
  columns: { customerDocument: text },
};

const oldRows: OldRows[] = [
  {
    table: 'installation',
    id: ['name'],
    only: "name in ('signingKey', 'telegramBot')",
    columns: { value: text },
  },
  { table: 'mailServer', id: ['host'], columns: { password: text } },
  { table: 'feeds', id: ['id'], columns: { url: text } },
  { table: 'watches', id: ['accountId'], columns: { url: text, key: text } },
  { table: 'cards', id: ['id'], columns: { account: text, holder: text, memo: text } },
  { table: 'deals', ...identified },
  { table: 'tillDocuments', ...identified },
  { table: 'documentContents', id: ['documentId'], batch: FILES_BATCH, columns: { bytes } },
  { table: 'paymentSlips', id: ['claimNumber'], batch: FILES_BATCH, columns: { bytes } },
  {
    table: 'requests',
    id: ['key', 'userId'],
    order: 'createdAt',
    columns: { key: digest('request key'), digest: digest('request'), reply: text },
  },
];

/** Seals the rows that come next after `after`, and returns how far it got: nowhere, if there were none. */
async function sealBatch(
  db: Kysely<Record<string, Row>>,
  key: OfficeKey,
  { table, id, order = id[0] as string, only = 'true', batch = BATCH, columns }: OldRows,
  after: unknown,
): Promise<unknown> {
  const all = db.selectFrom(table).where(sql.raw<boolean>(only));
  const rest = after === undefined ? all : all.where(order, '>', after);
  const upTo = (await rest.select(order).orderBy(order).limit(batch).execute()).at(-1)?.[order];
  if (upTo === undefined) return undefined;
  // Rows that tie with the last one come along, or the next batch would pass them by.
  for (const row of await rest.where(order, '<=', upTo).selectAll().execute()) {
    const sealed = Object.entries(columns).map(([name, change]) => [name, change(key, row[name] as never)]);
    await db
      .updateTable(table)
      .set(Object.fromEntries(sealed) as Row)
      .where((eb) => eb.and(id.map((name) => eb(name, '=', row[name]))))
      .execute();
  }
  return upTo;
}

export const sealOldRows: UpgradeStep = async ({ db, key }, mark = '{"done":0}') => {
  const { done, after } = JSON.parse(mark) as { done: number; after?: unknown };
  for (const [index, rows] of [...oldRows.entries()].slice(done)) {
    const anyDb = db as unknown as Kysely<Record<string, Row>>;
    const upTo = await sealBatch(anyDb, key, rows, index === done ? after : undefined);
    if (upTo === undefined) continue;
    await writeFact(db, SCRUB_OWED, 'yes');
    return JSON.stringify({ done: index, after: upTo });
  }
  return undefined;
};

/** The old values still lie in the database's files. That needs room on the disk, so a failure waits for the next start. */
export async function scrubOldRows(database: Database, log: Log): Promise<void> {
  if (!(await isScrubOwed(database))) return;
  try {
    await database.rewrite(oldRows.map(({ table }) => table));
    await database.exclusively((db) => removeFact(db, SCRUB_OWED));
  } catch (err) {
    log.error({ err }, "What an earlier version left readable in the database's files was not wiped");
  }
}

export async function isScrubOwed({ reader }: Database): Promise<boolean> {
  return (await readFact(reader, SCRUB_OWED)) !== undefined;
}
