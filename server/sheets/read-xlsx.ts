import Big from 'big.js';
import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import readXlsxFile from 'read-excel-file/node';
import { Refusal } from '../refusal';
import { unreadable, type Cell, type Grid } from './grid';

const MAX_UNPACKED_MEGABYTES = 50;
/** The library fills in every empty cell up to the last row and column, on each sheet. */
const MAX_CELLS = 5_000_000;
const EXCEL_DIGITS = 15;
const BUILT_IN_PERCENT_FORMATS = ['9', '10'];

function unpack(bytes: Uint8Array): Unzipped {
  let size = 0;
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      size += originalSize;
      if (size <= MAX_UNPACKED_MEGABYTES * 1024 * 1024) return true;
      throw unreadable({
        ru: `В распакованном виде книга больше ${MAX_UNPACKED_MEGABYTES} МБ. Оставьте в ней только нужный лист.`,
        en: `Unpacked, the workbook is larger than ${MAX_UNPACKED_MEGABYTES} MB. Keep only the sheet that you need.`,
      });
    },
  });
}

/** Rows times columns, up to the last cell with something in it. */
function areaOf(xml: string): number {
  let [rows, columns] = [0, 1];
  for (const [tag, letters = '', row] of xml.matchAll(/\sr=["']([A-Z]{0,9})(\d+)["'][^<>]{0,500}>/g)) {
    rows = Math.max(rows, Number(row));
    const column = Array.from(letters).reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
    if (!tag.endsWith('/>')) columns = Math.max(columns, column);
  }
  return rows * columns;
}

/** The numbers of the cell styles that show a percentage. */
function percentStyles(styles: string): Set<string> {
  const formatOf = (tag: string): string | undefined => /numFmtId="(\d+)"/.exec(tag)?.[1];
  const custom = (styles.match(/<numFmt [^<>]*>/g) ?? []).filter((tag) => /[0#?] ?%|\\ %/.test(tag));
  const percents = new Set([...BUILT_IN_PERCENT_FORMATS, ...custom.map(formatOf)]);
  const cellStyles = styles.split(/<\/?cellXfs\b/)[1]?.match(/<xf\b[^<>]*>/g) ?? [];
  return new Set(cellStyles.flatMap((tag, index) => (percents.has(formatOf(tag)) ? String(index) : [])));
}

/** Excel stores a typed `1.5%` as 0.015, and the library does not pass formats on. So such values get their sign back here. */
function markPercents(xml: string, styles: Set<string>): string {
  return xml.replace(
    /(<c ([^<>]*)>(?:<f[^<>]*>(?:[^<]*<\/f>)?)?<v>[^<]*)</g,
    (cell, upToEnd: string, attributes: string) =>
      styles.has(/\bs="(\d+)"/.exec(attributes)?.[1] ?? '') && !/\bt="(?!n")/.test(attributes)
        ? `${upToEnd}%<`
        : cell,
  );
}

/** The library would take `#DIV/0!` for an empty cell. */
function errorsAsText(xml: string): string {
  return xml.replaceAll(' t="e"', ' t="str"');
}

/** A stored number carries binary noise past the digits that Excel shows. */
function numberCell(stored: string): Cell {
  const percent = stored.endsWith('%');
  const number = new Big(Number(stored.replace('%', ''))).times(percent ? 100 : 1).prec(EXCEL_DIGITS);
  return { text: number.toFixed() + (percent ? '%' : ''), exact: true };
}

function cellOf(value: unknown): Cell {
  if (value instanceof Date) return { text: value.toISOString().slice(0, 10) };
  if (typeof value === 'string' || typeof value === 'boolean') return { text: String(value) };
  return (value as Cell | null) ?? { text: '' };
}

async function gridsOf(bytes: Uint8Array): Promise<Grid[]> {
  const files = unpack(bytes);
  const styles = percentStyles(strFromU8(files['xl/styles.xml'] ?? new Uint8Array()));
  let cells = 0;
  for (const [name, content] of Object.entries(files)) {
    const xml = strFromU8(content);
    if (!xml.includes('sheetData')) continue;
    cells += areaOf(xml);
    files[name] = strToU8(markPercents(errorsAsText(xml), styles));
  }
  if (cells > MAX_CELLS) {
    throw unreadable({
      ru: 'В книге есть ячейки далеко за пределами таблицы. Скопируйте таблицу в новую книгу.',
      en: 'The workbook has cells far outside the table. Copy the table into a new workbook.',
    });
  }
  // Packed again, the library gets exactly what was measured.
  const sheets = await readXlsxFile(Buffer.from(zipSync(files, { level: 0 })), { parseNumber: numberCell });
  return sheets.map(({ data }) => data.map((row) => row.map(cellOf)));
}

/** Every sheet of a workbook. */
export function readXlsx(bytes: Uint8Array): Promise<Grid[]> {
  return gridsOf(bytes).catch((error: unknown) => {
    if (error instanceof Refusal) throw error;
    throw unreadable({
      ru: 'Файл повреждён или это не книга XLSX. Сохраните его в Excel как XLSX или CSV.',
      en: 'The file is damaged or is not an XLSX workbook. Save it from Excel as XLSX or CSV.',
    });
  });
}
