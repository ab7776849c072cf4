import type { BlockOffer } from '#shared/blocks/calls';
import type { Blockable } from '#shared/blocks/schemas';
import type { Tx, View } from '../office/transact';
import { conflict } from '../refusal';
import { canonical, recognised } from './canonical';
import { auditEntry, insertEntries, prepare } from './entries';
import { findList, touchList, type ListName } from './lists';
import { termOf } from './terms';

/** Something that a customer has given or used. An `account` is a card, a wallet or the like. */
export interface Belonging {
  sort: 'email' | 'account' | 'name' | 'document';
  value: string | null | undefined;
  doubt: Blockable['doubt'];
}

/** Whom to block: the list that their entries go on, and all that is known to be theirs, the surest first. */
export interface Suspect {
  list: ListName;
  belongings: Belonging[];
}

const MOST_OFFERED = 200;
const MASKED = /[*•…]|^\d{1,4}$/;

function listableOf({ sort, value }: Belonging): Pick<Blockable, 'kind' | 'value'> | undefined {
  if (!value || MASKED.test(value)) return undefined;
  const reading =
    sort === 'account' ? (recognised(value) ?? canonical('text', value)) : canonical(sort, value);
  return 'why' in reading ? undefined : reading;
}

export async function offerFor(view: View, { list, belongings }: Suspect): Promise<BlockOffer> {
  const byTerm = new Map<string, Omit<Blockable, 'key' | 'listed'>>();
  for (const belonging of belongings) {
    const listable = listableOf(belonging);
    const term = listable && termOf(view, listable);
    if (term && !byTerm.has(term) && byTerm.size < MOST_OFFERED)
      byTerm.set(term, { ...listable, doubt: belonging.doubt });
  }
  const listed = await view.db
    .selectFrom('blocks')
    .select('term')
    .where('term', 'in', ['', ...byTerm.keys()])
    .execute();
  const items = [...byTerm].map(([term, item]) => ({
    ...item,
    key: view.key.digest('blockable', term),
    listed: listed.some((entry) => entry.term === term),
  }));
  items.sort((a, b) => Number(a.doubt !== null) - Number(b.doubt !== null));
  return { items, listId: (await findList(view, list.key))?.id ?? null };
}

/** Lists exactly what was shown and chosen. */
export async function blockSuspect(
  tx: Tx,
  suspect: Suspect,
  { keys, reason }: { keys: string[]; reason: string },
  actorId: number,
): Promise<BlockOffer> {
  const chosen = (await offerFor(tx, suspect)).items.filter(({ key }) => keys.includes(key));
  if (chosen.length < new Set(keys).size) {
    throw conflict('changed', {
      ru: 'Данные клиента тем временем изменились. Проверьте список ещё раз.',
      en: "The customer's details have changed meanwhile. Look at them again.",
    });
  }
  const list = await touchList(tx, suspect.list, true);
  const entries = chosen.map((item) => prepare(tx, { ...item, reason }));
  for (const entry of await insertEntries(tx, list.id, entries))
    await auditEntry(tx, entry, 'block.added', actorId);
  await tx.hooks.screenAgain(tx, actorId);
  return offerFor(tx, suspect);
}
