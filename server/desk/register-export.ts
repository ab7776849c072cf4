import { parseAbsolute, toCalendarDateTime } from '@internationalized/date';
import type { RegisterFilter } from '#shared/desk/calls';
import { documentNames, seriesNames } from '#shared/desk/document-names';
import type { TillDocument } from '#shared/desk/schemas';
import type { Language } from '#shared/i18n/language';
import type { SheetFormat } from '#shared/sheets/format';
import { invalid } from '../refusal';
import type { Column } from '../sheets/sheet';
import { writeSheet } from '../sheets/write';
import { inPages } from '../tasks/pages';
import type { TaskView } from '../tasks/task';
import type { FileLabel } from '../tasks/tasks';
import { readDocuments } from './documents';
import { matching } from './register';

const MAX_EXPORTED_ROWS = 50_000;

/** Branches may lie in several time zones and a sheet has one, so each time is moved to its own branch's clock. */
function wallTime({ at, branch }: TillDocument): string {
  return `${toCalendarDateTime(parseAbsolute(at, branch.timeZone)).toString()}Z`;
}

function columnsIn(language: Language): Column<TillDocument>[] {
  type Cash = TillDocument['cash'][number] | undefined;
  const taken = ({ cash }: TillDocument): Cash => cash.find(({ amount }) => !amount.startsWith('-'));
  const given = ({ cash }: TillDocument): Cash => cash.find(({ amount }) => amount.startsWith('-'));
  return [
    { title: { ru: 'Время', en: 'Time' }, time: wallTime },
    { title: { ru: 'Отделение', en: 'Branch' }, text: (row) => row.branch.name },
    { title: { ru: 'Касса', en: 'Till' }, text: (row) => row.till.name },
    { title: { ru: 'Смена', en: 'Shift' }, number: (row) => row.shiftId },
    { title: { ru: 'Документ', en: 'Document' }, text: (row) => seriesNames[row.series][language] },
    { title: { ru: 'Номер', en: 'Number' }, number: (row) => row.number },
    { title: { ru: 'Операция', en: 'Operation' }, text: (row) => documentNames[row.kind][language] },
    { title: { ru: 'Принято', en: 'Taken' }, number: (row) => taken(row)?.amount ?? null },
    { title: { ru: 'Валюта приёма', en: 'Currency taken' }, text: (row) => taken(row)?.asset ?? null },
    { title: { ru: 'Выдано', en: 'Given' }, number: (row) => given(row)?.amount.slice(1) ?? null },
    { title: { ru: 'Валюта выдачи', en: 'Currency given' }, text: (row) => given(row)?.asset ?? null },
    { title: { ru: 'Заявка', en: 'Claim' }, number: (row) => row.claimNumber },
    { title: { ru: 'Сторно чека', en: 'Reverses receipt' }, number: (row) => row.reverses },
    { title: { ru: 'Сотрудник', en: 'Staff' }, text: (row) => row.staff },
    { title: { ru: 'Подтвердил', en: 'Approved by' }, text: (row) => row.approver },
    { title: { ru: 'Клиент', en: 'Customer' }, text: (row) => row.customer?.name ?? null },
    {
      title: { ru: 'Документ клиента', en: "Customer's ID" },
      text: (row) => row.customer?.document ?? null,
    },
    { title: { ru: 'Бланк', en: 'Paper' }, text: (row) => row.deal?.paper?.reference ?? null },
    { title: { ru: 'Примечание', en: 'Note' }, text: (row) => row.note },
  ];
}

export async function exportRegister(
  view: TaskView,
  { format, language, ...filter }: RegisterFilter & { format: SheetFormat; language: Language },
): Promise<FileLabel> {
  const found = await matching(view, filter)
    .orderBy('day')
    .orderBy('id')
    .limit(MAX_EXPORTED_ROWS + 1)
    .execute();
  if (found.length > MAX_EXPORTED_ROWS) {
    throw invalid('to', {
      ru: `В файл входит до ${MAX_EXPORTED_ROWS} строк. Выберите период короче.`,
      en: `A file holds up to ${MAX_EXPORTED_ROWS} rows. Choose a shorter period.`,
    });
  }
  const pages = inPages(view.progress, found, (page) => readDocuments(view, page));
  const name = `register-${filter.from}-${filter.to}`;
  return writeSheet(view, format, { name, language, columns: columnsIn(language), pages });
}
