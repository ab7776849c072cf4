import type { Page, PageQuery } from '#shared/api/fields';
import { BASE_SCALE, toDecimal } from '#shared/money/amount';
import type { Customer } from '#shared/people/calls';
import { contains } from '../db/contains';
import { readPage } from '../db/paging';
import { findMember } from '../loyalty/members';
import type { View } from '../office/transact';
import { personColumns } from './staff';

export async function readCustomers(
  { db }: View,
  query: PageQuery & { search?: string },
): Promise<Page<Customer>> {
  let users = db.selectFrom('users').select(personColumns).orderBy('id', 'desc');
  if (query.search) users = users.where(contains('email', query.search));
  const { count, results } = await readPage(users, query);
  const customers = results.map(async (person) => {
    const { completed = 0, turnover = 0n } = (await findMember(db, person.id)) ?? {};
    return { ...person, completed, turnover: toDecimal(turnover, BASE_SCALE) };
  });
  return { count, results: await Promise.all(customers) };
}
