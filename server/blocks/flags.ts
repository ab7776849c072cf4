import type { Page, PageQuery } from '#shared/api/fields';
import type { BlockFlag } from '#shared/blocks/schemas';
import { audit } from '../audit/audit';
import { readPage } from '../db/paging';
import type { Tx, View } from '../office/transact';
import { notifyOfBlocks } from './entries';
import type { Match } from './screen';
import type { BlockTables } from './tables';
import { masked } from './terms';

type Subject = BlockTables['blockFlags']['subject'];

/** Tells the managers, once, that money has moved whose owner the list names. `sum` is in words. */
export async function raiseFlag(
  tx: Tx,
  subject: Subject,
  sum: string,
  { entry, seen }: Match,
): Promise<void> {
  const { kind, reason } = entry;
  const words = { seen: masked(kind, seen), listed: masked(kind, entry.value), reason };
  const raised = await tx.db
    .insertInto('blockFlags')
    .values({ subject, sum, ...words, at: tx.now })
    .onConflict((clash) => clash.columns(['subject', 'listed']).doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!raised) return;
  const details = { amount: sum, seen: words.seen, value: words.listed, reason };
  await audit(tx, { actorId: null, action: 'block.flagged', subject, details });
  notifyOfBlocks(tx);
}

async function claimOf({ db }: View, subject: Subject): Promise<string | null> {
  const [kind, id] = subject.split(':');
  if (kind === 'deal') return null;
  const money = db
    .selectFrom(kind === 'line' ? 'paymentLines' : 'receipts')
    .select('claimNumber')
    .where('id', '=', Number(id));
  const claim = await db.selectFrom('claims').select('uuid').where('number', '=', money).executeTakeFirst();
  return claim?.uuid ?? null;
}

export async function readBlockFlags(view: View, query: PageQuery): Promise<Page<BlockFlag>> {
  const open = view.db
    .selectFrom('blockFlags')
    .select(['id', 'subject', 'sum', 'seen', 'listed', 'reason', 'at'])
    .where('open', '=', true)
    .orderBy('id', 'desc');
  const { count, results } = await readPage(open, query);
  const flags = results.map(async ({ subject, ...flag }): Promise<BlockFlag> => ({
    ...flag,
    about: subject.split(':')[0] as BlockFlag['about'],
    claim: await claimOf(view, subject),
  }));
  return { count, results: await Promise.all(flags) };
}

export async function reviewBlockFlag(tx: Tx, id: number, note: string, actorId: number): Promise<void> {
  const closed = await tx.db
    .updateTable('blockFlags')
    .set({ open: false })
    .where('id', '=', id)
    .where('open', '=', true)
    .returning('subject')
    .executeTakeFirst();
  if (!closed) return;
  await audit(tx, { actorId, action: 'flag.reviewed', subject: closed.subject, details: { note } });
  notifyOfBlocks(tx);
}
