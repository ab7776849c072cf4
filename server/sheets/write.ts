import type { SheetFormat } from '#shared/sheets/format';
import type { FileLabel } from '../tasks/tasks';
import type { Sheet, Write } from './sheet';
import { writeCsv } from './write-csv';
import { writeXlsx } from './xlsx/write';

const formats = {
  csv: { writer: writeCsv, type: 'text/csv; charset=utf-8' },
  xlsx: { writer: writeXlsx, type: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet' },
};

/** Writes a table as a file for Excel, a page at a time. */
export async function writeSheet<Row>(
  { write }: { write: Write },
  format: SheetFormat,
  sheet: Sheet<Row>,
): Promise<FileLabel> {
  const { writer, type } = formats[format];
  await writer(sheet, write);
  return { name: `${sheet.name}.${format}`, type };
}
