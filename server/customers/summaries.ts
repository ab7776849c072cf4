import type { Page, PageQuery } from '#shared/api/fields';
import type { IdentifierKind } from '#shared/customers/identifiers';
import type { CustomerSummary, ListedCustomer } from '#shared/customers/schemas';
import { toDecimal } from '#shared/money/amount';
import { readPage } from '../db/paging';
import type { View } from '../office/transact';
import { BASE_SCALE } from '../rates/valuation';
import { identifiersOf } from './identifiers';
import { customersAmong, lastSeen, recordsOfAll, type Customer } from './records';
import { searchCustomers } from './search';
import { sharersOf } from './sharing';
import { discountAt, turnoverIn } from './turnover';

/** Namesakes are too common to point out. */
export const TELLING_KINDS: IdentifierKind[] = ['document', 'account', 'phone', 'email'];

/** Reads what these customers' summaries need, and gives the function that makes each. */
export async function summarizer(
  view: View,
  customers: Customer[],
): Promise<(customer: Customer) => CustomerSummary> {
  const all = customers.flatMap(({ records }) => records);
  const known = await identifiersOf(
    view,
    all.map(({ id }) => id),
    ['name', 'document', 'email'],
  );
  const users = await view.db
    .selectFrom('users')
    .select(['id', 'email', 'activated'])
    .where('id', 'in', [0, ...all.flatMap(({ userId }) => userId ?? [])])
    .orderBy('activated', 'desc')
    .execute();

  return (customer) => {
    const { id, records, recordIds } = customer;
    const own = (kind: IdentifierKind): typeof known =>
      known.filter((each) => each.kind === kind && recordIds.includes(each.customerId));
    const documents = own('document').filter(
      (each, index, list) => list.findIndex(({ key }) => key === each.key) === index,
    );
    const account = users.find((user) => records.some(({ userId }) => userId === user.id));
    const guest = records.find(({ guestEmail }) => guestEmail !== null);
    const offline = guest && (guest.id === id || documents.length === 0) ? 'guest' : 'walk_in';
    return {
      id,
      name: documents[0]?.holder ?? own('name')[0]?.value ?? null,
      email: account?.email ?? guest?.guestEmail ?? own('email')[0]?.value ?? null,
      standing: account ? (account.activated ? 'account' : 'unconfirmed') : offline,
      documents: documents.map(({ value, holder, expiresOn }) => ({ number: value, holder, expiresOn })),
      discount: discountAt(view, turnoverIn(records)),
      seenAt: lastSeen(customer),
    };
  };
}

export async function summariesOf(view: View, customers: Customer[]): Promise<CustomerSummary[]> {
  return customers.map(await summarizer(view, customers));
}

export function totalsOf({ records }: Customer): Pick<ListedCustomer, 'exchanges' | 'turnover'> {
  return {
    exchanges: records.reduce((count, { exchanges }) => count + exchanges, 0),
    turnover: toDecimal(turnoverIn(records), BASE_SCALE),
  };
}

async function pageOfAll(view: View, query: PageQuery): Promise<Page<Customer>> {
  const heads = view.db
    .selectFrom('customers')
    .select('id')
    .where('headId', 'is', null)
    .orderBy('id', 'desc');
  const { count, results } = await readPage(heads, query);
  const records = await recordsOfAll(
    view,
    results.map(({ id }) => id),
  );
  return { count, results: customersAmong(records).sort((a, b) => b.id - a.id) };
}

async function pageOfFound(view: View, search: string, { page, size }: PageQuery): Promise<Page<Customer>> {
  const found = await searchCustomers(view, search);
  return { count: found.length, results: found.slice((page - 1) * size, page * size) };
}

export async function listCustomers(
  view: View,
  { search, ...query }: PageQuery & { search?: string },
): Promise<Page<ListedCustomer>> {
  const { count, results } = await (search ? pageOfFound(view, search, query) : pageOfAll(view, query));
  const summaryOf = await summarizer(view, results);
  const listed = results.map(async (customer) => ({
    ...summaryOf(customer),
    ...totalsOf(customer),
    shares: (await sharersOf(view, customer.recordIds, TELLING_KINDS)).length > 0,
  }));
  return { count, results: await Promise.all(listed) };
}
