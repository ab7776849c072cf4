import { statusNames } from '#shared/claims/status-names';
import type { Language } from '#shared/i18n/language';
import { toDecimal } from '#shared/money/amount';
import { maskAccount } from '#shared/requisites/mask';
import { currencyOf } from '../catalogue/currencies';
import { wholeQueue } from '../claims/queue';
import type { ClaimRow } from '../claims/tables';
import { officeZone, type Office } from '../office/office';
import { upToLimit } from '../sheets/limit';
import type { Column } from '../sheets/sheet';
import { writeSheet } from '../sheets/write';
import { inOrderOf, inPages } from '../tasks/pages';
import type { TaskView } from '../tasks/task';
import type { FileLabel } from '../tasks/tasks';
import { fileName, spanOf, type Wanted } from './wanted';
import { accountName, branchName, titles } from './words';

function columnsOf(office: Office, language: Language): Column<ClaimRow>[] {
  const sum = (minor: bigint, code: string): string => toDecimal(minor, currencyOf(office, code).scale);
  return [
    { title: titles.number, number: (row) => row.number },
    { title: { ru: 'Создана', en: 'Placed' }, time: (row) => row.createdAt },
    { title: { ru: 'Выполнена', en: 'Completed' }, time: (row) => row.completedAt },
    { title: titles.status, text: (row) => statusNames[row.status][language] },
    { title: { ru: 'Клиент отдаёт', en: 'Customer gives' }, number: (row) => sum(row.give, row.from) },
    { title: { ru: 'Поступило', en: 'Received' }, number: (row) => sum(row.received, row.from) },
    { title: { ru: 'Из валюты', en: 'From' }, text: (row) => row.from },
    { title: { ru: 'Клиент получает', en: 'Customer gets' }, number: (row) => sum(row.get, row.to) },
    { title: { ru: 'Комиссия', en: 'Fee' }, number: (row) => sum(row.fee, row.to) },
    { title: { ru: 'В валюту', en: 'To' }, text: (row) => row.to },
    { title: titles.branch, text: (row) => branchName(office, row.branchId) },
    { title: { ru: 'Счёт приёма', en: 'Paid to' }, text: (row) => accountName(office, row.depositAccountId) },
    { title: { ru: 'Счёт выплаты', en: 'Paid from' }, text: (row) => accountName(office, row.paidFromId) },
    { title: { ru: 'Клиент', en: 'Customer' }, text: (row) => row.email },
    { title: { ru: 'Получатель', en: 'Recipient' }, text: (row) => row.payoutHolder },
    {
      title: { ru: 'Реквизиты', en: 'Payout account' },
      text: (row) => row.payoutAccount && maskAccount(row.payoutAccount),
    },
    { title: { ru: 'Номер перевода', en: 'Reference' }, text: (row) => row.settlementReference },
  ];
}

export async function exportQueue(view: TaskView, wanted: Wanted<'office.exportClaims'>): Promise<FileLabel> {
  const { format, language, timeZone = officeZone(view.office) } = wanted;
  const span = spanOf(view, wanted, timeZone);
  let claims = await wholeQueue(view, { ...wanted, timeZone });
  if (span) claims = claims.where('createdAt', '>=', span.first).where('createdAt', '<=', span.last);
  const numbers = (await upToLimit(claims.clearSelect().select('number'))).map(({ number }) => number);
  const pages = inPages(view.progress, numbers, async (page) => {
    const rows = await view.db.selectFrom('claims').selectAll().where('number', 'in', page).execute();
    return inOrderOf(page, rows, ({ number }) => number);
  });
  const columns = columnsOf(view.office, language);
  return writeSheet(view, format, { name: fileName('claims', span), language, timeZone, columns, pages });
}
