import { deserialize } from 'node:v8';
import { statementColumns, type StatementColumns } from '#shared/payments/statement-calls';
import { maskAccount } from '#shared/requisites/mask';
import { audit } from '../../audit/audit';
import { currencyOf } from '../../catalogue/currencies';
import { findMoneyAccount } from '../../catalogue/money-accounts';
import type { Handlers } from '../../http/handler';
import { officeDay, officeZone, type MoneyAccountRow } from '../../office/office';
import type { Tx, View } from '../../office/transact';
import { conflict } from '../../refusal';
import { notifyOfLines } from '../lines';
import { observe } from '../observe';
import { newLines, type Alike } from './alike';
import type { HolderFacts } from './holder';

interface Habits {
  columns: StatementColumns | undefined;
  alias: string | undefined;
}

async function habitsOf({ db }: View, accountId: number): Promise<Habits> {
  const row = await db
    .selectFrom('statementHabits')
    .selectAll()
    .where('accountId', '=', accountId)
    .executeTakeFirst();
  return {
    columns: row?.columns ? statementColumns.parse(JSON.parse(row.columns)) : undefined,
    alias: row?.alias ?? undefined,
  };
}

async function remember(tx: Tx, accountId: number, { columns, alias }: Habits): Promise<void> {
  const habits = { columns: columns ? JSON.stringify(columns) : null, alias: alias ?? null };
  await tx.db
    .insertInto('statementHabits')
    .values({ accountId, ...habits })
    .onConflict((clash) => clash.column('accountId').doUpdateSet(habits))
    .execute();
}

async function holderOf(view: View, account: MoneyAccountRow, adopts: boolean): Promise<HolderFacts> {
  const { asset, scale, kind } = currencyOf(view.office, account.currency);
  if (kind === 'crypto') {
    throw conflict('no_statements', {
      ru: 'У кошелька нет банковской выписки: за ним следят через его сеть',
      en: 'A wallet has no bank statement: watch it through its network',
    });
  }
  const aliases = await view.db.selectFrom('statementHabits').select(['accountId', 'alias']).execute();
  const numbersOf = (row: MoneyAccountRow): string[] => [
    row.account,
    ...aliases.flatMap(({ accountId, alias }) => (accountId === row.id && alias) || []),
  ];
  const others = view.office.moneyAccounts.filter(({ id }) => id !== account.id);
  return { asset, scale, numbers: numbersOf(account), othersNumbers: others.flatMap(numbersOf), adopts };
}

export const statementHandlers = {
  'office.statementColumns': async ({ service, view, params, file, watcher }) => {
    const { columns } = await habitsOf(view, findMoneyAccount(view.office, params.id).id);
    return service.tasks.run('read statement columns', { file, columns }, { ...watcher, handOver: file });
  },

  'office.importStatement': async ({ service, view, user, params: { id }, query, file, caller, watcher }) => {
    const row = findMoneyAccount(view.office, id);
    const account = await holderOf(view, row, query.sameAccount === 'true');
    const habits = await habitsOf(view, id);
    const columns = query.columns ?? habits.columns;
    const upload = { file, columns, account, timeZone: officeZone(view.office) };
    const read = await service.tasks.run('read statement', upload, { ...watcher, handOver: file });

    // Batch by batch, so that no desk waits. An import that is cut short is finished by sending the file again.
    let added = 0;
    for (const batch of read.batches) {
      added += await service.transact(async (tx) => {
        const lines = await newLines(tx, id, deserialize(batch) as Alike[]);
        return (await observe(tx, id, lines, 'statement', user.id)).added;
      });
    }

    await service.transact(async (tx) => {
      await remember(tx, id, { columns, alias: read.adopted ?? habits.alias });
      // A statement of this month may name days that are still to come.
      const today = officeDay(tx.office, tx.now);
      for (const days of read.covered.filter(({ firstDay }) => firstDay <= today))
        await tx.db
          .insertInto('statements')
          .values({
            ...days,
            lastDay: days.lastDay < today ? days.lastDay : today,
            accountId: id,
            importedAt: tx.now,
          })
          .execute();
      notifyOfLines(tx);
      const details = { account: maskAccount(row.account), count: read.count, added };
      await audit(tx, {
        actorId: user.id,
        action: 'statement.imported',
        subject: `currency:${row.currency}`,
        details,
      });
    });
    return {
      added,
      repeated: read.count - added,
      warnings: read.warnings.map((text) => text[caller.language]),
    };
  },
} satisfies Handlers;
