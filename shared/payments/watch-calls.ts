import { z } from 'zod';
import { defineCalls } from '../api/call';
import { decimal, idParam, line, saying, shown, time } from '../api/fields';
import { watchKinds } from './watch-kinds';

const params = z.object({ id: idParam });

const watch = z.object({
  kind: z.enum(watchKinds),
  /** The scheme, host and port alone: the rest of a provider's address may be its key. */
  provider: z.string(),
  hasKey: z.boolean(),
  confirmations: z.int(),
  token: z.string().nullable(),
  gapLimit: z.int(),
  chain: z.string(),
  startBlock: z.int(),
  readBlock: z.int(),
  /** The newest block that the provider had at the last look. */
  headBlock: z.int(),
  /** When the last look succeeded. */
  lookedAt: time.nullable(),
  /** What the chain says the account holds. */
  balance: z.object({ amount: decimal, block: z.int(), at: time }).nullable(),
  trouble: z.string().nullable(),
});
export type Watch = z.infer<typeof watch>;

const watching = z.object({
  /** What the currency is on its chain; null while the chain is not known. */
  asset: z.enum(['coin', 'token']).nullable(),
  /** The issuer's contract, where Obmen knows it. */
  usualToken: z.string().nullable(),
  /** Only for an account that is a wallet's public key. */
  wallet: z.object({ firstAddress: z.string(), given: z.int() }).nullable(),
  watch: watch.nullable(),
});
export type Watching = z.infer<typeof watching>;

const watchInput = z.object({
  kind: z.enum(watchKinds),
  /** Left out, the stored address and key stay. */
  url: line(2000)
    .pipe(z.url({ protocol: /^https?$/ }))
    .optional(),
  /** TronGrid's API key. Other providers take theirs in the address. */
  key: line(200)
    .refine(
      (key) => /^[!-~]*$/.test(key),
      saying(
        'В ключе только латинские буквы, цифры и знаки',
        'A key has only Latin letters, digits and signs',
      ),
    )
    .optional(),
  confirmations: z.int().min(1).max(1000),
  /** A contract's address. Without it, the chain's own coin is watched. */
  token: line(100).nullish(),
  /** What the wallet behind a public key is set to. */
  gapLimit: z.int().min(1).max(10_000).optional(),
  shown,
});
export type WatchInput = z.infer<typeof watchInput>;

export const watchCalls = defineCalls({
  'office.watch': {
    method: 'GET',
    path: '/office/money-accounts/{id}/watch/',
    summary: "How an account's chain is watched, and how far it has been read",
    access: 'manage-office',
    params,
    reply: watching,
  },
  'office.setWatch': {
    method: 'PUT',
    path: '/office/money-accounts/{id}/watch/',
    summary: 'Watch an account from the present block, or change how it is watched and carry on',
    access: 'manage-office',
    params,
    body: watchInput,
    reply: watching,
  },
  'office.stopWatch': {
    method: 'DELETE',
    path: '/office/money-accounts/{id}/watch/',
    summary: 'Stop watching an account. Its lines that still wait for confirmations are dropped.',
    access: 'manage-office',
    params,
    reply: watching,
  },
  'office.refreshWatch': {
    method: 'POST',
    path: '/office/money-accounts/{id}/watch/refresh/',
    summary: 'Look now, and answer when what was found is matched; a failure is 502 chain_failed',
    access: 'manage-office',
    params,
    reply: watching,
  },
});
