import type { BlockMatch } from '#shared/blocks/schemas';
import { normalDocument } from '#shared/identity/documents';
import { nameWords, normalName } from '#shared/identity/name-words';
import { compareWords, keysToSeek } from '#shared/identity/names';
import type { Time } from '../clock';
import { batchesOf } from '../db/batches';
import type { View } from '../office/transact';
import type { BlockRow } from './tables';
import { addressTerm, termOf, wordsInTerm } from './terms';

type Told = string | null | undefined;

/** One person in an exchange, as far as the office knows them. */
export interface Party {
  role: BlockMatch['role'];
  name?: Told;
  document?: Told;
  /** E-mail addresses and accounts. */
  addresses?: Told[];
  /** What tells them from a namesake, where there is no document: an account or an address. */
  knownBy?: string;
  /** The payment that they made, and since when that is known. */
  paid?: { subject: `receipt:${number}`; at: Time };
}

export interface Match {
  party: Party;
  entry: BlockRow;
  /** The party's name, address or document that met the entry. */
  seen: string;
  likeness: BlockMatch['likeness'];
}

/** Whom a decision about a name holds for. */
export function personOf({ key }: View, { name, document, knownBy }: Party): string {
  const mark = document ? normalDocument(document) : addressTerm(knownBy ?? '');
  return key.digest('person', `${normalName(name ?? '')}\n${mark}`);
}

function groupedBy<T>(items: T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

async function exactMatches(view: View, parties: Party[]): Promise<Match[]> {
  const sought = parties.flatMap((party) => {
    const { addresses = [], document } = party;
    const values = addresses.flatMap((value) => (value ? [{ kind: 'text', value } as const] : []));
    const all = document ? [...values, { kind: 'document', value: document } as const] : values;
    return all.map((listable) => ({ party, seen: listable.value, key: termOf(view, listable) }));
  });
  const seekers = groupedBy(sought, ({ key }) => key);
  const matches: Match[] = [];
  for (const terms of batchesOf([...seekers.keys()]))
    for (const entry of await view.db.selectFrom('blocks').selectAll().where('term', 'in', terms).execute())
      for (const { party, seen } of seekers.get(entry.term) ?? [])
        matches.push({ party, entry, seen, likeness: 'certain' });
  return matches;
}

async function nameMatches({ db }: View, parties: Party[]): Promise<Match[]> {
  const named = parties.filter(({ name }) => name);
  if (
    named.length === 0 ||
    !(await db.selectFrom('blockNames').select('blockId').limit(1).executeTakeFirst())
  )
    return [];
  const matches: Match[] = [];
  for (const party of named) {
    const seen = party.name ?? '';
    const [words, keys] = [nameWords(seen), keysToSeek(seen)];
    if (keys.length === 0) continue;
    const underKeys = db.selectFrom('blockNames').select('blockId').where('key', 'in', keys);
    // A common first name brings many candidates, so only their terms are read.
    const candidates = await db
      .selectFrom('blocks')
      .select(['id', 'term'])
      .where('id', 'in', underKeys)
      .execute();
    for (const { id, term } of candidates) {
      const likeness = compareWords(words, wordsInTerm(term));
      if (likeness === 'different') continue;
      const entry = await db.selectFrom('blocks').selectAll().where('id', '=', id).executeTakeFirst();
      if (entry) matches.push({ party, entry, seen, likeness });
    }
  }
  return matches;
}

/** Leaves out what staff have cleared or released, and makes certain what they have confirmed. */
async function afterDecisions(view: View, matches: Match[]): Promise<Match[]> {
  const verdicts = new Map<string, string>();
  for (const ids of batchesOf([...new Set(matches.map(({ entry }) => entry.id))])) {
    const decisions = await view.db
      .selectFrom('matchDecisions')
      .selectAll()
      .where('blockId', 'in', ids)
      .execute();
    for (const { blockId, about, verdict } of decisions) verdicts.set(`${blockId} ${about}`, verdict);
  }
  if (verdicts.size === 0) return matches;
  return matches.flatMap((match) => {
    const { entry, party } = match;
    if (party.paid && verdicts.has(`${entry.id} ${party.paid.subject}`)) return [];
    const verdict = verdicts.get(`${entry.id} ${personOf(view, party)}`);
    if (verdict === 'other_person') return [];
    return verdict ? { ...match, likeness: 'certain' } : match;
  });
}

const SUREST_FIRST: Match['likeness'][] = ['certain', 'same', 'near'];

/** All that the block list holds against these people, the surest first. It reads by index only. */
export async function screen(view: View, parties: Party[]): Promise<Match[]> {
  const matches = [...(await exactMatches(view, parties)), ...(await nameMatches(view, parties))];
  const rank = ({ likeness }: Match): number => SUREST_FIRST.indexOf(likeness);
  return (await afterDecisions(view, matches)).sort((a, b) => rank(a) - rank(b));
}
