import { existsSync, readFileSync } from 'node:fs';
import { sqliteFileOf } from '#server/db/open';
import { jobs } from '#server/wiring/jobs';
import { newestCode, signUp } from '../support/accounts';
import { contentsOf } from '../support/contents';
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

/** Where each value still lies: in SQLite's files, or in any table's rows, unsealed. */
export async function traces(office: TestOffice, values: string[]) {
  const tables = await contentsOf(office.service.database, office.service.key);
  const files = office.parts.url
    ? []
    : ['', '-wal'].map((part) => sqliteFileOf(office.parts) + part).filter(existsSync);
  const places = [
    ...Object.entries(tables).map(([table, rows]) => [table, rows.join()] as const),
    ...files.map((file) => [file, readFileSync(file, 'latin1')] as const),
  ];
  return places.flatMap(([place, text]) =>
    values.flatMap((value) => {
      const at = text.toLowerCase().indexOf(value);
      return at < 0 ? [] : `${place}: ${text.slice(Math.max(0, at - 40), at + 40)}`;
    }),
  );
}

export async function erase(office: TestOffice, id: number) {
  const { digest } = await office.manager.call('office.erasure', { params: { id } });
  await office.manager.call('office.eraseCustomer', { params: { id }, body: { digest } });
}

export async function exported(office: TestOffice, id: number, without?: number[]) {
  const file = await office.manager.call('office.exportCustomer', {
    params: { id },
    body: { language: 'en', without },
  });
  return file.bytes.toString();
}
