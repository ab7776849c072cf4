import Big from 'big.js';
import writeXlsxFile, { type CellObject } from 'write-excel-file/node';
import type { Decimal } from '#shared/money/amount';
import { cellsOf, type Sheet } from './sheet';

const EXCEL_DIGITS = 15;
const WIDTH = { least: 12, most: 50, ofTime: 20 };
const ROWS_MEASURED = 200;

function textCell(value: string): CellObject {
  return { type: String, value };
}

/** A number that Excel would round is kept as text instead. */
function numberCell(value: Decimal): CellObject {
  if (new Big(value).c.length > EXCEL_DIGITS) return { ...textCell(value), align: 'right' };
  const decimals = value.split('.')[1]?.length ?? 0;
  return { type: Number, value: Number(value), format: decimals ? `0.${'0'.repeat(decimals)}` : '0' };
}

function widthOf(cell: CellObject | null | undefined): number {
  return cell?.value instanceof Date ? WIDTH.ofTime : String(cell?.value ?? '').length + 2;
}

export function writeXlsx<Row>(sheet: Sheet<Row>): Promise<Uint8Array> {
  const format = sheet.language === 'ru' ? 'dd.mm.yyyy hh:mm:ss' : 'yyyy-mm-dd hh:mm:ss';
  const rows = [
    sheet.columns.map(({ title }): CellObject => ({
      ...textCell(title[sheet.language]),
      fontWeight: 'bold',
    })),
    ...cellsOf(sheet, {
      text: textCell,
      number: numberCell,
      time: (value) => ({ type: Date, value: new Date(`${value.replace(' ', 'T')}Z`), format }),
    }),
  ];
  const measured = rows.slice(0, ROWS_MEASURED);
  const columns = sheet.columns.map((_, index) => ({
    width: Math.min(WIDTH.most, Math.max(WIDTH.least, ...measured.map((row) => widthOf(row[index])))),
  }));
  return writeXlsxFile(rows, { columns, stickyRowsCount: 1 }).toBuffer();
}
