import { z } from 'zod';
import { defineCalls } from '../api/call';
import { empty, id, line } from '../api/fields';
import { MAX_PASSWORD_LENGTH } from './password';
import { staffRole } from './permissions';

/** A code of the authenticator, or a recovery code. */
export const otp = line(64);

export const credentials = z.object({
  email: line(254).toLowerCase().min(1),
  password: z.string().min(1).max(MAX_PASSWORD_LENGTH),
  /** For an account with a second factor, which otherwise gets `otp_required`. */
  otp: otp.nullish(),
});

const refresh = z.object({ refresh: z.string().min(1).max(2048) });
const tokens = z.object({ access: z.string(), refresh: z.string() });

export const tokenCalls = defineCalls({
  'token.obtain': {
    method: 'POST',
    path: '/token/',
    summary: "Sign in. With an earlier `deviceMark` as X-Device-Mark, others' wrong passwords do not count.",
    access: 'public',
    mainOnly: true,
    body: credentials,
    reply: tokens.extend({ deviceMark: z.string() }),
  },
  'token.refresh': {
    method: 'POST',
    path: '/token/refresh/',
    summary:
      'Trade a refresh token for a new pair. With a fresh Idempotency-Key, it can be repeated however late.',
    access: 'public',
    mainOnly: true,
    body: refresh,
    reply: tokens,
  },
  'token.blacklist': {
    method: 'POST',
    path: '/token/blacklist/',
    summary: 'Sign out',
    access: 'public',
    mainOnly: true,
    body: refresh,
    reply: empty,
  },
  'users.me': {
    method: 'GET',
    path: '/users/me/',
    summary: 'The signed-in account',
    access: 'user',
    reply: z.object({
      id,
      email: z.object({ email: z.string() }),
      activated: z.boolean(),
      staff: staffRole.nullable(),
      /** What the account may do; more names may come. An older service leaves these two out. */
      permissions: z.array(z.string()).optional(),
      /** The branches that it is tied to. With none named, it works in all. */
      branchIds: z.array(id).optional(),
      /** The office requires a second factor, and the account has no permissions until it sets one up. */
      mustEnrol: z.boolean().optional(),
    }),
  },
});
