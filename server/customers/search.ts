import type { ExpressionBuilder, SqlBool, Expression } from 'kysely';
import { MIN_DOCUMENT_PART } from '#shared/customers/identifiers';
import { normalDocument } from '#shared/identity/documents';
import { nameWords } from '#shared/identity/name-words';
import { idIn } from '#shared/ledger/subjects';
import { LAST_LETTER } from '../db/last-letter';
import type { Tables } from '../db/tables';
import type { View } from '../office/transact';
import { term } from './keys';
import { customersAmong, lastSeen, recordsOfAll, type Customer } from './records';
import { recordsWith } from './sharing';

// Every query here reads a bounded stretch of one index, so a search takes no longer in a larger office.

/** Of each kind of match. A search that finds more needs more letters. */
const MAX_MATCHES = 200;
/** How many records with one word of a search are tried for the others. */
const MAX_TRIED = 20_000;
/** `12`, `№ 12`, `#12` or the payment reference `OB-12`. */
const NUMBER = /^(№|#|ob-)?\s*(\d{1,9})$/i;

/** The terms from the first to the second. */
type Range = [string, string];
/** What one word of a search can match. */
type Clue = Range[];

const exactly = (one: string): Range => [one, one];
const beginning = (start: string): Range => [start, start + LAST_LETTER];

function within(eb: ExpressionBuilder<Tables, 'customerTerms'>, clue: Clue): Expression<SqlBool> {
  return eb.or(clue.map(([first, last]) => eb.between('term', first, last)));
}

/** The records that fit every clue. The first should be the rarest. */
async function recordsFitting({ db }: View, [lead = [], ...others]: Clue[]): Promise<number[]> {
  const found = [];
  for (const range of lead) {
    const tried = db
      .selectFrom('customerTerms')
      .select('customerId')
      .where((eb) => within(eb, [range]))
      .orderBy('term')
      .limit(others.length > 0 ? MAX_TRIED : MAX_MATCHES);
    let fitting = db.selectFrom(tried.as('tried')).select('tried.customerId');
    for (const clue of others) {
      fitting = fitting.where((outer) =>
        outer.exists(
          outer
            .selectFrom('customerTerms')
            .select('term')
            .whereRef('customerTerms.customerId', '=', 'tried.customerId')
            .where((eb) => within(eb as ExpressionBuilder<Tables, 'customerTerms'>, clue)),
        ),
      );
    }
    found.push(...(await fitting.limit(MAX_MATCHES).execute()));
  }
  return found.map(({ customerId }) => customerId);
}

/** «Али» begins «Алиев» too, whose «ие» is kept as one sound. */
function clueOfWord(word: string): Clue {
  const starts = new Set([word, word.replace(/(?<=.)i$/, 'e')]);
  return [...starts].flatMap((start) => [beginning(term.name(start)), beginning(term.note(start))]);
}

function clueOfSigns({ key }: View, signs: string): Clue {
  return [exactly(term.document(key, normalDocument(signs))), exactly(term.ending(key, signs))];
}

/** Words are those of a name or a note. What has digits in it is one part of a document, card, wallet or phone. */
async function byParts(view: View, search: string): Promise<number[]> {
  const tokens = search.split(/[\s,*•]+/);
  const signs = tokens.filter((token) => /\d/.test(token)).join('');
  const words = nameWords(tokens.filter((token) => !/\d/.test(token)).join(' '));
  const fitting = (some: string[]): Promise<number[]> =>
    recordsFitting(view, [
      ...(signs ? [clueOfSigns(view, signs)] : []),
      ...some.toSorted((a, b) => b.length - a.length).map(clueOfWord),
    ]);
  const found = await fitting(words);
  const last = words.at(-1) ?? '';
  // The typing may have stopped within a sound of two letters, such as kh.
  return found.length === 0 && last.length > 2 && /[kszctdpgoi]$/.test(last)
    ? fitting(words.with(-1, last.slice(0, -1)))
    : found;
}

async function byAddress({ db }: View, search: string): Promise<number[]> {
  const start = search.toLowerCase();
  const rows = await db
    .selectFrom('identifiers')
    .select('customerId')
    .where('kind', '=', 'email')
    .where((eb) => eb.between('key', start, start + LAST_LETTER))
    .orderBy('key')
    .limit(MAX_MATCHES)
    .execute();
  return rows.map(({ customerId }) => customerId);
}

async function byWhole(view: View, search: string): Promise<number[]> {
  const claim = await view.db
    .selectFrom('claims')
    .select('customerId')
    .where('uuid', '=', search.toLowerCase())
    .execute();
  return [
    ...claim.flatMap(({ customerId }) => customerId ?? []),
    ...(await recordsWith(view, 'document', search)),
    ...(await recordsWith(view, 'account', search)),
    ...(await recordsWith(view, 'phone', search)),
    ...(search.length < MIN_DOCUMENT_PART ? [] : await recordsFitting(view, [clueOfSigns(view, search)])),
  ];
}

/** Of the claim, and of each till's receipt. */
async function byNumber({ db }: View, number: number): Promise<number[]> {
  const receipts = await db
    .selectFrom('tillDocuments')
    .innerJoin('transactions', 'transactions.id', 'transactionId')
    .select('subject')
    .where('tillId', 'in', db.selectFrom('tills').select('id'))
    .where('series', '=', 'receipt')
    .where('number', '=', number)
    .execute();
  const deals = db
    .selectFrom('deals')
    .select('customerId')
    .where('id', 'in', [0, ...receipts.flatMap(({ subject }) => idIn(subject, 'deal') ?? [])]);
  const rows = await db
    .selectFrom('claims')
    .select('customerId')
    .where('number', '=', number)
    .unionAll(deals)
    .execute();
  return rows.flatMap(({ customerId }) => customerId ?? []);
}

async function recordsMatching(view: View, search: string): Promise<number[]> {
  if (search.includes('@')) return byAddress(view, search);
  const found = [
    ...(await byWhole(view, search)),
    ...(await byParts(view, search)),
    ...(await byAddress(view, search)),
  ];
  const [, mark, number] = NUMBER.exec(search) ?? [];
  // Bare digits are more often a document's.
  return number && (mark || found.length === 0)
    ? [...found, ...(await byNumber(view, Number(number)))]
    : found;
}

/** The last seen first. */
export async function searchCustomers(view: View, search: string): Promise<Customer[]> {
  const records = await recordsOfAll(view, [...new Set(await recordsMatching(view, search))]);
  return customersAmong(records).sort((a, b) => lastSeen(b).localeCompare(lastSeen(a)) || b.id - a.id);
}
