import { email } from '#shared/api/fields';
import { MAX_NOTE_LENGTH, type IdentifierKind } from '#shared/customers/identifiers';
import type { Localized } from '#shared/i18n/language';
import { normalDocument } from '#shared/identity/documents';
import { BASE_SCALE, toMinor } from '#shared/money/amount';
import type { ImportColumn } from '#shared/privacy/calls';
import { checkRequisite } from '#shared/requisites/check';
import { withoutSeparators } from '#shared/requisites/separators';
import type { Cell } from '../../sheets/grid';
import { readNumber, type Mark } from '../../sheets/numbers';

export interface Detail {
  kind: Exclude<IdentifierKind, 'name'>;
  value: string;
}

/** One row's customer. */
export interface Newcomer {
  row: number;
  /** May be empty. */
  name: string;
  /** Never empty. The document comes first. */
  details: Detail[];
  /** In hundredths of the base currency. Null leaves what they have. */
  turnover: bigint | null;
  note: string;
}

/** A row's filled cells. Several columns may have one meaning, as a first and a second phone do. */
export type Cells = Partial<Record<ImportColumn, Cell[]>>;

export class BadRow extends Error {
  constructor(readonly why: Localized) {
    super(why.en);
  }
}

const MAX_VALUE_LENGTH = 200;
const MAX_DETAILS = 20;
const MAX_TURNOVER = 10n ** 15n;
const QUOTED_LENGTH = 60;
/** A spreadsheet keeps fifteen digits of a number. */
const MAX_EXACT_DIGITS = 15;
const SCIENTIFIC = /^\d([.,]\d+)?e\+\d+$/i;

function bad(text: string, why: Localized): BadRow {
  const quoted = text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
  return new BadRow({ ru: `«${quoted}»: ${why.ru}`, en: `“${quoted}”: ${why.en}` });
}

function joined(cells: Cell[], maxLength = MAX_VALUE_LENGTH): string {
  const text = cells
    .map((cell) => cell.text)
    .join(' ')
    .replaceAll(/[\s\p{Cc}]+/gu, ' ');
  if (text.length <= maxLength) return text;
  throw bad(text, { ru: `длиннее ${maxLength} знаков`, en: `longer than ${maxLength} characters` });
}

/** Less the apostrophe that keeps a number text. */
function undamaged({ text, exact }: Cell): Cell {
  if (!SCIENTIFIC.test(text) && !(exact && text.length > MAX_EXACT_DIGITS))
    return { text: text.replace(/^'/, '') };
  throw bad(text, {
    ru: 'Excel принял это за число и потерял цифры. Задайте столбцу текстовый формат и введите заново',
    en: 'Excel took this for a number and lost digits. Give the column the Text format and enter it again',
  });
}

function documentIn({ series = [], document = [] }: Cells): Detail[] {
  if (document.length === 0) return [];
  const value = joined([...series, ...document].map(undamaged), 100);
  if (/\d/.test(normalDocument(value))) return [{ kind: 'document', value }];
  throw bad(value, { ru: 'в номере документа нет цифр', en: "the document's number has no digits" });
}

function checked(kind: 'email' | 'phone' | 'account', text: string): string {
  if (kind === 'email') {
    const address = email.safeParse(text);
    if (address.success) return address.data;
    throw bad(text, { ru: 'это не адрес эл. почты', en: 'this is not an e-mail address' });
  }
  const isCard = /^\d{16}$/.test(withoutSeparators(text));
  const verdict = checkRequisite(kind === 'phone' ? 'phone' : isCard ? 'card' : 'text', text);
  if (!verdict.ok) throw bad(text, verdict.message);
  if (kind === 'phone' || /^[^*•]{10,}$/.test(verdict.account)) return verdict.account;
  throw bad(text, { ru: 'нужен полный номер карты или кошелька', en: 'a whole card or wallet is needed' });
}

function contactsIn(cells: Cells): Detail[] {
  return (['email', 'phone', 'account'] as const).flatMap((kind) =>
    (cells[kind] ?? [])
      .flatMap((cell) => undamaged(cell).text.split(/[,;\n]/))
      .filter((text) => text.trim())
      .map((text) => ({ kind, value: checked(kind, text.trim()) })),
  );
}

/** `readNumber` drops a currency's sign, which here would turn dollars into roubles. */
const signs: [string, RegExp][] = [
  ['RUB', /₽|руб|\bru[br]\b/i],
  ['USD', /\$|долл|\busd\b/i],
  ['EUR', /€|евро|\beur\b/i],
  ['GBP', /£|\bgbp\b/i],
  ['KZT', /₸|тенге|\bkzt\b/i],
  ...['USDT', 'USDC', 'CHF', 'CNY', 'BTC', 'ETH', 'TRX'].map((asset): [string, RegExp] => [
    asset,
    new RegExp(`${asset}\\b`, 'i'),
  ]),
];

/** Why this title or sum cannot be a turnover in `base`, if it names other units. */
export function otherUnits(text: string, base: string): Localized | undefined {
  const isScaled = /тыс|млн|thousand|million/i.test(text);
  if (!isScaled && signs.every(([asset, sign]) => asset === base || !sign.test(text))) return undefined;
  return { ru: `оборот нужен в ${base}, без множителей`, en: `turnover must be in plain ${base}` };
}

function turnoverIn(cell: Cell, mark: Mark | undefined, base: string): bigint {
  const units = otherUnits(cell.text, base);
  if (units) throw bad(cell.text, units);
  // A formula's result has more decimals than money does.
  const sum = cell.exact ? { text: Number(cell.text).toFixed(BASE_SCALE) } : cell;
  const reading = readNumber(sum, BASE_SCALE, mark);
  if (!reading.ok) throw bad(cell.text, reading.message);
  const turnover = toMinor(reading.amount, BASE_SCALE);
  if (turnover < MAX_TURNOVER) return turnover;
  throw bad(cell.text, { ru: 'слишком большой оборот', en: 'the turnover is too large' });
}

/** Throws a `BadRow`. */
export function readRow(row: number, cells: Cells, mark: Mark | undefined, base: string): Newcomer {
  const { name = [], surname = [], givenName = [], patronymic = [], turnover: [sum] = [], note = [] } = cells;
  const parts = [...surname, ...givenName, ...patronymic];
  const isWhole = name.length > 0 && (surname.length === 0 || givenName.length > 0);
  const details = [...documentIn(cells), ...contactsIn(cells)];
  if (details.length === 0) {
    throw new BadRow({
      ru: 'Нет документа, почты, телефона или карты: по одному имени человека не отличить от тёзки',
      en: 'No document, e-mail, phone or card: a name alone does not tell a person from a namesake',
    });
  }
  if (details.length > MAX_DETAILS)
    throw new BadRow({ ru: `Больше ${MAX_DETAILS} контактов`, en: `More than ${MAX_DETAILS} contacts` });
  return {
    row,
    // Beside a surname and no given name, "Name" is the given name.
    name: joined(isWhole ? name.slice(0, 1) : [...surname, ...name, ...parts.slice(surname.length)]),
    details,
    turnover: sum ? turnoverIn(sum, mark, base) : null,
    note: joined(note, MAX_NOTE_LENGTH),
  };
}
