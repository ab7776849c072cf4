import { serialize } from 'node:v8';
import { MAX_LIST_ENTRIES } from '#shared/blocks/limits';
import type { ListPreview, NewBlock } from '#shared/blocks/schemas';
import type { Language } from '#shared/i18n/language';
import { batchesOf } from '../../db/batches';
import { MAX_LINES, unreadable, type Cell, type Row } from '../../sheets/grid';
import { openTable, type OpenTable } from '../../sheets/read';
import type { TaskView } from '../../tasks/task';
import { prepare } from '../entries';
import { fileList, findList, type Edition } from '../lists';
import { termOf } from '../terms';
import type { Found } from './found';
import { isOfacRow, readOfac } from './ofac';
import { isPlainRow, isTitleRow, readPlain, readTitled, startsWithAddress } from './table';

const SAMPLE = 5;
const MOST_PROBLEMS = 20;
const REASON_LENGTH = 500;
const SHOWN_LENGTH = 100;
/** OFAC keeps all of a person's wallets in one field. */
const MAX_LINE_LENGTH = 200_000;

interface Upload {
  name: string;
  file: Uint8Array;
  language: Language;
}

async function* everyRow({ header, rows }: OpenTable): AsyncGenerator<Row> {
  yield header;
  yield* rows;
}

async function open(
  { progress }: TaskView,
  file: Uint8Array,
): Promise<{ format: ListPreview['format']; found: AsyncIterable<Found> }> {
  const from = (isHeader: (cells: Cell[]) => boolean): Promise<OpenTable | undefined> =>
    openTable(file, {
      isHeader,
      isRepeat: () => false,
      maxRows: MAX_LINES,
      maxLineLength: MAX_LINE_LENGTH,
      progress,
    });
  const table = await from((cells) => isOfacRow(cells) || isTitleRow(cells));
  if (table && isOfacRow(table.header.cells)) return { format: 'ofac', found: readOfac(everyRow(table)) };
  // A word such as "Cards" in the middle of a plain list is no header.
  if (table && !table.above.some(({ cells }) => startsWithAddress(cells)))
    return { format: 'table', found: readTitled(table.header, table.rows) };
  const plain = await from(isPlainRow);
  if (plain) return { format: 'plain', found: readPlain(everyRow(plain)) };
  throw unreadable({
    ru: 'В файле не нашлось ни адресов, ни столбцов «ФИО», «Документ» или «Адрес»',
    en: 'The file has no addresses, and no column titled Name, Document or Address',
  });
}

type Contents = Pick<ListPreview, 'format' | 'skipped' | 'problems'> & { entries: Map<string, NewBlock> };

/** The entries by their terms. A file with none is refused, so that a wrong file cannot empty a list. */
async function readContents(view: TaskView, { name, file, language }: Upload): Promise<Contents> {
  const { format, found } = await open(view, file);
  const contents: Contents = { format, entries: new Map(), skipped: 0, problems: [] };
  const { entries, problems } = contents;
  for await (const { row, text, reading, reason } of found) {
    if ('why' in reading) {
      if (contents.skipped++ < MOST_PROBLEMS)
        problems.push({ row, text: text.slice(0, SHOWN_LENGTH), why: reading.why[language] });
      continue;
    }
    const term = termOf(view, reading);
    if (!entries.has(term))
      entries.set(term, {
        ...reading,
        reason: (reason || name).replaceAll(/[\s\p{Cc}]+/gu, ' ').slice(0, REASON_LENGTH),
      });
    if (entries.size > MAX_LIST_ENTRIES) {
      throw unreadable({
        ru: `В одном списке может быть до ${MAX_LIST_ENTRIES.toLocaleString('ru')} записей. Разделите файл.`,
        en: `One list holds up to ${MAX_LIST_ENTRIES.toLocaleString('en')} entries. Split the file.`,
      });
    }
  }
  if (entries.size > 0) return contents;
  const first = problems[0] ? ` ${problems[0].text}: ${problems[0].why}` : '';
  throw unreadable({ ru: `В файле нет ни одной записи.${first}`, en: `The file has no entries.${first}` });
}

async function compare(
  view: TaskView,
  upload: Upload,
): Promise<{ preview: ListPreview; additions: NewBlock[]; removals: number[] }> {
  const { entries, ...told } = await readContents(view, upload);
  const counts: ListPreview['counts'] = {};
  for (const { kind } of entries.values()) counts[kind] = (counts[kind] ?? 0) + 1;

  const list = await findList(view, fileList(upload.name).key);
  const stored = await view.db
    .selectFrom('blocks')
    .select(['id', 'term'])
    .where('listId', '=', list?.id ?? 0)
    .execute();
  const removals = stored.filter(({ term }) => !entries.has(term)).map(({ id }) => id);
  for (const { term } of stored) entries.delete(term);
  const additions = [...entries.values()];
  const preview = {
    ...told,
    counts,
    added: additions.length,
    removed: removals.length,
    kept: stored.length - removals.length,
    revision: list?.revision ?? 0,
    sample: additions.slice(0, SAMPLE),
  };
  return { preview, additions, removals };
}

export async function previewBlockList(view: TaskView, upload: Upload): Promise<ListPreview> {
  return (await compare(view, upload)).preview;
}

/** Does all of an import but the writing. */
export async function prepareBlockList(
  view: TaskView,
  upload: Upload,
): Promise<{ preview: ListPreview; edition: Edition }> {
  const { preview, additions, removals } = await compare(view, upload);
  const edition = {
    list: fileList(upload.name),
    revision: preview.revision,
    additions: batchesOf(additions).map((batch) => serialize(batch.map((entry) => prepare(view, entry)))),
    removals: batchesOf(removals),
  };
  return { preview, edition };
}
