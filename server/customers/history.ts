import { sql } from 'kysely';
import type { Ties } from '#shared/accounts/branch-ties';
import type { Page, PageQuery } from '#shared/api/fields';
import type { PastExchange } from '#shared/customers/schemas';
import { toDecimal } from '#shared/money/amount';
import { withinReach } from '../accounts/within-reach';
import { currencyOf } from '../catalogue/currencies';
import { readPage } from '../db/paging';
import type { View } from '../office/transact';
import type { Customer } from './records';

type Figures = { from: string; to: string; give: bigint; get: bigint };

function spelled({ office }: View, { from, to, give, get }: Figures): Record<keyof Figures, string> {
  return {
    from,
    to,
    give: toDecimal(give, currencyOf(office, from).scale),
    get: toDecimal(get, currencyOf(office, to).scale),
  };
}

async function readClaim(view: View, number: number): Promise<PastExchange> {
  const claim = await view.db
    .selectFrom('claims')
    .select(['number', 'uuid', 'status', 'createdAt as at', 'from', 'to', 'give', 'get'])
    .where('number', '=', number)
    .executeTakeFirstOrThrow();
  return { kind: 'claim', ...claim, ...spelled(view, claim) };
}

async function readDeal(view: View, id: number): Promise<PastExchange> {
  const { reversedAt, ...deal } = await view.db
    .selectFrom('deals')
    .select(['madeAt as at', 'reversedAt', 'from', 'to', 'give', 'get'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const receipt = await view.db
    .selectFrom('transactions')
    .innerJoin('tillDocuments', 'transactionId', 'transactions.id')
    .select(['number', 'tillDocuments.day', 'tillId'])
    .where('subject', '=', `deal:${id}`)
    .orderBy('transactions.id')
    .executeTakeFirstOrThrow();
  return { kind: 'deal', ...deal, ...receipt, ...spelled(view, deal), reversed: reversedAt !== null };
}

/** Staff who are tied to branches see no other branch's cash. */
export async function readHistory(
  view: View,
  { recordIds }: Customer,
  query: PageQuery,
  reader: Ties,
): Promise<Page<PastExchange>> {
  const { db } = view;
  const claims = db
    .selectFrom('claims')
    .select([sql.lit<string>('claim').as('kind'), 'number as id', 'createdAt as at'])
    .where('customerId', 'in', recordIds)
    .where(withinReach(reader));
  const deals = db
    .selectFrom('deals')
    .select([sql.lit<string>('deal').as('kind'), 'id', 'madeAt as at'])
    .where('customerId', 'in', recordIds)
    .where(withinReach(reader));
  const both = db.selectFrom(claims.unionAll(deals).as('exchanges')).selectAll();
  const { count, results } = await readPage(
    both.orderBy('at', 'desc').orderBy('id', 'desc').orderBy('kind'),
    query,
  );
  const read = results.map(({ kind, id }) => (kind === 'claim' ? readClaim : readDeal)(view, Number(id)));
  return { count, results: await Promise.all(read) };
}
