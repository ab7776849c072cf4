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

/** The address of an empty database that lasts for this test. */
export async function emptyDatabase() {
  const name = `obmen_${randomUUID().replaceAll('-', '')}`;
  await administer(`create database ${name}`);
  onTestFinished(() => administer(`drop database ${name} with (force)`));
  return new URL(name, postgresServer).href;
}
