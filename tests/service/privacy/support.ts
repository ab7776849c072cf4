import { jobs } from '#server/wiring/jobs';
import { newestCode, signUp } from '../support/accounts';
import type { TestOffice } from '../support/office';

export async function confirm(office: TestOffice, email: string) {
  await jobs['due letters'].run(office.service);
  await office.guest.call('users.activate', { params: { code: await newestCode(office, email) } });
}

export async function confirmedAccount(office: TestOffice, email: string) {
  const { client } = await signUp(office, email);
  await confirm(office, email);
  return client;
}

export async function find(office: TestOffice, search: string) {
  return (await office.manager.call('office.customerRecords', { query: { search } })).results;
}
