import type { FileReply } from '#shared/api/file';
import type { SheetFormat } from '#shared/sheets/format';
import type { Sheet } from './sheet';

const types: Record<SheetFormat, string> = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

/** A table as a file for Excel. Each format's library is loaded when it is first asked for. */
export async function writeSheet<Row>(format: SheetFormat, sheet: Sheet<Row>): Promise<FileReply> {
  const bytes =
    format === 'csv'
      ? (await import('./write-csv')).writeCsv(sheet)
      : await (await import('./write-xlsx')).writeXlsx(sheet);
  return { name: `${sheet.name}.${format}`, type: types[format], bytes };
}
