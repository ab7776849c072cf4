import Big from 'big.js';
import { Zip, ZipDeflate } from 'fflate';
import type { Language } from '#shared/i18n/language';
import { pagesOfCells, type CellWriters, type Sheet, type Write } from '../sheet';
import { daysOf, EXCEL_DIGITS } from './numbers';
import { partsAround, SHEET_END, SHEET_PATH, sheetStart, STYLES } from './parts';

const WIDTH = { least: 12, most: 50 };
const DAY_FORMATS = { ru: 'dd.mm.yyyy', en: 'yyyy-mm-dd' };
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
/** Markup, what XML cannot hold, and a `_` that would be read as the start of the format's escape for that. */
const TO_ESCAPE = /[&<>\uFFFE\uFFFF]|(?![\t\n])\p{Cc}|_(?=x[\dA-Fa-f]{4}_)/gu;

interface Cell {
  /** All that follows the cell's reference. */
  xml: string;
  length: number;
}

function textCell(text: string, style = STYLES.plain): Cell {
  const escaped = text.replace(
    TO_ESCAPE,
    (sign) => ENTITIES[sign] ?? `_x${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
  return {
    xml: ` s="${style}" t="inlineStr"><is><t xml:space="preserve">${escaped}</t></is></c>`,
    length: text.length,
  };
}

/** Adds each number format to `formats` when a cell first needs it. */
function writersOf(formats: string[], language: Language): CellWriters<Cell> {
  function numeric(value: number, format: string, length: number): Cell {
    if (!formats.includes(format)) formats.push(format);
    return { xml: ` s="${STYLES.firstFormat + formats.indexOf(format)}"><v>${value}</v></c>`, length };
  }
  return {
    text: textCell,
    number(value) {
      // A number that Excel would round is kept as text instead.
      if (new Big(value).c.length > EXCEL_DIGITS) return textCell(value, STYLES.right);
      const decimals = value.split('.')[1]?.length ?? 0;
      return numeric(Number(value), decimals ? `0.${'0'.repeat(decimals)}` : '0', value.length);
    },
    time: (value) =>
      numeric(
        daysOf(new Date(`${value.replace(' ', 'T')}Z`)),
        `${DAY_FORMATS[language]} hh:mm:ss`,
        value.length,
      ),
    day: (value) => numeric(daysOf(new Date(value)), DAY_FORMATS[language], value.length),
  };
}

function lettersOf(column: number): string {
  return (
    (column < 26 ? '' : lettersOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26))
  );
}

function rowXml(cells: (Cell | null)[], number: number): string {
  const filled = cells.map((cell, column) => (cell ? `<c r="${lettersOf(column)}${number}"${cell.xml}` : ''));
  return `<row r="${number}">${filled.join('')}</row>`;
}

/** The columns are as wide as the first page needs. */
async function* sheetXml<Row>(sheet: Sheet<Row>, formats: string[]): AsyncGenerator<string> {
  const header = sheet.columns.map(({ title }) => textCell(title[sheet.language], STYLES.bold));
  const pages = pagesOfCells(sheet, writersOf(formats, sheet.language));
  const first = await pages.next();
  const top = [header, ...(first.done ? [] : first.value)];
  const widthOf = (column: number): number => Math.max(...top.map((row) => row[column]?.length ?? 0)) + 2;
  yield sheetStart(header.map((_, column) => Math.min(WIDTH.most, Math.max(WIDTH.least, widthOf(column)))));

  let number = 0;
  yield top.map((row) => rowXml(row, ++number)).join('');
  for await (const page of pages) yield page.map((row) => rowXml(row, ++number)).join('');
  yield SHEET_END;
}

export async function writeXlsx<Row>(sheet: Sheet<Row>, write: Write): Promise<void> {
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    write(bytes);
  });
  async function add(path: string, pieces: AsyncIterable<string> | string[]): Promise<void> {
    const part = new ZipDeflate(path, { level: 3 });
    zip.add(part);
    for await (const piece of pieces) part.push(Buffer.from(piece));
    part.push(new Uint8Array(), true);
  }

  // The sheet comes first, since its cells decide which formats there are.
  const formats: string[] = [];
  await add(SHEET_PATH, sheetXml(sheet, formats));
  for (const [path, xml] of Object.entries(partsAround(formats))) await add(path, [xml]);
  zip.end();
}
