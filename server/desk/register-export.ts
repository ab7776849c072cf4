import { parseAbsolute, toCalendarDateTime } from '@internationalized/date';
import { operationName, seriesNames } from '#shared/desk/document-names';
import type { TillDocument } from '#shared/desk/schemas';
import type { Language } from '#shared/i18n/language';
import { spellPrice, type Spelling } from '#shared/rates/spelling';
import type { SheetFormat } from '#shared/sheets/format';
import type { Time } from '../clock';
import { upToLimit } from '../sheets/limit';
import type { Column } from '../sheets/sheet';
import { writeSheet } from '../sheets/write';
import { inPages } from '../tasks/pages';
import type { TaskView } from '../tasks/task';
import type { FileLabel } from '../tasks/tasks';
import { matching, readEntries, type WantedRegister } from './register';

type Cash = TillDocument['cash'][number];

/** A row has one sum each way, so a document of many currencies takes several. */
interface Row extends TillDocument {
  taken: Cash | undefined;
  given: Cash | undefined;
  rate: Spelling | undefined;
}

const YES = { ru: 'да', en: 'yes' };

/** Branches may lie in several time zones and a sheet has one, so each time is moved to its own branch's clock. */
function wallTime(time: Time, { branch }: TillDocument): string {
  return `${toCalendarDateTime(parseAbsolute(time, branch.timeZone)).toString()}Z`;
}

function rowsOf(document: TillDocument, base: string): Row[] {
  const { cash, deal, joint } = document;
  const taken = cash.filter(({ amount }) => !amount.startsWith('-'));
  const given = cash.filter(({ amount }) => amount.startsWith('-'));
  const terms = deal ?? joint?.booking;
  const rate = terms ? spellPrice(terms.rate, terms.from.asset, terms.to.asset, base) : undefined;
  return Array.from({ length: Math.max(1, taken.length, given.length) }, (_, index) => ({
    ...document,
    taken: taken[index],
    given: given[index],
    rate,
  }));
}

/** Spreadsheets are built on these by position, so a new column goes last. */
function columnsIn(language: Language): Column<Row>[] {
  const mark = (holds: boolean): string | null => (holds ? YES[language] : null);
  return [
    { title: { ru: 'Время', en: 'Time' }, time: (row) => wallTime(row.at, row) },
    { title: { ru: 'Отделение', en: 'Branch' }, text: (row) => row.branch.name },
    { title: { ru: 'Касса', en: 'Till' }, text: (row) => row.till.name },
    { title: { ru: 'Смена', en: 'Shift' }, number: (row) => row.shiftId },
    { title: { ru: 'Документ', en: 'Document' }, text: (row) => seriesNames[row.series][language] },
    { title: { ru: 'Номер', en: 'Number' }, number: (row) => row.number },
    { title: { ru: 'Операция', en: 'Operation' }, text: (row) => operationName(row)[language] },
    { title: { ru: 'Принято', en: 'Taken' }, number: (row) => row.taken?.amount ?? null },
    { title: { ru: 'Валюта приёма', en: 'Currency taken' }, text: (row) => row.taken?.asset ?? null },
    { title: { ru: 'Выдано', en: 'Given' }, number: (row) => row.given?.amount.slice(1) ?? null },
    { title: { ru: 'Валюта выдачи', en: 'Currency given' }, text: (row) => row.given?.asset ?? null },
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
    { title: { ru: 'Курс', en: 'Rate' }, number: ({ rate }) => rate?.price ?? null },
    { title: { ru: 'Валюта курса', en: 'Rate in' }, text: ({ rate }) => rate?.quote ?? null },
    { title: { ru: 'За единиц', en: 'Per units' }, number: ({ rate }) => rate?.per ?? null },
    { title: { ru: 'Валюта единиц', en: 'Units of' }, text: ({ rate }) => rate?.asset ?? null },
    { title: { ru: 'Особый курс', en: 'Special rate' }, text: (row) => mark(row.deal?.terms === 'special') },
    { title: { ru: 'Сторнирован', en: 'Reversed' }, text: (row) => mark(row.reversed) },
    {
      title: { ru: 'Время по бланку', en: 'Time on paper' },
      time: (row) => (row.kind === 'deal' && row.deal?.paper ? wallTime(row.deal.paper.madeAt, row) : null),
    },
  ];
}

export async function exportRegister(
  view: TaskView,
  { format, language, ...filter }: WantedRegister & { format: SheetFormat; language: Language },
): Promise<FileLabel> {
  const documents = await matching(view, filter);
  const found = await upToLimit(documents.orderBy('day').orderBy('id'));
  const pages = inPages(view.progress, found, async (page) =>
    (await readEntries(view, page, filter.reader)).flatMap((document) =>
      rowsOf(document, view.office.settings.baseCurrency),
    ),
  );
  const name = `register-${filter.from}-${filter.to}`;
  return writeSheet(view, format, { name, language, columns: columnsIn(language), pages });
}
