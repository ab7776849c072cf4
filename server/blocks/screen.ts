import type { BlockMatch } from '#shared/blocks/schemas';
import { normalDocument } from '#shared/identity/documents';
import { keyOfSame, keysToSeek } from '#shared/identity/name-keys';
import { normalName } from '#shared/identity/name-words';
import { comparerWith } from '#shared/identity/names';
import { anyRowIn } from '../db/any-row';
import { batchesOf } from '../db/batches';
import { groupedBy } from '../grouped';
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
  /** The payment that they made. */
  paid?: `receipt:${number}`;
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

/** One query for many people. */
async function sameNames({ db }: View, named: Party[]): Promise<Match[]> {
  const seekers = groupedBy(named, ({ name }) => keyOfSame(name ?? ''));
  const matches: Match[] = [];
  for (const keys of batchesOf([...seekers.keys()])) {
    const candidates = await db
      .selectFrom('blockNames')
      .innerJoin('blocks', 'blocks.id', 'blockId')
      .selectAll('blocks')
      .select('blockNames.key as under')
      .where('blockNames.key', 'in', keys)
      .execute();
    for (const { under, ...entry } of candidates)
      for (const party of seekers.get(under) ?? []) {
        const seen = party.name ?? '';
        const likeness = comparerWith(seen)(wordsInTerm(entry.term));
        if (likeness === 'same') matches.push({ party, entry, seen, likeness });
      }
  }
  return matches;
}

async function likeNames({ db }: View, named: Party[]): Promise<Match[]> {
  const matches: Match[] = [];
  for (const party of named) {
    const seen = party.name ?? '';
    const [compare, keys] = [comparerWith(seen), keysToSeek(seen)];
    if (keys.length === 0) continue;
    // A common first name brings many candidates, so only their terms are read.
    const candidates = await db
      .selectFrom('blocks')
      .select(['id', 'term'])
      .where('id', 'in', db.selectFrom('blockNames').select('blockId').where('key', 'in', keys))
      .execute();
    const alike = candidates.filter(({ term }) => compare(wordsInTerm(term)) !== 'different');
    for (const ids of batchesOf(alike.map(({ id }) => id)))
      for (const entry of await db.selectFrom('blocks').selectAll().where('id', 'in', ids).execute()) {
        const likeness = compare(wordsInTerm(entry.term)) === 'same' ? 'same' : 'near';
        matches.push({ party, entry, seen, likeness });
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
    if (party.paid && verdicts.has(`${entry.id} ${party.paid}`)) return [];
    const verdict = verdicts.get(`${entry.id} ${personOf(view, party)}`);
    if (verdict === 'other_person') return [];
    return verdict ? { ...match, likeness: 'certain' } : match;
  });
}

const SUREST_FIRST: Match['likeness'][] = ['certain', 'same', 'near'];

export async function isListEmpty(view: View): Promise<boolean> {
  return !(await anyRowIn(view, 'blocks'));
}

/**
 * All that the block list holds against these people, the surest first. It reads by index only. Near names cost a
 * query for each person, so a whole statement's payers are screened without them.
 */
export async function screen(view: View, parties: Party[], { near = true } = {}): Promise<Match[]> {
  const named = parties.filter(({ name }) => name);
  const byName =
    named.length > 0 && (await anyRowIn(view, 'blockNames'))
      ? await (near ? likeNames : sameNames)(view, named)
      : [];
  const matches = [...(await exactMatches(view, parties)), ...byName];
  const rank = ({ likeness }: Match): number => SUREST_FIRST.indexOf(likeness);
  return (await afterDecisions(view, matches)).sort((a, b) => rank(a) - rank(b));
}
