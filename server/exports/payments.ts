import type { Language, Localized } from '#shared/i18n/language';
import { toDecimal } from '#shared/money/amount';
import { explanationNames } from '#shared/payments/explanation-names';
import type { LineDirection, LineState } from '#shared/payments/lines';
import { maskAccount } from '#shared/requisites/mask';
import { officeZone, type Office } from '../office/office';
import { linesUnder } from '../payments/inbox';
import { currencyOfLine } from '../payments/reading';
import type { LineRow } from '../payments/tables';
import { upToLimit } from '../sheets/limit';
import type { Column } from '../sheets/sheet';
import { writeSheet } from '../sheets/write';
import { inOrderOf, inPages } from '../tasks/pages';
import type { TaskView } from '../tasks/task';
import type { FileLabel } from '../tasks/tasks';
import { fileName, spanOf, type Wanted } from './wanted';
import { accountName, titles } from './words';

const stateNames: Record<LineState, Localized> = {
  confirming: { ru: 'Подтверждается', en: 'Confirming' },
  unexplained: { ru: 'Не разобран', en: 'Unexplained' },
  explained: { ru: 'Разобран', en: 'Explained' },
  dropped: { ru: 'Пропал', en: 'Dropped' },
};

function columnsOf(office: Office, language: Language): Column<LineRow>[] {
  const going = (direction: LineDirection): Column<LineRow> => ({
    title: titles[direction],
    number: (row) =>
      row.direction === direction ? toDecimal(row.amount, currencyOfLine(office, row).scale) : null,
  });
  return [
    { title: titles.time, time: (row) => row.at },
    { title: titles.account, text: (row) => accountName(office, row.accountId) },
    going('in'),
    going('out'),
    { title: titles.currency, text: (row) => currencyOfLine(office, row).code },
    { title: { ru: 'Комиссия', en: 'Fee' }, number: (row) => row.fee },
    { title: { ru: 'Валюта комиссии', en: 'Fee in' }, text: (row) => row.feeAsset },
    {
      title: { ru: 'Контрагент', en: 'Other party' },
      text: (row) => (row.direction === 'in' ? row.payer : row.payee),
    },
    {
      title: { ru: 'Счёт контрагента', en: "Other party's account" },
      text(row) {
        const account = row.direction === 'in' ? row.payerAccount : row.address;
        return account && maskAccount(account);
      },
    },
    { title: { ru: 'Назначение', en: 'Purpose' }, text: (row) => row.purpose },
    { title: { ru: 'Номер перевода', en: 'Reference' }, text: (row) => row.reference ?? row.externalId },
    { title: titles.status, text: (row) => stateNames[row.state][language] },
    { title: titles.entry, text: (row) => row.explanation && explanationNames[row.explanation][language] },
    { title: titles.claim, number: (row) => row.explanation && row.claimNumber },
    { title: titles.transaction, number: (row) => row.transactionId },
  ];
}

export async function exportPayments(
  view: TaskView,
  wanted: Wanted<'office.exportPayments'>,
): Promise<FileLabel> {
  const { format, language } = wanted;
  const timeZone = officeZone(view.office);
  const span = spanOf(view, wanted, timeZone);
  let lines = linesUnder(view, wanted);
  if (span) lines = lines.where('at', '>=', span.first).where('at', '<=', span.last);
  const ids = (await upToLimit(lines.clearSelect().select('id'))).map(({ id }) => id);
  const pages = inPages(view.progress, ids, async (page) => {
    const rows = await view.db.selectFrom('paymentLines').selectAll().where('id', 'in', page).execute();
    return inOrderOf(page, rows, ({ id }) => id);
  });
  const columns = columnsOf(view.office, language);
  return writeSheet(view, format, { name: fileName('payments', span), language, timeZone, columns, pages });
}
