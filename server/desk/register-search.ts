import {
  expressionBuilder,
  sql,
  type Expression,
  type RawBuilder,
  type SelectQueryBuilder,
  type SqlBool,
} from 'kysely';
import type { Post } from '#shared/accounts/permissions';
import { decimalsOf, MAX_AMOUNT, toMinor } from '#shared/money/amount';
import { figuresIn, sumsMeantBy } from '#shared/money/figures';
import type { Tables } from '../db/tables';
import type { CurrencyRow } from '../office/office';
import type { View } from '../office/transact';
import type { Sealed } from '../sealing/office-key';
import { documentFor } from './customer-id';

type Condition = Expression<SqlBool>;
type Text = RawBuilder<string | null>;
type Documents = SelectQueryBuilder<Tables, 'tillDocuments', { id: number }>;

/** What a search knows beforehand. */
interface Known {
  currencies: CurrencyRow[];
  /** The customer's ID on each document that has one, as far as the reader may see it. IDs are sealed, so SQL cannot look into them. */
  ids: { id: number; digits: string; words: string }[];
}

const MAX_PARTS_OF_A_KIND = 6;
/** Each letter nests the SQL one deeper, and a word's beginning is enough to find it. */
const MAX_LETTERS = 12;
/** Fewer digits than a receipt shows of an ID would fit nearly any. */
const MIN_ID_DIGITS = 4;
const ONLY_A_NUMBER = /^(?:№|#)\s*(\d{1,9})$/;

const eb = expressionBuilder<Tables>();
const customerName: Text = sql`coalesce(deals."customerName", "tillDocuments"."customerName")`;
const sealedDocument = sql<Sealed>`coalesce(deals."customerDocument", "tillDocuments"."customerDocument")`;
const paperReference: Text = sql`deals."paperReference"`;
const names: Text[] = [customerName, sql`transactions.note`, sql`users."staffName"`];

function wordsIn(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replaceAll('ё', 'е')
      .match(/\p{L}+/gu) ?? []
  );
}

/** In any case, with ё as е. SQLite's `lower` knows only Latin, so the word's other letters are lowered one by one. */
function hasWord(text: Text, word: string): Condition {
  const start = word.match(/./gu)?.slice(0, MAX_LETTERS) ?? [];
  const swaps = [...new Set(start)]
    .filter((letter) => letter > 'z')
    .flatMap((letter) =>
      (letter === 'е' ? ['Е', 'Ё', 'ё'] : [letter.toUpperCase()]).map((as) => [as, letter]),
    );
  const lowered = swaps.reduce<Text>((inner, [as, letter]) => sql`replace(${inner}, ${as}, ${letter})`, text);
  return sql`(${text} is not null and lower(${lowered}) like ${`%${start.join('')}%`})`;
}

/** However the digits are grouped. */
function hasDigits(text: Text, digits: string): Condition {
  return sql`replace(replace(${text}, ' ', ''), '-', '') like ${`%${digits}%`}`;
}

function hasInId({ ids }: Known, part: 'digits' | 'words', sought: string): Condition {
  const found = ids.filter((each) => each[part].includes(sought)).map(({ id }) => id);
  // Written out, since there can be more of them than a statement takes parameters.
  return found.length > 0 ? sql`"tillDocuments".id in (${sql.raw(found.join())})` : eb.or([]);
}

function movesCash(alternatives: Condition[]): Condition {
  if (alternatives.length === 0) return eb.or([]);
  // The shift is compared through a sum, or SQLite may read the whole shift's entries for each document.
  return sql`exists (select 1 from entries where entries."transactionId" = transactions.id
    and entries."shiftId" + 0 = "tillDocuments"."shiftId" and ${eb.or(alternatives)})`;
}

/** The same for the net sums of the joint receipt that the document is on. */
function netsCash(alternatives: Condition[]): Condition {
  if (alternatives.length === 0) return eb.or([]);
  return sql`("tillDocuments"."firstId" is not null and exists (select 1 from (
    select currency, sum(amount) as amount from "tillDocuments" as part
    join entries on entries."transactionId" = part."transactionId" and entries."shiftId" + 0 = part."shiftId"
    where part."firstId" = "tillDocuments"."firstId" group by currency) as net where ${eb.or(alternatives)}))`;
}

