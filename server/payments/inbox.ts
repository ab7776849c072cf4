import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import { EVERY_BRANCH, isTied, type Ties } from '#shared/accounts/branch-ties';
import type { Page } from '#shared/api/fields';
import type { CallReply } from '#shared/api/table';
import { toDecimal } from '#shared/money/amount';
import type { InboxLine, LinesQuery, PaymentLine, Suggestion } from '#shared/payments/calls';
import { otherBranch, withinReach } from '../accounts/within-reach';
import { countOf, readPage } from '../db/paging';
import type { Tables } from '../db/tables';
import type { User } from '../http/caller';
import type { Office } from '../office/office';
import type { View } from '../office/transact';
import { currencyOfLine } from './reading';
import { suggestionsFor } from './suggest';
import type { LineRow } from './tables';

type NamedRow = LineRow & { claimUuid: string | null; explainer: string | null };

function withNames({ db }: View): SelectQueryBuilder<Tables, 'paymentLines', NamedRow> {
  return db
    .selectFrom('paymentLines')
    .selectAll('paymentLines')
    .select((eb) => [
      eb
        .selectFrom('claims')
        .select('uuid')
        .whereRef('number', '=', 'paymentLines.claimNumber')
        .as('claimUuid'),
      eb
        .selectFrom('users')
        .select('email')
        .whereRef('users.id', '=', 'paymentLines.explainedBy')
        .as('explainer'),
    ]);
}

/** The accounts are the whole office's, but a line that is taken for a cash claim's goes with that claim's branch. */
function linesWithinReach(reader: Ties): RawBuilder<boolean> {
  if (!isTied(reader)) return sql`true`;
  return sql`not exists (select 1 from claims
    where claims.number = "paymentLines"."claimNumber" and not ${withinReach(reader, 'claims.branchId')})`;
}

function present(office: Office, line: NamedRow): PaymentLine {
  const {
    id,
    accountId,
    externalId,
    source,
    direction,
    at,
    dayOnly,
    state,
    explanation,
    booked,
    doubt,
    alarm,
  } = line;
  const { payer, payerAccount, payee, address, purpose, reference, claimUuid, claimNumber } = line;
  const { code, scale } = currencyOfLine(office, line);
  const isClaims = claimUuid !== null && claimNumber !== null && doubt === null;
  return {
    id,
    accountId,
    currency: code,
    externalId,
    source,
    direction,
    amount: toDecimal(line.amount, scale),
    at,
    dayOnly,
    payer,
    payerAccount,
    payee,
    address,
    purpose,
    reference,
    fee:
      line.fee && line.feeAsset
        ? { amount: line.fee, asset: line.feeAsset, booked: line.feeBookingId !== null }
        : null,
    confirmations:
      line.confirmationsNeeded === null
        ? null
        : { had: line.confirmations ?? 0, needed: line.confirmationsNeeded },
    state,
    claim: isClaims ? { uuid: claimUuid, number: claimNumber } : null,
    explanation,
    booked,
    explainedBy: line.explainer,
    doubt,
    alarm,
  };
}

/** The line that `actor` has just worked on. If it has come to another branch's claim, the refusal undoes that work. */
export async function presentLine(
  view: View,
  { id }: Pick<LineRow, 'id'>,
  actor: Ties = EVERY_BRANCH,
): Promise<PaymentLine> {
  const line = await withNames(view).where('id', '=', id).where(linesWithinReach(actor)).executeTakeFirst();
  if (!line) throw otherBranch();
  return present(view.office, line);
}

function linesIn(view: View, state: LinesQuery['state']): ReturnType<typeof withNames> {
  if (state === 'alarming') return withNames(view).where('alarm', 'is not', null);
  return state ? withNames(view).where('state', '=', state) : withNames(view);
}

/** Newest first. */
export function linesUnder(
  view: View,
  { state, accountId }: Pick<LinesQuery, 'state' | 'accountId'>,
): ReturnType<typeof withNames> {
  const all = linesIn(view, state).orderBy('at', 'desc').orderBy('id', 'desc');
  return accountId ? all.where('accountId', '=', accountId) : all;
}

export async function readInbox(view: View, query: LinesQuery, user: User): Promise<Page<InboxLine>> {
  const { count, results } = await readPage(linesUnder(view, query).where(linesWithinReach(user)), query);
  const unexplained = results.filter(({ state }) => state === 'unexplained');
  const suggested: [number, Suggestion[]][] = [];
  for (const account of view.office.moneyAccounts) {
    const lines = unexplained.filter(({ accountId }) => accountId === account.id);
    if (lines.length > 0) suggested.push(...(await suggestionsFor(view, account, lines, user)));
  }
  const byLine = new Map(suggested);
  return {
    count,
    results: results.map((line) => ({
      ...present(view.office, line),
      suggestions: byLine.get(line.id) ?? [],
    })),
  };
}

export async function countLines(view: View, reader: Ties): Promise<CallReply<'desk.paymentCounts'>> {
  const countIn = (state: LinesQuery['state']): Promise<number> =>
    countOf(linesIn(view, state).where(linesWithinReach(reader)));
  return {
    unexplained: await countIn('unexplained'),
    confirming: await countIn('confirming'),
    alarming: await countIn('alarming'),
    unmatched: await countOf(
      view.db.selectFrom('receipts').where('state', '=', 'unmatched').where(withinReach(reader)),
    ),
  };
}
