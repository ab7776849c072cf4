import type { ClaimFilter } from '#shared/claims/list-calls';
import type { Language } from '#shared/i18n/language';
import type { SheetFormat } from '#shared/sheets/format';
import { invalid } from '../refusal';
import { writeSheet } from '../sheets/write';
import { inPages } from '../tasks/pages';
import type { TaskView } from '../tasks/task';
import type { FileLabel } from '../tasks/tasks';
import { exportColumns } from './export-columns';
import { claimsOf } from './list-handlers';

const MAX_EXPORTED = 20_000;

interface Wanted extends ClaimFilter {
  userId: number;
  format: SheetFormat;
  language: Language;
  timeZone: string;
}

export async function exportClaims(
  view: TaskView,
  { userId, format, language, timeZone, ...filter }: Wanted,
): Promise<FileLabel> {
  const found = await claimsOf(view, userId, filter)
    .clearSelect()
    .select('number')
    .limit(MAX_EXPORTED + 1)
    .execute();
  if (found.length > MAX_EXPORTED) {
    throw invalid('status', {
      ru: `В один файл входит не больше ${MAX_EXPORTED} заявок. Выберите один статус.`,
      en: `One file takes at most ${MAX_EXPORTED} claims. Choose one status.`,
    });
  }
  const numbers = found.map(({ number }) => number);
  const pages = inPages(view.progress, numbers, (page) =>
    view.db.selectFrom('claims').selectAll().where('number', 'in', page).orderBy('number', 'desc').execute(),
  );
  const columns = exportColumns(view.office, language);
  return writeSheet(view, format, { name: 'claims', language, timeZone, columns, pages });
}
