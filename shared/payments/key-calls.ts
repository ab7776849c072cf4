import { z } from 'zod';
import { defineCalls } from '../api/call';
import { empty, id, idParam, line, time } from '../api/fields';

export const MAX_API_KEYS = 50;
const MAX_KEY_ACCOUNTS = 100;

export const apiKey = z.object({
  id,
  name: z.string(),
  /** The key's last four signs. */
  ending: z.string(),
  /** Null for every account. */
  accountIds: z.array(id).nullable(),
  createdAt: time,
  lastUsedAt: time.nullable(),
});
export type ApiKey = z.infer<typeof apiKey>;

const newApiKey = z.object({
  name: line(100).min(1),
  accountIds: z.array(id).min(1).max(MAX_KEY_ACCOUNTS).nullish(),
});
export type NewApiKey = z.infer<typeof newApiKey>;

export const keyCalls = defineCalls({
  'office.apiKeys': {
    method: 'GET',
    path: '/office/api-keys/',
    summary: 'The keys with which programs report payments',
    access: 'manage-office',
    reply: z.array(apiKey),
  },
  // It has no `idempotency`, which would store the reply, and the key with it.
  'office.makeApiKey': {
    method: 'POST',
    path: '/office/api-keys/',
    summary: 'Make a key that can call `POST /payments/` and nothing else. Only this answer shows it.',
    access: 'manage-office',
    status: 201,
    body: newApiKey,
    reply: apiKey.extend({ key: z.string() }),
  },
  'office.revokeApiKey': {
    method: 'DELETE',
    path: '/office/api-keys/{id}/',
    summary: 'Revoke a key, at once and for good',
    access: 'manage-office',
    params: z.object({ id: idParam }),
    reply: empty,
  },
});
