import type { Tx } from '../../office/transact';
import { addTerms, learn } from '../identifiers';
import { termsOfNote } from '../keys';
import { joinAccounts } from './join';
import { knownRecords } from './match';
import type { Newcomer } from './rows';

type Placed = Newcomer & { customerId: number };

/** The turnover is set, never added to, so that a row can be written any number of times. */
async function place({ db, now }: Tx, { turnover }: Newcomer, known: number | undefined): Promise<number> {
  const columns = { imported: true, broughtTurnover: turnover ?? undefined };
  if (known) {
    await db.updateTable('customers').set(columns).where('id', '=', known).execute();
    return known;
  }
  const { id } = await db
    .insertInto('customers')
    .values({ ...columns, createdAt: now, seenAt: now })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

async function addNotes(tx: Tx, placed: Placed[], authorId: number): Promise<void> {
  const ids = placed.map(({ customerId }) => customerId);
  const had = await tx.db
    .selectFrom('customerNotes')
    .select(['customerId', 'text'])
    .where('customerId', 'in', ids)
    .execute();
  const notes = placed
    .filter(
      ({ customerId, note }) =>
        note && !had.some((old) => old.customerId === customerId && old.text === note),
    )
    .map(({ customerId, note }) => ({ customerId, text: note, authorId, at: tx.now }));
  if (notes.length === 0) return;
  await tx.db.insertInto('customerNotes').values(notes).execute();
  await addTerms(
    tx,
    notes.flatMap(({ customerId, text }) => termsOfNote(text).map((term) => ({ term, customerId }))),
  );
}

/** Those that no earlier import has brought. Joining the others again would overrule staff who have undone it. */
async function newAddresses({ db }: Tx, batch: Newcomer[]): Promise<string[]> {
  const all = batch.flatMap(({ details }) =>
    details.flatMap(({ kind, value }) => (kind === 'email' ? value : [])),
  );
  const brought = await db
    .selectFrom('identifiers')
    .select('key')
    .where('kind', '=', 'email')
    .where('key', 'in', ['', ...all])
    .where('source', '=', 'import')
    .execute();
  return all.filter((address) => !brought.some(({ key }) => key === address));
}

/** Resolves with the number of new records. */
export async function writeCustomers(tx: Tx, batch: Newcomer[], actorId: number): Promise<number> {
  const known = await knownRecords(tx, batch);
  const addresses = await newAddresses(tx, batch);
  const placed: Placed[] = [];
  for (const [index, newcomer] of batch.entries())
    placed.push({ ...newcomer, customerId: await place(tx, newcomer, known[index]?.id) });
  await learn(
    tx,
    placed.flatMap(({ customerId, name, details }) => [
      { customerId, source: 'import', kind: 'name', value: name } as const,
      ...details.map((detail) => ({
        ...detail,
        customerId,
        source: 'import' as const,
        holder: name || undefined,
      })),
    ]),
  );
  await addNotes(tx, placed, actorId);
  await joinAccounts(tx, addresses);
  return known.filter(({ id }) => id === undefined).length;
}
