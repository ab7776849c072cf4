import { toDecimal } from '#shared/money/amount';
import type { Reconciliation, Standing, UnseenRecord } from '#shared/payments/reconcile-calls';
import { currencyOf } from '../../catalogue/currencies';
import { findMoneyAccount } from '../../catalogue/money-accounts';
import { later } from '../../clock';
import { countOf } from '../../db/paging';
import type { MoneyAccountRow } from '../../office/office';
import type { View } from '../../office/transact';
import { presentLine } from '../inbox';
import { claimNumbered } from '../lines';
import { RECORDING_SECONDS, type Recorded } from '../recorded';
import { compare } from './compare';
import { overdueOn, unbookedOn, unseenIn } from './open-items';
import { balanceOutside, coveredSpans, type Span } from './outside';
import { findUnseen, mayVoid } from './settle';

const MOST_RECORDS = 20;
const MOST_LINES = 5;
const MOST_CANDIDATES = 3;

async function standingOf(view: View, account: MoneyAccountRow, spans: Span[]): Promise<Standing> {
  const { scale } = currencyOf(view.office, account.currency);
  const balance = await balanceOutside(view, account.id);
  const compared = balance && (await compare(view, account, balance, spans));
  return {
    accountId: account.id,
    ...(await overdueOn(view, account.id, spans)),
    outside: balance
      ? {
          source: balance.source,
          amount: toDecimal(balance.amount, scale),
          day: balance.day,
          at: balance.until,
        }
      : null,
    comparison: compared
      ? {
          books: toDecimal(compared.books, scale),
          timing: toDecimal(compared.timing, scale),
          unbooked: toDecimal(compared.unbooked, scale),
          unseen: toDecimal(compared.unseen, scale),
          unexplained: toDecimal(compared.unexplained, scale),
        }
      : null,
  };
}

export async function readStandings(view: View): Promise<Standing[]> {
  const standings: Standing[] = [];
  for (const account of view.office.moneyAccounts)
    standings.push(await standingOf(view, account, await coveredSpans(view, account.id)));
  return standings;
}

async function presentRecord(
  view: View,
  account: MoneyAccountRow,
  record: Recorded,
  spans: Span[],
): Promise<UnseenRecord> {
  const { transactionId, at, direction, amount, explanation } = record;
  const claim = await claimNumbered(view, record.claimNumber);
  const { note, actor } = await view.db
    .selectFrom('transactions')
    .leftJoin('users', 'users.id', 'transactions.actorId')
    .select(['transactions.note', 'users.email as actor'])
    .where('transactions.id', '=', transactionId)
    .executeTakeFirstOrThrow();
  const alike = await unbookedOn(view, account.id)
    .select('id')
    .where('direction', '=', direction)
    .where('amount', '=', amount)
    .where('state', '=', 'unexplained')
    .where('at', '>', later(at, -RECORDING_SECONDS))
    .orderBy('at')
    .limit(MOST_CANDIDATES)
    .execute();
  return {
    transactionId,
    at,
    direction,
    amount: toDecimal(amount, currencyOf(view.office, account.currency).scale),
    explanation,
    claim: claim ? { uuid: claim.uuid, number: claim.number } : null,
    note,
    actor,
    overdue: spans.some(({ from, dueUntil }) => from <= at && at < dueUntil),
    voidable: await mayVoid(view, record),
    candidates: await Promise.all(alike.map((line) => presentLine(view, line))),
  };
}

export async function readReconciliation(view: View, accountId: number): Promise<Reconciliation> {
  const account = findMoneyAccount(view.office, accountId);
  const spans = await coveredSpans(view, accountId);
  const unseen = unseenIn(view, accountId, spans, 'until');
  const oldest = await unseen.select('transactionId').orderBy('at').limit(MOST_RECORDS).execute();
  const records: UnseenRecord[] = [];
  for (const { transactionId } of oldest) {
    const record = await findUnseen(view, account, transactionId);
    if (record) records.push(await presentRecord(view, account, record, spans));
  }
  const unbooked = unbookedOn(view, accountId);
  const lines = await unbooked
    .select('id')
    .orderBy('direction', 'desc')
    .orderBy('at', 'desc')
    .limit(MOST_LINES)
    .execute();
  return {
    ...(await standingOf(view, account, spans)),
    coveredUntil: spans.at(-1)?.until ?? null,
    unseen: { count: await countOf(unseen), results: records },
    unbooked: {
      count: await countOf(unbooked),
      results: await Promise.all(lines.map((line) => presentLine(view, line))),
    },
  };
}
