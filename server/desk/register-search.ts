import { expressionBuilder, sql, type Expression, type RawBuilder, type SqlBool } from 'kysely';
import { decimalsOf, MAX_AMOUNT, toMinor } from '#shared/money/amount';
import { figuresIn, sumsMeantBy } from '#shared/money/figures';
import type { Tables } from '../db/tables';
import type { CurrencyRow } from '../office/office';
import type { View } from '../office/transact';

type Condition = Expression<SqlBool>;
type Text = RawBuilder<string | null>;

const MAX_PARTS_OF_A_KIND = 6;
/** Each letter nests the SQL one deeper, and a word's beginning is enough to find it. */
const MAX_LETTERS = 12;
/** Fewer digits than a receipt shows of an ID would fit nearly any. */
const MIN_ID_DIGITS = 4;
const ONLY_A_NUMBER = /^(?:№|#)\s*(\d{1,9})$/;

const eb = expressionBuilder<Tables>();
const customerName: Text = sql`coalesce(deals."customerName", "tillDocuments"."customerName")`;
const customerId: Text = sql`coalesce(deals."customerDocument", "tillDocuments"."customerDocument")`;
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

function fitsFigure(figure: string, currencies: CurrencyRow[]): Condition {
  const sums = sumsMeantBy(figure).flatMap((sum) =>
    currencies
      .filter(({ scale }) => decimalsOf(sum) <= scale && toMinor(sum, scale) <= MAX_AMOUNT)
      .map(
        ({ code, scale }): Condition => sql`(abs(amount) = ${toMinor(sum, scale)} and currency = ${code})`,
      ),
  );
  const digits = figure.replaceAll(' ', '');
  return eb.or([
    ...(/^\d{1,9}$/.test(figure) ? [isNumbered(Number(figure))] : []),
    ...(digits.length >= MIN_ID_DIGITS ? [hasDigits(customerId, digits)] : []),
    hasDigits(paperReference, digits),
    movesCash(sums),
    netsCash(sums),
  ]);
}

function fitsWord(word: string, currencies: CurrencyRow[]): Condition {
  const isNamed = ({ asset, name, nameEn }: CurrencyRow): boolean =>
    asset.toLowerCase() === word ||
    (word.length > 2 && wordsIn(`${name} ${nameEn}`).some((each) => each.startsWith(word)));
  return eb.or([
    ...[...names, customerId, paperReference].map((text) => hasWord(text, word)),
    movesCash(currencies.filter(isNamed).map(({ code }): Condition => sql`currency = ${code}`)),
  ]);
}

function fitsAll(typed: string, currencies: CurrencyRow[]): Condition {
  const search = typed.normalize().replace(/\s+/g, ' ');
  const [, number] = ONLY_A_NUMBER.exec(search) ?? [];
  if (number) return isNumbered(Number(number));
  const parts = [
    ...figuresIn(search)
      .slice(0, MAX_PARTS_OF_A_KIND)
      .map((figure) => fitsFigure(figure, currencies)),
    ...wordsIn(search)
      .slice(0, MAX_PARTS_OF_A_KIND)
      .map((word) => fitsWord(word, currencies)),
  ];
  const digits = search.replace(/[ -]/g, '');
  const mayBeId = /^\d+$/.test(digits) && digits.length >= MIN_ID_DIGITS;
  return eb.or([
    ...(parts.length > 0 ? [eb.and(parts)] : []),
    ...(mayBeId ? [hasDigits(customerId, digits)] : []),
  ]);
}

/** The 12 of a transaction about `deal:12`. */
function subjectId(kind: 'deal' | 'receipt'): RawBuilder<number | null> {
  const start = sql.lit(kind.length + 2);
  return sql`case when subject like ${sql.lit(`${kind}:%`)} then cast(substr(subject, ${start}) as integer) end`;
}

/**
 * Whether a row of `tillDocuments` fits every part of a search. A figure is a number, a sum or a part of an ID, and a word
 * is a currency or a part of a name. No index serves this, so it is for a task.
 */
export function fitsSearch({ office }: View, search: string): Condition {
  const cash = [...office.currencies.values()].filter(({ kind }) => kind === 'cash');
  return sql`exists (select 1 from transactions
    left join deals on deals.id = ${subjectId('deal')}
    left join receipts on receipts.id = ${subjectId('receipt')}
    left join users on users.id = transactions."actorId"
    where transactions.id = "tillDocuments"."transactionId" and ${fitsAll(search, cash)})`;
}
