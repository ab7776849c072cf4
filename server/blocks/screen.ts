import type { BlockMatch } from '#shared/blocks/schemas';
import { normalDocument } from '#shared/identity/documents';
import { normalName } from '#shared/identity/name-words';
import { compareNames, keysToSeek } from '#shared/identity/names';
import type { Time } from '../clock';
import { batchesOf } from '../db/batches';
import type { View } from '../office/transact';
import type { BlockRow } from './tables';
import { addressTerm, termOf } from './terms';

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

/** Reads the entries under each sought key, and gives them back to those who sought them. */
async function lookUp<S extends { key: string }>(
  sought: S[],
  read: (keys: string[]) => Promise<(BlockRow & { under: string })[]>,
): Promise<[S, BlockRow][]> {
  const seekers = groupedBy(sought, ({ key }) => key);
  const found: [S, BlockRow][] = [];
  for (const keys of batchesOf([...seekers.keys()]))
    for (const entry of await read(keys))
      for (const seeker of seekers.get(entry.under) ?? []) found.push([seeker, entry]);
  return found;
}

async function exactMatches(view: View, parties: Party[]): Promise<Match[]> {
  const sought = parties.flatMap((party) => {
    const { addresses = [], document } = party;
    const values = addresses.flatMap((value) => (value ? [{ kind: 'text', value } as const] : []));
    const all = document ? [...values, { kind: 'document', value: document } as const] : values;
    return all.map((listable) => ({ party, seen: listable.value, key: termOf(view, listable) }));
  });
  const found = await lookUp(sought, (terms) =>
    view.db.selectFrom('blocks').selectAll().select('term as under').where('term', 'in', terms).execute(),
  );
  return found.map(([{ party, seen }, entry]) => ({ party, entry, seen, likeness: 'certain' }));
}

async function nameMatches({ db }: View, parties: Party[]): Promise<Match[]> {
  const named = parties.filter(({ name }) => name);
  if (
    named.length === 0 ||
    !(await db.selectFrom('blockNames').select('blockId').limit(1).executeTakeFirst())
  )
    return [];
  const sought = named.flatMap((party, index) =>
    keysToSeek(party.name ?? '').map((key) => ({ party, index, key })),
  );
  const found = await lookUp(sought, (keys) =>
    db
      .selectFrom('blockNames')
      .innerJoin('blocks', 'blocks.id', 'blockNames.blockId')
      .selectAll('blocks')
      .select('blockNames.key as under')
      .where('blockNames.key', 'in', keys)
      .execute(),
  );
  const candidates = new Map(
    found.map(([{ party, index }, entry]) => [`${index} ${entry.id}`, { party, entry }]),
  );
  return [...candidates.values()].flatMap(({ party, entry }) => {
    const seen = party.name ?? '';
    const likeness = compareNames(seen, entry.value);
    return likeness === 'different' ? [] : [{ party, entry, seen, likeness }];
  });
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
