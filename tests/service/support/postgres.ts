import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { onTestFinished } from 'vitest';

/** A server on which the tests may make databases. With it set, every test office runs on PostgreSQL. */
export const postgresServer = process.env.OBMEN_TEST_POSTGRES;

export async function administer(statement: string) {
  const client = new pg.Client(postgresServer);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

const nameOf = (url: string) => new URL(url).pathname.slice(1);

/** The address of a new database: empty, or a copy of another. */
export async function createDatabase(copyOf?: string) {
  const name = `obmen_${randomUUID().replaceAll('-', '')}`;
  await administer(
    `create database ${name} ${copyOf ? `template ${nameOf(copyOf)} strategy file_copy` : ''}`,
  );
  return new URL(name, postgresServer).href;
}

/** The same, for as long as this test lasts. */
export async function testDatabase(copyOf?: string) {
  const url = await createDatabase(copyOf);
  onTestFinished(() => administer(`drop database ${nameOf(url)} with (force)`));
  return url;
}
