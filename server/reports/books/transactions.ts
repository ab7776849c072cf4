import type { LedgerKind } from '#shared/ledger/kinds';
import type { LedgerSubject } from '#shared/ledger/subjects';
import type { Time } from '../../clock';
import type { Db } from '../../db/database';
import type { Leg } from '../../ledger/post';
import { readFact } from '../../office/facts';
import type { View } from '../../office/transact';
import { BookingPrices } from './prices';
import { readRecords } from './records';
import { resultsOf, type Result } from './results';

const AT_A_TIME = 1000;

export interface ValuedTransaction {
  id: number;
  day: string;
  at: Time;
  /** For a reversal, that of what it undoes. */
  kind: LedgerKind;
  reverses: number | null;
  subject: LedgerSubject;
  actorId: number | null;
  note: string | null;
  /** It is valued as it was stored, since there was no price history yet. */
  stored: boolean;
  legs: Leg[];
  results: Result[];
}

/** The transactions with ids past `after` and up to `through`, of one `day` if that is given. */
export interface Stretch {
  after?: number;
  through?: number;
  day?: string;
}

/** The last transaction that is older than the price history, or 0. */
export async function lastUnpriced(db: Db): Promise<number> {
  return Number((await readFact(db, 'pricedAfter')) ?? 0);
}

/**
 * The ledger in its own order, at the market prices of each moment. A reversal takes the prices of what it undoes,
 * so the two cancel exactly, and what the price did in between is revaluation.
 */
export async function* valuedTransactions(
  { db, office }: Pick<View, 'db' | 'office'>,
  { after = 0, through, day }: Stretch,
): AsyncGenerator<ValuedTransaction> {
  const prices = new BookingPrices(db);
  const unpriced = await lastUnpriced(db);
  let wanted = db.selectFrom('transactions as t').orderBy('t.id').limit(AT_A_TIME);
  if (through !== undefined) wanted = wanted.where('t.id', '<=', through);
  if (day !== undefined) wanted = wanted.where('t.day', '=', day);

  for (let last: number | undefined = after; last !== undefined;) {
    const next: typeof wanted = wanted.where('t.id', '>', last);
    const rows = await next
      .leftJoin('transactions as undone', 'undone.id', 't.reverses')
      .select(['t.id', 't.day', 't.at', 't.kind', 't.reverses', 't.subject', 't.actorId', 't.note'])
      .select(['undone.kind as undoneKind', 'undone.actorId as undoneActorId'])
      .execute();
    if (rows.length === 0) return;
    const entries = await db
      .selectFrom('entries')
      .select(['transactionId', 'account', 'currency', 'amount'])
      .where('transactionId', 'in', next.select('t.id'))
      .orderBy('transactionId')
      .orderBy('id')
      .execute();
    const legsOf = new Map<number, Leg[]>(rows.map(({ id }) => [id, []]));
    for (const entry of entries) legsOf.get(entry.transactionId)?.push(entry);
    const subjects = rows.map(({ subject }) => subject);
    const records = await readRecords(db, subjects);

    for (const { undoneKind, undoneActorId, ...row } of rows) {
      const pricedAt = row.reverses ?? row.id;
      const facts = {
        kind: undoneKind ?? row.kind,
        legs: legsOf.get(row.id) ?? [],
        stored: pricedAt <= unpriced,
      };
      const reversed = row.reverses !== null;
      const actorId = reversed ? undoneActorId : row.actorId;
      const cause = { ...facts, reversed, actorId, record: records.get(row.subject) };
      const results = await resultsOf(office, cause, (asset) => prices.at(asset, pricedAt));
      yield { ...row, ...facts, results };
    }
    last = rows[AT_A_TIME - 1]?.id;
  }
}
