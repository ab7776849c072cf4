import type { Page, PageQuery } from '#shared/api/fields';
import type { IdentifierKind } from '#shared/customers/identifiers';
import type { CustomerSummary, ListedCustomer } from '#shared/customers/schemas';
import { BASE_SCALE, toDecimal } from '#shared/money/amount';
import { countOf, readPage } from '../db/paging';
import type { View } from '../office/transact';
import { NO_RELIEF } from '../rates/prices';
import { identifiersOf, isDoubtful } from './identifiers';
import { lookalikesOf } from './lookalikes';
import { customersAmong, isGuest, isOnlyGuest, lastSeen, recordsOfAll, type Customer } from './records';
import { searchCustomers } from './search';
import type { IdentifierRow } from './tables';
import { discountAt, turnoverIn } from './turnover';

/** The surest source wins, and then the oldest, so that no later claim renames a customer. */
function nameOf(customer: Customer, newestFirst: IdentifierRow[]): string | undefined {
  const rank = (name: IdentifierRow): number =>
    (isDoubtful(customer, name) ? 2 : 0) + (name.source === 'claim' || name.source === 'saved_card' ? 1 : 0);
  return newestFirst
    .toReversed()
    .sort((a, b) => rank(a) - rank(b))
    .find((name) => isOnlyGuest(customer) || !isDoubtful(customer, name))?.value;
}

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
    const documents = own('document')
      .sort((a, b) => Number(isDoubtful(customer, a)) - Number(isDoubtful(customer, b)))
      .filter((each, index, list) => list.findIndex(({ key }) => key === each.key) === index)
      .map((each) => ({
        number: each.value,
        holder: each.holder,
        expiresOn: each.expiresOn,
        doubtful: isDoubtful(customer, each),
      }));
    const account = users.find((user) => records.some(({ userId }) => userId === user.id));
    const offline = isOnlyGuest(customer) ? 'guest' : 'walk_in';
    const ownId = documents.find(({ doubtful }) => !doubtful);
    return {
      id,
      name: ownId?.holder ?? nameOf(customer, own('name')) ?? null,
      email: account?.email ?? records.find(isGuest)?.guestEmail ?? own('email')[0]?.value ?? null,
      standing: account ? (account.activated ? 'account' : 'unconfirmed') : offline,
      documents,
      discount: isOnlyGuest(customer) && !ownId ? NO_RELIEF : discountAt(view, turnoverIn(records)),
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
  const all = view.db.selectFrom('customers').select('id');
  // Neither count reads a row, as counting the heads would.
  const heads = (await countOf(all)) - (await countOf(all.where('headId', 'is not', null)));
  const { count, results } = await readPage(
    all.where('headId', 'is', null).orderBy('id', 'desc'),
    query,
    heads,
  );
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
    shares: (await lookalikesOf(view, customer)).some(({ apart }) => !apart),
  }));
  return { count, results: await Promise.all(listed) };
}
