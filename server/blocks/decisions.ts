import type { BlockMatch, MatchVerdict } from '#shared/blocks/schemas';
import { audit } from '../audit/audit';
import type { Tx, View } from '../office/transact';
import { conflict, invalid } from '../refusal';
import type { Sealed } from '../sealing/office-key';
import { listsOf, notifyOfBlocks } from './entries';
import { personOf, type Match } from './screen';
import type { BlockRow } from './tables';
import { masked, valueOf } from './terms';

/** More than a person would read through. The rest are shown as these are decided. */
const MOST_SHOWN = 20;

/** Sealed, so that a decision can only be about a match that the service itself has found. */
interface Ticket {
  blockId: number;
  term: string;
  seen: string;
  /** What the decision would be about: a name's owner, a payment, or either. */
  person?: string;
  payment?: string;
}

function ticketOf(view: View, { entry, party, seen, likeness }: Match): string {
  const ticket: Ticket = {
    blockId: entry.id,
    term: entry.term,
    seen: masked(entry.kind, seen),
    person: likeness === 'certain' ? undefined : personOf(view, party),
    payment: party.paid,
  };
  return view.key.seal(JSON.stringify(ticket));
}

/** For staff alone. */
export async function presentMatches(view: View, matches: Match[]): Promise<BlockMatch[]> {
  // Once the payout is forbidden anyway, only a payer's name is still worth a question: it holds the refund.
  const isForbidden = matches.some(({ likeness, party }) => likeness === 'certain' && !party.paid);
  const telling = matches.filter(
    ({ likeness, party }) => !isForbidden || likeness === 'certain' || party.paid,
  );
  // One person may be known twice over, as a line's payer and as the one whom the customer named.
  const distinct = new Map(
    telling.map((match) => {
      const { entry, party, likeness } = match;
      const about = likeness === 'certain' ? party.paid : personOf(view, party);
      return [`${entry.id} ${about}`, match];
    }),
  );
  const shown = [...distinct.values()].slice(0, MOST_SHOWN);
  const lists = await listsOf(
    view,
    shown.map(({ entry }) => entry),
  );
  return shown.map((match) => ({
    ticket: ticketOf(view, match),
    role: match.party.role,
    kind: match.entry.kind,
    seen: match.seen,
    listed: valueOf(view, match.entry),
    reason: match.entry.reason,
    list: lists.get(match.entry.listId) ?? null,
    likeness: match.likeness,
    holdsMoney: match.party.paid !== undefined,
  }));
}

const NO_SUCH_MATCH = { ru: 'Такого совпадения нет', en: 'There is no such match' };

function readTicket({ key }: View, sealed: string): Ticket {
  try {
    return JSON.parse(key.unseal(sealed as Sealed)) as Ticket;
  } catch {
    throw invalid('ticket', NO_SUCH_MATCH);
  }
}

async function auditDecision(
  tx: Tx,
  entry: BlockRow,
  action: MatchVerdict | 'decision_forgotten',
  { actorId, seen, note }: { actorId: number; seen: string; note?: string },
): Promise<void> {
  const details = { seen, value: masked(entry.kind, entry.value), reason: entry.reason, note };
  await audit(tx, { actorId, action: `block.${action}`, subject: `block:${entry.id}`, details });
  notifyOfBlocks(tx);
}

export async function decide(
  tx: Tx,
  { ticket, verdict, reason }: { ticket: string; verdict: MatchVerdict; reason?: string },
  actorId: number,
): Promise<void> {
  const { blockId, term, seen, person, payment } = readTicket(tx, ticket);
  const about = verdict === 'released' ? payment : person;
  if (!about) throw invalid('ticket', NO_SUCH_MATCH);
  const entry = await tx.db.selectFrom('blocks').selectAll().where('id', '=', blockId).executeTakeFirst();
  // The entry has been taken off the list meanwhile, so nothing is left to decide.
  if (entry?.term !== term) return;

  const earlier = await tx.db
    .selectFrom('matchDecisions')
    .select('verdict')
    .where('blockId', '=', blockId)
    .where('about', '=', about)
    .executeTakeFirst();
  if (earlier?.verdict === verdict) return;
  if (earlier) {
    throw conflict('already_decided', {
      ru: 'Коллега уже решил иначе. Отменить решение может управляющий, на странице стоп-листа.',
      en: "A colleague has decided otherwise. A manager can take that back, on the block list's page.",
    });
  }
  await tx.db
    .insertInto('matchDecisions')
    .values({ blockId, about, verdict, seen, actorId, at: tx.now })
    .execute();
  await auditDecision(tx, entry, verdict, { actorId, seen, note: reason });
}

export async function forgetDecision(tx: Tx, id: number, actorId: number): Promise<void> {
  const decided = await tx.db
    .selectFrom('matchDecisions')
    .innerJoin('blocks', 'blocks.id', 'matchDecisions.blockId')
    .selectAll('blocks')
    .select('seen')
    .where('matchDecisions.id', '=', id)
    .executeTakeFirst();
  if (!decided) return;
  await tx.db.updateTable('matchDecisions').set({ blockId: null }).where('id', '=', id).execute();
  await auditDecision(tx, decided, 'decision_forgotten', { actorId, seen: decided.seen });
  await tx.hooks.screenAgain(tx, actorId);
}
