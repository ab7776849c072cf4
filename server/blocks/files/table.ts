import type { Cell, Row } from '../../sheets/grid';
import { canonical, recognised, type Reading } from '../canonical';
import { UNKNOWN, type Found } from './found';

/** What a column holds, by its title. The first that fits is taken. */
const TITLES = {
  reason: /^(причина|основание|комментарий|примечани[ея]|reason|comments?|notes?|remarks?|label)$/,
  kind: /^(тип|вид|что это|type|kind)$/,
  name: /^(фио|ф и о|фамилия( имя( отчество)?)?|имя|отчество|клиент|(full |first |last |middle |given |sur)?name|patronymic)$/,
  series: /^(серия( паспорта| документа)?|series)$/,
  document: /^((серия и )?номер (паспорта|документа)|паспорт|документ|(passport|document)( number| no)?)$/,
  number: /^(номер|number)$/,
  address:
    /^((номер |адрес )?(карт[аы]|сч[её]та?|телефона?|кошел[её]к|кошелька|кошельки)|адреса?|реквизиты|значение|(эл |электронная )?почта|e ?mail( address)?|iban|value|address(es)?|(card|account|phone|wallet)s?( number| address)?)$/,
} as const;
type Role = keyof typeof TITLES;

function roleOf({ text }: Cell): Role | undefined {
  const title = (text.toLowerCase().match(/\p{L}+/gu) ?? []).join(' ');
  return (Object.keys(TITLES) as Role[]).find((role) => TITLES[role].test(title));
}

function isAddress(text: string): boolean {
  const reading = recognised(text);
  return reading !== undefined && 'kind' in reading;
}

/** A line that begins as programmers' comments do. A row's number, such as #1, is none. */
const isRemark = ([first]: Cell[]): boolean => /^(?:#(?!\d)|\/\/)/.test(first?.text ?? '');

export function isTitleRow(cells: Cell[]): boolean {
  const namesSomething = (cell: Cell): boolean =>
    ['name', 'document', 'address'].includes(roleOf(cell) ?? '');
  return cells.some(namesSomething) && !cells.some(({ text }) => recognised(text) ?? /^\d/.test(text));
}

const ROUNDED: Reading = {
  why: {
    ru: 'Таблица округлила этот номер. Задайте столбцу текстовый формат и введите его заново.',
    en: 'The spreadsheet has rounded this number. Format the column as text, and type it again.',
  },
};
const EXPONENT = /\d[.,]\d+e\+?\d+$/i;

/** A spreadsheet keeps 15 digits of a number, and one in ten such cards would still pass as somebody else's. */
function readAddress({ text, exact }: Cell): Reading | undefined {
  return (exact && /^\d{15,}0$/.test(text)) || EXPONENT.test(text) ? ROUNDED : recognised(text);
}

/** Some programs write a whole number as 4510123456.0. */
function readDocument(text: string): Reading {
  return EXPONENT.test(text) ? ROUNDED : canonical('document', text.replaceAll(/(?<=\d)\.0(?= |$)/g, ''));
}

/** A row may hold a person's name, document and several accounts, or one value whose kind another column tells. */
export async function* readTitled(header: Row, rows: AsyncIterable<Row>): AsyncGenerator<Found> {
  const roles = header.cells.map(roleOf);
  const hasSeries = roles.includes('series');
  for await (const { number: row, cells } of rows) {
    if (isRemark(cells) || cells.every(({ text }, index) => text === header.cells[index]?.text)) continue;
    const under = (...wanted: Role[]): Cell[] =>
      cells.filter(({ text }, index) => text && wanted.some((role) => role === roles[index]));
    const joined = (...wanted: Role[]): string =>
      under(...wanted)
        .map(({ text }) => text)
        .join(' ');
    const reason = joined('reason');

    const documents = hasSeries
      ? [joined('series', 'number', 'document')]
      : under('document').map(({ text }) => text);
    for (const text of [joined('name')].filter(Boolean))
      yield { row, text, reading: canonical('name', text), reason };
    for (const text of documents.filter(Boolean)) yield { row, text, reading: readDocument(text), reason };
    const [kind] = under('kind').map(roleOf);
    for (const cell of under('address')) {
      const { text } = cell;
      const reading =
        kind === 'document'
          ? readDocument(text)
          : kind === 'name'
            ? canonical(kind, text)
            : readAddress(cell);
      yield { row, text, reading: reading ?? UNKNOWN, reason };
    }
  }
}

/** A line of a plain list may have a remark beside its address, after any separator. */
function piecesOf(cell: Cell): Cell[] {
  if (cell.exact || isAddress(cell.text)) return [cell];
  return cell.text
    .split(/[,;\t]|\s+(?:#|\/\/)/)
    .map((part) => part.trim())
    .flatMap((part) => (isAddress(part) || !part.split(/\s+/).some(isAddress) ? part : part.split(/\s+/)))
    .map((text) => ({ text }));
}

export function startsWithAddress(cells: Cell[]): boolean {
  return isAddress(cells.flatMap(piecesOf)[0]?.text ?? '');
}

export function isPlainRow(cells: Cell[]): boolean {
  return !isRemark(cells) && cells.flatMap(piecesOf).some((piece) => readAddress(piece));
}

/** With no titles, only what can be told by its looks is taken: no names and no documents. */
export async function* readPlain(rows: AsyncIterable<Row>): AsyncGenerator<Found> {
  for await (const { number: row, cells } of rows) {
    if (isRemark(cells)) continue;
    const pieces = cells
      .flatMap(piecesOf)
      .map((piece) => ({ text: piece.text, reading: readAddress(piece) }));
    const words = pieces.filter(({ text, reading }) => !reading && /\p{L}/u.test(text));
    const reason = words.map(({ text }) => text).join(' ');
    if (!pieces.some(({ reading }) => reading))
      yield {
        row,
        text: cells
          .map(({ text }) => text)
          .join(' ')
          .trim(),
        reading: UNKNOWN,
        reason,
      };
    for (const { text, reading } of pieces) if (reading) yield { row, text, reading, reason };
  }
}
