import { isUtf8 } from 'node:buffer';
import { CsvError, parse, type Options } from 'csv-parse/sync';
import { MAX_LINES, unreadable, type Cell, type Grid } from './grid';

const DELIMITERS = [';', ',', '\t'];
const MAX_LINE_LENGTH = 10_000;
const MAX_LINES_ABOVE_HEADER = 100;
const LINE_END = /\r\n?|\n/;

function gridOf(text: string, options: Options): Grid {
  const rows: string[][] = parse(text, {
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ...options,
  });
  return rows.map((row) => row.map((cell): Cell => ({ text: cell })));
}

/** The separator is the one that makes a header appear. Undefined if none does. */
export function readCsv(
  bytes: Uint8Array,
  isHeader: (row: Cell[]) => boolean,
): { grid: Grid; delimiter: string } | undefined {
  // These are the two that Excel offers for CSV in Russian.
  const text = new TextDecoder(isUtf8(bytes) ? 'utf-8' : 'windows-1251').decode(bytes);
  const lines = text.split(LINE_END, MAX_LINES + 1);
  const long = lines.findIndex((line) => line.length > MAX_LINE_LENGTH);
  if (long >= 0) {
    throw unreadable({
      ru: `Строка ${long + 1} длиннее ${MAX_LINE_LENGTH} знаков`,
      en: `Row ${long + 1} is longer than ${MAX_LINE_LENGTH} characters`,
    });
  }
  const top = lines.slice(0, MAX_LINES_ABOVE_HEADER).join('\n');
  const delimiter = DELIMITERS.find((candidate) =>
    gridOf(top, { delimiter: candidate, skip_records_with_error: true }).some(isHeader),
  );
  try {
    return delimiter ? { grid: gridOf(text, { delimiter, to: MAX_LINES + 1 }), delimiter } : undefined;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = Number(error['records']) + 1;
    throw unreadable({
      ru: `Строка ${row}: кавычка открыта и не закрыта`,
      en: `Row ${row}: a quotation mark is opened and not closed`,
    });
  }
}
