import { pairKey } from '#shared/rates/pair-key';
import type { CurrencyRow, Office } from '../../office/office';
import { REQUIRED } from '../../refusal';
import type { Row } from '../../sheets/grid';
import type { Table } from '../../sheets/read';
import { bare, fieldOf, UNIT_RATE_TITLES, type Field } from './columns';
import { EMPTY_SHEET, type RateSheet, type SheetLine } from './sheet';
import { TableReader } from './table-reader';

const RATE_DECIMALS = 18;
const YES = ['да', 'истина', 'вкл', 'д', 'yes', 'true', 'on', 'y', '1'];
const NO = ['нет', 'ложь', 'выкл', 'н', 'no', 'false', 'off', 'n', '0'];

/** A table with a row for each direction, as the export writes it. */
export function readDirectionTable(office: Office, table: Table): RateSheet {
  const reader = new TableReader(table, fieldOf, ['in', 'out', 'margin', 'fee', 'min', 'max']);
  const { heading } = reader;
  const perUnit = !reader.has('in') && UNIT_RATE_TITLES.includes(bare(heading.titles.get('out') ?? ''));

  function currency(row: Row, field: Field): CurrencyRow | undefined {
    const cell = reader.cell(row, field);
    if (!cell) return reader.fault(row, field, REQUIRED);
    return (
      office.currencies.get(bare(cell.text).toUpperCase()) ??
      reader.fault(row, field, { ru: 'Валюты с таким кодом нет', en: 'No currency has this code' })
    );
  }

  function flag(row: Row, field: Field): boolean | undefined {
    const word = reader.cell(row, field)?.text.toLowerCase();
    if (word === undefined) return undefined;
    if (YES.includes(word) || NO.includes(word)) return YES.includes(word);
    return reader.fault(row, field, { ru: 'Напишите «да» или «нет»', en: 'Write “yes” or “no”' });
  }

  function lineOf(row: Row): SheetLine | undefined {
    const [from, to] = [currency(row, 'from'), currency(row, 'to')];
    if (!from || !to) return undefined;
    return {
      row: row.number,
      from: from.code,
      to: to.code,
      in: perUnit && reader.cell(row, 'out') ? '1' : reader.number(row, 'in', RATE_DECIMALS),
      out: reader.number(row, 'out', RATE_DECIMALS),
      margin: reader.number(row, 'margin', RATE_DECIMALS, /%$/),
      fee: reader.number(row, 'fee', to.scale),
      min: reader.number(row, 'min', from.scale),
      max: reader.number(row, 'max', from.scale),
      enabled: flag(row, 'enabled'),
    };
  }

  const lines = reader.lines(lineOf, pairKey, (row) => ({
    ru: `Это направление уже есть в строке ${row}`,
    en: `This direction is already in row ${row}`,
  }));
  return { ...EMPTY_SHEET, ...heading, lines };
}
