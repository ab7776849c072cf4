import { stringify } from 'csv-stringify/sync';
import { pagesOfCells, type Sheet, type Write } from './sheet';

/** Excel splits a line, and reads a fraction, by the rules of its own language. */
const punctuation = { ru: { delimiter: ';', point: ',' }, en: { delimiter: ',', point: '.' } };

/** The library's own escaping would also turn a negative amount into text. */
function inert(text: string): string {
  return /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/.test(text) ? `'${text}` : text;
}

export async function writeCsv<Row>(sheet: Sheet<Row>, write: Write): Promise<void> {
  const { delimiter, point } = punctuation[sheet.language];
  const options = {
    delimiter,
    record_delimiter: 'windows',
    // An Excel of the other language splits on the other separator, and could find a formula behind it.
    quoted_match: [delimiter === ';' ? /,(?!\d+$)/ : /;/, /[\t\r\n]/],
  };
  const header = sheet.columns.map(({ title }) => inert(title[sheet.language]));
  // Without the mark, Excel reads UTF-8 as the system's code page.
  write(Buffer.from(stringify([header], { ...options, bom: true })));
  const pages = pagesOfCells(sheet, {
    text: inert,
    number: (value) => value.replace('.', point),
    time: String,
    day: String,
  });
  for await (const rows of pages) write(Buffer.from(stringify(rows, options)));
}
