import type { IdentifierKind, Source } from '#shared/customers/identifiers';
import type { Time } from '../clock';
import { batchesOf } from '../db/batches';
import type { Tx, View } from '../office/transact';
import { keyOf, storedValue, termsOf, termsOfNote, valueOf } from './keys';
import { isGuest, type Customer } from './records';
import type { CustomerTables, IdentifierRow } from './tables';

export interface Origin {
  source: Source;
  sourceId?: number;
  /** Now, unless it was learnt earlier. */
  at?: Time;
}

export interface NewIdentifier extends Origin {
  customerId: number;
  kind: IdentifierKind;
  /** An empty one is passed over. */
  value: string | null | undefined;
  holder?: string;
  expiresOn?: string | null;
}

export async function addTerms({ db }: Tx, terms: CustomerTables['customerTerms'][]): Promise<void> {
  for (const batch of batchesOf(terms)) {
    await db
      .insertInto('customerTerms')
      .values(batch)
      .onConflict((row) => row.doNothing())
      .execute();
  }
}

/** Adds those that their records lack, in two statements for up to some hundreds. A known document takes a new last day. */
export async function learn(tx: Tx, learnt: NewIdentifier[]): Promise<void> {
  const keyed = learnt.flatMap(({ value, ...rest }) => {
    const key = value && keyOf(tx.key, rest.kind, value);
    return key ? { ...rest, value, key } : [];
  });
  for (const batch of batchesOf(keyed)) {
    const added = await tx.db
      .insertInto('identifiers')
      .values(
        batch.map(({ customerId, kind, key, value, holder, expiresOn, source, sourceId, at }) => ({
          customerId,
          kind,
          key,
          value: storedValue(tx.key, kind, value),
          holder: holder ?? null,
          expiresOn: expiresOn ?? null,
          source,
          sourceId: sourceId ?? null,
          addedAt: at ?? tx.now,
        })),
      )
      .onConflict((row) => row.doNothing())
      .returning(['customerId', 'key'])
      .execute();
    const isNew = new Set(added.map(({ customerId, key }) => `${customerId} ${key}`));
    await addTerms(
      tx,
      batch
        .filter(({ customerId, key }) => isNew.has(`${customerId} ${key}`))
        .flatMap(({ customerId, kind, value }) =>
          termsOf(tx.key, kind, value).map((term) => ({ term, customerId })),
        ),
    );
  }
  for (const { customerId, kind, key, expiresOn } of keyed.filter((each) => each.expiresOn)) {
    await tx.db
      .updateTable('identifiers')
      .set({ expiresOn })
      .where((eb) => eb.and({ customerId, kind, key }))
      .execute();
  }
}

/** Of these records, the newest first, with their values in the clear. */
export async function identifiersOf(
  { db, key }: Pick<View, 'db' | 'key'>,
  recordIds: number[],
  kinds?: IdentifierKind[],
): Promise<IdentifierRow[]> {
  if (recordIds.length === 0) return [];
  let all = db.selectFrom('identifiers').selectAll().where('customerId', 'in', recordIds);
  if (kinds) all = all.where('kind', 'in', kinds);
  return (await all.orderBy('id', 'desc').execute()).map((row) => ({ ...row, value: valueOf(key, row) }));
}

/** Whether a stranger could have put it on the record: by typing the guest's address, or by showing an ID for a claim. */
export function isDoubtful({ records }: Customer, { customerId, source }: IdentifierRow): boolean {
  return (
    source === 'bearer' ||
    (source === 'claim' && records.some((each) => each.id === customerId && isGuest(each)))
  );
}

/** Call it after deleting a record's identifiers or notes, so that it is no longer found by them. */
export async function renewTerms(tx: Tx, customerId: number): Promise<void> {
  const identifiers = await identifiersOf(tx, [customerId]);
  const notes = await tx.db
    .selectFrom('customerNotes')
    .select('text')
    .where('customerId', '=', customerId)
    .execute();
  const terms = [
    ...identifiers.flatMap(({ kind, value }) => termsOf(tx.key, kind, value)),
    ...notes.flatMap(({ text }) => termsOfNote(text)),
  ];
  await tx.db.deleteFrom('customerTerms').where('customerId', '=', customerId).execute();
  await addTerms(
    tx,
    terms.map((term) => ({ term, customerId })),
  );
}
