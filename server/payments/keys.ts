import { createHash, randomBytes } from 'node:crypto';
import { MAX_API_KEYS, type ApiKey, type NewApiKey } from '#shared/payments/key-calls';
import { audit } from '../audit/audit';
import { tellManagers } from '../bulletins/tell-managers';
import type { Caller } from '../http/caller';
import { spendLimit } from '../limits/limits';
import type { Service } from '../office/service';
import type { Tx, View } from '../office/transact';
import { conflict, invalid, notFound, Refusal } from '../refusal';
import type { KeyRow } from './tables';

const PREFIX = 'obmen_';
const CALLS_PER_KEY = { max: 600, seconds: 60 };

export function isApiKey(bearer: string): boolean {
  return bearer.startsWith(PREFIX);
}

/** A key has 256 random bits, so a fast hash keeps it safe. */
function digestOf(key: string): string {
  return createHash('sha256').update(key).digest('hex');
}

function present({ id, name, ending, accountIds, createdAt, lastUsedAt }: KeyRow): ApiKey {
  return { id, name, ending, accountIds: accountIds?.split(',').map(Number) ?? null, createdAt, lastUsedAt };
}

export async function listKeys({ db }: View): Promise<ApiKey[]> {
  const rows = await db
    .selectFrom('apiKeys')
    .selectAll()
    .where('revokedAt', 'is', null)
    .orderBy('id')
    .execute();
  return rows.map(present);
}

export async function makeKey(
  tx: Tx,
  { name, accountIds }: NewApiKey,
  actorId: number,
): Promise<ApiKey & { key: string }> {
  if (accountIds?.some((wanted) => !tx.office.moneyAccounts.some(({ id }) => id === wanted)))
    throw invalid('accountIds', { ru: 'Такого счёта нет', en: 'There is no such account' });
  if ((await listKeys(tx)).length >= MAX_API_KEYS) {
    throw conflict('too_many', {
      ru: `Ключей не больше ${MAX_API_KEYS}. Отзовите ненужный.`,
      en: `At most ${MAX_API_KEYS} keys. Revoke one that is not needed.`,
    });
  }
  const key = PREFIX + randomBytes(32).toString('hex');
  const row = await tx.db
    .insertInto('apiKeys')
    .values({
      name,
      digest: digestOf(key),
      ending: key.slice(-4),
      accountIds: accountIds?.join(),
      madeBy: actorId,
      createdAt: tx.now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await audit(tx, { actorId, action: 'key.made', subject: `key:${row.id}`, details: { name } });
  await tellManagers(tx, actorId, {
    title: { ru: 'Новый ключ API', en: 'A new API key' },
    text: {
      ru: `С ключом «${name}» программа может сообщать о поступивших деньгах.`,
      en: `With the key “${name}”, a program can report that money has come.`,
    },
    path: '/office/api-keys',
  });
  return { ...present(row), key };
}

export async function revokeKey(tx: Tx, id: number, actorId: number): Promise<void> {
  const row = await tx.db.selectFrom('apiKeys').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw notFound({ ru: 'Такого ключа нет', en: 'There is no such key' });
  if (row.revokedAt !== null) return;
  await tx.db.updateTable('apiKeys').set({ revokedAt: tx.now }).where('id', '=', id).execute();
  await audit(tx, { actorId, action: 'key.revoked', subject: `key:${id}`, details: { name: row.name } });
}

/** Counts the call in a write of its own, so that one which is then refused counts too. */
export async function admitKey(service: Service, key: string): Promise<Caller['apiKey']> {
  const row = await service.database.reader
    .selectFrom('apiKeys')
    .selectAll()
    .where('digest', '=', digestOf(key))
    .where('revokedAt', 'is', null)
    .executeTakeFirst();
  if (!row) {
    throw new Refusal(401, 'token_not_valid', {
      ru: 'Такого ключа API нет, или он отозван',
      en: 'This API key is unknown or revoked',
    });
  }
  await service.transact(async (tx) => {
    await spendLimit(tx, { key: `api-key:${row.id}`, ...CALLS_PER_KEY });
    await tx.db.updateTable('apiKeys').set({ lastUsedAt: tx.now }).where('id', '=', row.id).execute();
  });
  return { ...present(row), madeBy: row.madeBy };
}
