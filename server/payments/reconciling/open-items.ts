import type { SelectQueryBuilder } from 'kysely';
import { later } from '../../clock';
import { countOf } from '../../db/paging';
import type { Tables } from '../../db/tables';
import type { View } from '../../office/transact';
import { coveredSpans, type Span } from './outside';

/** A cashier who has sent money records it within this long. */
const SENDING_GRACE_SECONDS = 30 * 60;

/** The records that no line shows, of those made in the spans up to their `end`. */
export function unseenIn(
  { db }: View,
  accountId: number,
  spans: Span[],
  end: 'until' | 'dueUntil',
): SelectQueryBuilder<Tables, 'unseenEntries', object> {
  return db
    .selectFrom('unseenEntries')
    .where('accountId', '=', accountId)
    .where('accepted', '=', false)
    .where('at', '>=', spans[0]?.from ?? '')
    .where('at', '<', spans.at(-1)?.[end] ?? '')
    .where((eb) => eb.or(spans.map((span) => eb('at', '>=', span.from).and('at', '<', span[end]))));
}

/** The lines that nothing in the books stands for. */
export function unbookedOn(
  { db }: View,
  accountId: number,
): SelectQueryBuilder<Tables, 'paymentLines', object> {
  return db
    .selectFrom('paymentLines')
    .where('accountId', '=', accountId)
    .where('explanation', 'is', null)
    .where('state', '!=', 'dropped');
}

export interface Overdue {
  /** Records that the bank or the chain has had time to show, and has not. */
  neverSeen: number;
  /** Lines of money that left with no payout or other record. */
  leftUnbooked: number;
}

export async function overdueOn(view: View, accountId: number, spans: Span[]): Promise<Overdue> {
  const left = unbookedOn(view, accountId)
    .where('direction', '=', 'out')
    // A payout that is being confirmed books itself when that is done.
    .where('state', '!=', 'confirming')
    .where('at', '<', later(view.now, -SENDING_GRACE_SECONDS));
  return {
    neverSeen: await countOf(unseenIn(view, accountId, spans, 'dueUntil')),
    leftUnbooked: await countOf(left),
  };
}

/** What a manager must settle, by account. */
export async function readOverdue(view: View): Promise<Map<number, Overdue>> {
  const found = new Map<number, Overdue>();
  for (const { id } of view.office.moneyAccounts)
    found.set(id, await overdueOn(view, id, await coveredSpans(view, id)));
  return found;
}

export async function countOverdue(view: View): Promise<number> {
  const all = [...(await readOverdue(view)).values()];
  return all.reduce((count, { neverSeen, leftUnbooked }) => count + neverSeen + leftUnbooked, 0);
}
