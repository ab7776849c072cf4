import { deserialize } from 'node:v8';
import { audit } from '../audit/audit';
import type { Service } from '../office/service';
import type { Tx, View } from '../office/transact';
import { conflict, notFound, type Refusal } from '../refusal';
import { insertEntries, notifyOfBlocks, type Prepared } from './entries';
import type { ListRow } from './tables';

const REMOVED_AT_ONCE = 1000;

export type ListName = Pick<ListRow, 'name' | 'source'> & { key: string };

/** How a list becomes its new edition. Entries that both have stay as they are, and so do the decisions about them. */
export interface Edition {
  list: ListName;
  /** Of the list that it was compared with; 0 if there was none. */
  revision: number;
  /** Batches of `Prepared`, each packed by itself, so that the serving thread never unpacks many at once. */
  additions: Uint8Array[];
  /** Batches of ids. */
  removals: number[][];
}

export function fileList(name: string): ListName {
  return { key: `file:${name.toLowerCase()}`, name, source: 'file' };
}

export function findList({ db }: View, key: string): Promise<ListRow | undefined> {
  return db.selectFrom('blockLists').selectAll().where('key', '=', key).executeTakeFirst();
}

export function listChanged(): Refusal {
  return conflict('preview_outdated', {
    ru: 'Этот список тем временем изменили. Выберите файл ещё раз.',
    en: 'This list has been changed meanwhile. Choose the file again.',
  });
}

/** Makes the list if there is none, and gives it a new revision. */
export function touchList(tx: Tx, list: ListName, whole: boolean): Promise<ListRow> {
  const state = { whole, updatedAt: tx.now };
  return tx.db
    .insertInto('blockLists')
    .values({ ...list, ...state, revision: 1 })
    .onConflict((clash) =>
      clash.column('key').doUpdateSet((eb) => ({ ...state, revision: eb('blockLists.revision', '+', 1) })),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
}

/**
 * Batch by batch, so that no desk waits, and the new entries first, so that nothing in both editions is ever missing.
 * An import that is cut short is finished by sending the file again.
 */
export async function writeEdition(
  service: Service,
  { list, revision, additions, removals }: Edition,
  done: { actorId: number; details: { count: number; added: number; removed: number } },
): Promise<void> {
  let expected = revision;
  const step = (whole: boolean, work: (tx: Tx, listId: number) => Promise<unknown>): Promise<void> =>
    service.transact(async (tx) => {
      const touched = await touchList(tx, list, whole);
      if (touched.revision !== expected + 1) throw listChanged();
      await work(tx, touched.id);
      expected = touched.revision;
    });

  for (const batch of additions)
    await step(false, (tx, listId) => insertEntries(tx, listId, deserialize(batch) as Prepared[]));
  for (const ids of removals)
    await step(false, ({ db }) => db.deleteFrom('blocks').where('id', 'in', ids).execute());
  await step(true, async (tx, listId) => {
    const { actorId } = done;
    const details = { name: list.name, ...done.details };
    await audit(tx, { actorId, action: 'block.list_imported', subject: `blocklist:${listId}`, details });
    await tx.hooks.screenAgain(tx, actorId);
    notifyOfBlocks(tx);
  });
}

/** Removes some of the list's entries and, with the last of them, the list. Returns whether it is gone. */
async function shrink(tx: Tx, id: number, actorId: number): Promise<boolean> {
  const list = await tx.db.selectFrom('blockLists').selectAll().where('id', '=', id).executeTakeFirst();
  if (!list) throw notFound({ ru: 'Такого списка нет', en: 'There is no such list' });
  if (list.key === null) return true;
  const some = tx.db.selectFrom('blocks').select('id').where('listId', '=', id).limit(REMOVED_AT_ONCE);
  const removed = await tx.db.deleteFrom('blocks').where('id', 'in', some).returning('id').execute();
  const isGone = removed.length < REMOVED_AT_ONCE;
  await tx.db
    .updateTable('blockLists')
    .set({ revision: list.revision + 1, whole: false, key: isGone ? null : list.key })
    .where('id', '=', id)
    .execute();
  if (!isGone) return false;
  const details = { name: list.name };
  await audit(tx, { actorId, action: 'block.list_removed', subject: `blocklist:${id}`, details });
  notifyOfBlocks(tx);
  return true;
}

export async function removeList(service: Service, id: number, actorId: number): Promise<void> {
  for (let isGone = false; !isGone;) isGone = await service.transact((tx) => shrink(tx, id, actorId));
}
