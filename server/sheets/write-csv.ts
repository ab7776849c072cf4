import { stringify } from 'csv-stringify/sync';
import { cellsOf, type Sheet } from './sheet';

/** Excel splits a line, and reads a fraction, by the rules of its own language. */
const punctuation = { ru: { delimiter: ';', point: ',' }, en: { delimiter: ',', point: '.' } };

/** The library's own escaping would also turn a negative amount into text. */
function inert(text: string): string {
  return /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/.test(text) ? `'${text}` : text;
}

export function writeCsv<Row>(sheet: Sheet<Row>): Uint8Array {
  const { delimiter, point } = punctuation[sheet.language];
  const header = sheet.columns.map(({ title }) => inert(title[sheet.language]));
  const rows = cellsOf(sheet, { text: inert, number: (value) => value.replace('.', point), time: String });
  return Buffer.from(
    stringify([header, ...rows], {
      delimiter,
      // Without the mark, Excel reads UTF-8 as the system's code page.
      bom: true,
      record_delimiter: 'windows',
      // An Excel of the other language splits on the other separator, and could find a formula behind it.
      quoted_match: [delimiter === ';' ? /,(?!\d+$)/ : /;/, /[\t\r\n]/],
    }),
  );
}
