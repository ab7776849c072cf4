import { ERASED } from '#shared/privacy/erased';
import type { Time } from '../clock';
import { findCustomer } from '../customers/records';
import { batchesOf, BATCH } from '../db/batches';
import type { Tx, View } from '../office/transact';
import type { TaskView } from '../tasks/task';
import { holdingsOf, type Holdings } from './holdings';
import { personalValues } from './places';

// The kept answer to an idempotent request must stay, or a late copy of the request would be booked again. It is
// sealed and names no customer, so all of them are read, on a worker thread, and the details in them are blanked.

/** A chat's message may read "1000" or "completed", so a value counts only under a name like these. */
const PERSONAL_FIELD =
  /^(text|label|document|purpose|actor|address|payee|reference)$|email|name|account|holder|memo|note|payer|hint|slip/i;

/** What a search found, and when it began. */
export interface FoundAnswers {
  keys: string[];
  at: Time;
}

/** Gives an answer without these holdings' details. */
async function blanker(view: View, held: Holdings): Promise<(json: string) => string> {
  const values = await personalValues(view, held);
  const claims = await view.db
    .selectFrom('claims')
    .select('uuid')
    .where('number', 'in', held.claims)
    .execute();
  const uuids = new Set(claims.map(({ uuid }) => uuid));
  return (json) => {
    if (!json) return json;
    const answer = JSON.parse(json) as { uuid?: string };
    // Somebody else's claim may be to the same wallet.
    if (answer.uuid && !uuids.has(answer.uuid)) return json;
    return JSON.stringify(answer, (field, value: unknown) =>
      typeof value === 'string' && values.has(value) && PERSONAL_FIELD.test(field) ? ERASED : value,
    );
  };
}

export async function findAnswers(
  view: TaskView,
  { recordIds }: { recordIds: number[] },
): Promise<FoundAnswers> {
  const { records } = await findCustomer(view, recordIds[0] ?? 0);
  const blank = await blanker(
    view,
    await holdingsOf(
      view,
      records.filter(({ id }) => recordIds.includes(id)),
    ),
  );
  const keys = [];
  for (let after = ''; ;) {
    const all = view.db.selectFrom('requests').select(['key', 'reply']);
    const rows = await all.where('key', '>=', after).orderBy('key').limit(BATCH).execute();
    for (const { key, reply } of rows) {
      const json = view.key.unseal(reply);
      if (blank(json) !== json) keys.push(key);
      after = key;
    }
    if (rows.length < BATCH) return { keys, at: view.now };
  }
}

/** Those that were found, and any that have been kept since. */
export async function blankAnswers(tx: Tx, held: Holdings, { keys, at }: FoundAnswers): Promise<void> {
  const blank = await blanker(tx, held);
  const all = tx.db.selectFrom('requests').select(['key', 'userId', 'reply']);
  const searches = [
    all.where('createdAt', '>=', at),
    ...batchesOf(keys).map((batch) => all.where('key', 'in', batch)),
  ];
  for (const search of searches) {
    for (const { reply, ...request } of await search.execute()) {
      const json = tx.key.unseal(reply);
      const blanked = blank(json);
      if (blanked === json) continue;
      await tx.db
        .updateTable('requests')
        .set({ reply: tx.key.seal(blanked) })
        .where((eb) => eb.and(request))
        .execute();
    }
  }
}
