import type { Block, ListLabel, NewBlock } from '#shared/blocks/schemas';
import { nameKeys } from '#shared/identity/name-keys';
import { audit } from '../audit/audit';
import { batchesOf } from '../db/batches';
import type { Tx, View } from '../office/transact';
import { invalid, notFound } from '../refusal';
import { canonical } from './canonical';
import type { BlockRow } from './tables';
import { masked, termOf, valueOf } from './terms';

/** An entry with all worked out that storing it needs. */
export interface Prepared extends Pick<BlockRow, 'term' | 'kind' | 'value' | 'reason'> {
  nameKeys: string[];
}

export function prepare(view: View, entry: NewBlock): Prepared {
  const { kind, value, reason } = entry;
  return {
    term: termOf(view, entry),
    kind,
    value: kind === 'document' ? view.key.seal(value) : value,
    reason,
    nameKeys: kind === 'name' ? nameKeys(value) : [],
  };
}

export function notifyOfBlocks(tx: Tx): void {
  tx.notify({ topic: 'verification', to: ['staff'] });
  tx.notify({ topic: 'queue', to: ['staff'] });
}

/** Stores one batch. Returns those that the list did not have. */
export async function insertEntries(tx: Tx, listId: number | null, entries: Prepared[]): Promise<BlockRow[]> {
  const rows = entries.map(({ term, kind, value, reason }) => ({
    key: listId === null ? term : `${listId} ${term}`,
    listId,
    term,
    kind,
    value,
    reason,
    createdAt: tx.now,
  }));
  const added = await tx.db
    .insertInto('blocks')
    .values(rows)
    .onConflict((clash) => clash.column('key').doNothing())
    .returningAll()
    .execute();
  const keysOf = new Map(entries.map((entry) => [entry.term, entry.nameKeys]));
  const names = added.flatMap(({ id, term }) =>
    (keysOf.get(term) ?? []).map((key) => ({ key, blockId: id })),
  );
  for (const batch of batchesOf(names)) await tx.db.insertInto('blockNames').values(batch).execute();
  return added;
}

export async function listsOf({ db }: View, entries: BlockRow[]): Promise<Map<number | null, ListLabel>> {
  const ids = [...new Set(entries.flatMap(({ listId }) => listId ?? []))];
  if (ids.length === 0) return new Map();
  const lists = await db
    .selectFrom('blockLists')
    .select(['id', 'name', 'source'])
    .where('id', 'in', ids)
    .execute();
  return new Map(lists.map(({ id, ...label }) => [id, label]));
}

export function presentEntry(view: View, entry: BlockRow, list?: ListLabel): Block {
  const { id, kind, reason, createdAt } = entry;
  const kinds =
    kind === 'name' || kind === 'document' ? ({ kind: 'text', personal: kind } as const) : { kind };
  return { id, ...kinds, value: valueOf(view, entry), reason, list: list ?? null, createdAt };
}

export async function auditEntry(
  tx: Tx,
  { id, kind, value, reason }: BlockRow,
  action: 'block.added' | 'block.removed',
  actorId: number,
): Promise<void> {
  await audit(tx, {
    actorId,
    action,
    subject: `block:${id}`,
    details: { value: masked(kind, value), reason },
  });
  notifyOfBlocks(tx);
}

export async function addBlock(tx: Tx, { kind, value, reason }: NewBlock, actorId: number): Promise<Block> {
  const reading = canonical(kind, value);
  if ('why' in reading) throw invalid('value', reading.why);
  const [entry] = await insertEntries(tx, null, [prepare(tx, { ...reading, reason })]);
  if (!entry) throw invalid('value', { ru: 'Это уже есть в списке', en: 'This is on the list already' });
  await auditEntry(tx, entry, 'block.added', actorId);
  await tx.hooks.screenAgain(tx, actorId);
  return presentEntry(tx, entry);
}

export async function removeBlock(tx: Tx, id: number, actorId: number): Promise<void> {
  const entry = await tx.db.deleteFrom('blocks').where('id', '=', id).returningAll().executeTakeFirst();
  if (!entry) throw notFound({ ru: 'Такой записи нет', en: 'There is no such entry' });
  if (entry.listId !== null) {
    await tx.db
      .updateTable('blockLists')
      .set((eb) => ({ revision: eb('revision', '+', 1) }))
      .where('id', '=', entry.listId)
      .execute();
  }
  await auditEntry(tx, entry, 'block.removed', actorId);
}
