import type { Language } from '#shared/i18n/language';
import { findCustomer } from '../customers/records';
import { escaped } from '../markup';
import { invalid } from '../refusal';
import type { SealedBytes } from '../sealing/office-key';
import type { TaskView } from '../tasks/task';
import type { FileLabel } from '../tasks/tasks';
import { tablesOf, timeText, type Row } from './export-tables';
import { words, type Word } from './export-texts';
import { holdingsOf, type Holdings } from './holdings';

const HEAD = `<meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>
body { font: 15px/1.45 system-ui, sans-serif; max-width: 72rem; margin: 2rem auto; padding: 0 1rem }
h2 { margin-top: 2rem; font-size: 1.15rem }
table { border-collapse: collapse; width: 100% }
th, td { text-align: start; vertical-align: top; padding: .35rem .8rem .35rem 0; border-bottom: 1px solid #ddd }
td { white-space: pre-line; overflow-wrap: anywhere }
img { max-width: 100% }
</style>`;

function cellText(cell: Row[Word]): string {
  return escaped([cell].flat().filter(Boolean).join('\n'));
}

/** Without the columns that are empty. */
function tableHtml(title: Word, rows: Row[], language: Language): string {
  const [first] = rows;
  if (!first) return '';
  const columns = (Object.keys(first) as Word[]).filter((column) =>
    rows.some((row) => cellText(row[column])),
  );
  const head = columns.map((column) => `<th>${words[column][language]}</th>`).join('');
  const body = rows.map(
    (row) => `<tr>${columns.map((column) => `<td>${cellText(row[column])}</td>`).join('')}</tr>`,
  );
  return `<h2>${words[title][language]}</h2>\n<table><tr>${head}</tr>\n${body.join('\n')}</table>\n`;
}

interface SentFile {
  claimNumber: number;
  name: string | null;
  type: string;
  bytes: SealedBytes;
}

/** One at a time, since each may weigh megabytes. */
async function* filesOf({ db }: TaskView, held: Holdings): AsyncGenerator<SentFile> {
  for (const { id } of await db
    .selectFrom('documents')
    .select('id')
    .where('id', 'in', held.documents)
    .execute())
    yield* await db
      .selectFrom('documents')
      .innerJoin('documentContents', 'documentId', 'id')
      .select(['claimNumber', 'name', 'type', 'bytes'])
      .where('id', '=', id)
      .execute();
  const slips = db
    .selectFrom('paymentSlips')
    .innerJoin('claims', 'number', 'claimNumber')
    .select('claimNumber');
  for (const { claimNumber } of await slips.where('claimNumber', 'in', held.claims).execute())
    yield* await slips
      .select(['slipName as name', 'type', 'bytes'])
      .where('claimNumber', '=', claimNumber)
      .execute();
}

/** A picture is shown, and a PDF is a link that saves it. */
function fileHtml(
  { key }: TaskView,
  { claimNumber, name, type, bytes }: SentFile,
  language: Language,
): string {
  const url = `data:${type};base64,${Buffer.from(key.unsealBytes(bytes)).toString('base64')}`;
  const label = escaped(name ?? '');
  const shown = type.startsWith('image/')
    ? `${label}<br><img alt="" src="${url}">`
    : `<a download="${label}" href="${url}">${label}</a>`;
  return `<p>${words.claim[language]} ${claimNumber}: ${shown}</p>\n`;
}

/** A mistyped number would leave a stranger's claim in the file. */
async function requireOwn({ db }: TaskView, recordIds: number[], numbers: number[]): Promise<void> {
  const own = await db.selectFrom('claims').select('number').where('customerId', 'in', recordIds).execute();
  const other = numbers.find((number) => !own.some((claim) => claim.number === number));
  if (other === undefined) return;
  throw invalid('without', {
    ru: `У этого клиента нет заявки № ${other}`,
    en: `This customer has no claim no. ${other}`,
  });
}

/** One page that any browser opens with no network, with the customer's files inside it. */
export async function exportCustomer(
  view: TaskView,
  { id, language, without }: { id: number; language: Language; without: number[] },
): Promise<FileLabel> {
  const customer = await findCustomer(view, id);
  await requireOwn(view, customer.recordIds, without);
  const held = await holdingsOf(view, customer.records, without);
  const write = (html: string): void => view.write(Buffer.from(html));
  const title = `${words.title[language]} · ${escaped(view.office.settings.name)}`;
  write(`<!doctype html>\n<html lang="${language}"><head>${HEAD}<title>${title}</title></head><body>\n`);
  write(`<h1>${title}</h1>\n<p>${words.asOf[language]} ${timeText(view.now)}.</p>\n`);
  for (const [name, rows] of await tablesOf(view, held, language)) write(tableHtml(name, rows, language));
  let heading = `<h2>${words.files[language]}</h2>\n`;
  for await (const file of filesOf(view, held)) {
    write(heading + fileHtml(view, file, language));
    heading = '';
  }
  write('</body></html>\n');
  return { name: `customer-${customer.id}.html`, type: 'text/html; charset=utf-8' };
}
