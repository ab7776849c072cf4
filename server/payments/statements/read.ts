import { serialize } from 'node:v8';
import type { Localized } from '#shared/i18n/language';
import type { ColumnChoice, StatementColumns } from '#shared/payments/statement-calls';
import { conflict } from '../../refusal';
import type { Progress } from '../../tasks/progress';
import type { TaskView } from '../../tasks/task';
import { alikeInBatches } from './alike';
import { anyTable, columnChoiceOf, tableWith } from './columns';
import { Holder, type HolderFacts } from './holder';
import { is1C, read1C } from './read-1c';
import { isXml, readCamt } from './read-camt';
import { readTable } from './read-table';
import type { Statement } from './statement';
import { coveredBy, warningsOf, type Covered } from './summary';

interface Upload {
  file: Uint8Array;
  columns: StatementColumns | undefined;
}

export interface ReadStatement {
  /** Each an `Alike[]`, serialized: unpacking a whole statement at once would stall the serving thread. */
  batches: Uint8Array[];
  count: number;
  covered: Covered[];
  warnings: Localized[];
  adopted: string | undefined;
}

async function statementIn(
  { file, columns }: Upload,
  holder: Holder,
  progress: Progress,
): Promise<Statement> {
  if (is1C(file)) return read1C(file, holder, progress);
  if (isXml(file)) return readCamt(file, holder, progress);
  const table = columns && (await tableWith(file, columns, progress));
  if (table) return readTable(table, columns, holder);
  await anyTable(file, progress);
  throw conflict('choose_columns', {
    ru: 'Укажите, в каких столбцах этой таблицы дата и сумма. Выбор запомнится для счёта.',
    en: 'Choose which columns of this table hold the date and the sum. The choice is remembered for the account.',
  });
}

export async function readStatement(
  { progress }: TaskView,
  upload: Upload & { account: HolderFacts; timeZone: string },
): Promise<ReadStatement> {
  const holder = new Holder(upload.account);
  const statement = await statementIn(upload, holder, progress);
  holder.requireOwnFile();
  return {
    batches: Array.from(alikeInBatches(statement, upload.timeZone), (batch) => serialize(batch)),
    count: statement.periods.reduce((count, { lines }) => count + lines.length, 0),
    covered: coveredBy(statement),
    warnings: warningsOf(statement, holder),
    adopted: holder.adopted,
  };
}

export function readStatementColumns(
  { progress }: TaskView,
  { file, columns }: Upload,
): Promise<ColumnChoice> {
  return columnChoiceOf(file, columns, progress);
}