function isNumbered(number: number): Condition {
  return sql`("tillDocuments".number = ${number} or transactions.subject = ${`claim:${number}`}
    or receipts."claimNumber" = ${number})`;
}

function fitsFigure(figure: string, known: Known): Condition {
  const sums = sumsMeantBy(figure).flatMap((sum) =>
    known.currencies
      .filter(({ scale }) => decimalsOf(sum) <= scale && toMinor(sum, scale) <= MAX_AMOUNT)
      .map(
        ({ code, scale }): Condition => sql`(abs(amount) = ${toMinor(sum, scale)} and currency = ${code})`,
      ),
  );
  const digits = figure.replaceAll(' ', '');
  return eb.or([
    ...(/^\d{1,9}$/.test(figure) ? [isNumbered(Number(figure))] : []),
    ...(digits.length >= MIN_ID_DIGITS ? [hasInId(known, 'digits', digits)] : []),
    hasDigits(paperReference, digits),
    movesCash(sums),
    netsCash(sums),
  ]);
}

function fitsWord(word: string, known: Known): Condition {
  const isNamed = ({ asset, name, nameEn }: CurrencyRow): boolean =>
    asset.toLowerCase() === word ||
    (word.length > 2 && wordsIn(`${name} ${nameEn}`).some((each) => each.startsWith(word)));
  return eb.or([
    ...[...names, paperReference].map((text) => hasWord(text, word)),
    hasInId(known, 'words', word),
    movesCash(known.currencies.filter(isNamed).map(({ code }): Condition => sql`currency = ${code}`)),
  ]);
}

function fitsAll(typed: string, known: Known): Condition {
  const search = typed.normalize().replace(/\s+/g, ' ');
  const [, number] = ONLY_A_NUMBER.exec(search) ?? [];
  if (number) return isNumbered(Number(number));
  const parts = [
    ...figuresIn(search)
      .slice(0, MAX_PARTS_OF_A_KIND)
      .map((figure) => fitsFigure(figure, known)),
    ...wordsIn(search)
      .slice(0, MAX_PARTS_OF_A_KIND)
      .map((word) => fitsWord(word, known)),
  ];
  const digits = search.replace(/[ -]/g, '');
  const mayBeId = /^\d+$/.test(digits) && digits.length >= MIN_ID_DIGITS;
  return eb.or([
    ...(parts.length > 0 ? [eb.and(parts)] : []),
    ...(mayBeId ? [hasInId(known, 'digits', digits)] : []),
  ]);
}

/** The 12 of a transaction about `deal:12`. */
function subjectId(kind: 'deal' | 'receipt'): RawBuilder<number | null> {
  const start = sql.lit(kind.length + 2);
  return sql`case when subject like ${sql.lit(`${kind}:%`)} then cast(substr(subject, ${start}) as integer) end`;
}

async function idsOn({ key }: View, documents: Documents, reader: Post): Promise<Known['ids']> {
  const rows = await documents
    .clearSelect()
    .innerJoin('transactions', 'transactions.id', 'tillDocuments.transactionId')
    .leftJoin('deals', (join) => join.on('deals.id', '=', subjectId('deal')))
    .select(['tillDocuments.id', sealedDocument.as('sealed')])
    .where(sealedDocument, 'is not', null)
    .execute();
  return rows.map(({ id, sealed }) => {
    const text = documentFor(reader, key.unseal(sealed));
    return { id, digits: text.replace(/[ -]/g, ''), words: wordsIn(text).join(' ') };
  });
}

/**
 * Whether one of `documents` fits every part of a search. A figure is a number, a sum or a part of an ID, and a word
 * is a currency or a part of a name. No index serves this, so it is for a task.
 */
export async function fitsSearch(
  view: View,
  documents: Documents,
  search: string,
  reader: Post,
): Promise<Condition> {
  const currencies = [...view.office.currencies.values()].filter(({ kind }) => kind === 'cash');
  const known = { currencies, ids: await idsOn(view, documents, reader) };
  return sql`exists (select 1 from transactions
    left join deals on deals.id = ${subjectId('deal')}
    left join receipts on receipts.id = ${subjectId('receipt')}
    left join users on users.id = transactions."actorId"
    where transactions.id = "tillDocuments"."transactionId" and ${fitsAll(search, known)})`;
}
