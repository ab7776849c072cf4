import { z } from 'zod';
import { defineCalls } from '../api/call';
import { email, empty, line, pageOf, pageQuery, time } from '../api/fields';
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from './password';
import { credentials } from './token-calls';

export const newPassword = z.string().min(MIN_PASSWORD_LENGTH).max(MAX_PASSWORD_LENGTH);

/** The code that a letter gives to type, or the uuid of its link. */
const codeParams = z.object({ code: line(64).min(1) });

const login = z.object({
  id: z.string(),
  /** The `User-Agent` that signed in. */
  device: z.string(),
  address: z.string(),
  createdAt: time,
  refreshedAt: time,
  current: z.boolean(),
});
export type ListedLogin = z.infer<typeof login>;

export const accountCalls = defineCalls({
  'users.signUp': {
    method: 'POST',
    path: '/users/signup/',
    summary: 'Make an account; the answer is the same if the address is taken',
    access: 'public',
    status: 201,
    body: z.object({ email, password: newPassword, referrer: line(64).nullish() }),
    reply: empty,
  },
  'users.activate': {
    method: 'POST',
    path: '/users/activate/{code}/',
    summary: 'Confirm an e-mail address by the code of its letter',
    access: 'public',
    params: codeParams,
    reply: empty,
  },
  'users.reactivate': {
    method: 'POST',
    path: '/users/reactivate/',
    summary: 'Send the activation letter again',
    access: 'user',
    reply: empty,
  },
  'users.restore': {
    method: 'POST',
    path: '/users/restore/',
    summary: 'Send a code for a new password; the answer is the same if there is no such account',
    access: 'public',
    body: z.object({ email }),
    reply: empty,
  },
  'users.resetPassword': {
    method: 'POST',
    path: '/users/restore/{code}/',
    summary: 'Set a new password by the code of its letter, ending every login',
    access: 'public',
    params: codeParams,
    body: z.object({ password: newPassword }),
    reply: empty,
  },
  'users.changePassword': {
    method: 'POST',
    path: '/users/me/password/',
    summary: 'Change the password, ending the other logins',
    access: 'user',
    body: z.object({ currentPassword: credentials.shape.password, password: newPassword }),
    reply: empty,
  },
  'users.logins': {
    method: 'GET',
    path: '/users/me/logins/',
    summary: 'Where the account is signed in',
    access: 'user',
    query: pageQuery,
    reply: pageOf(login),
  },
  'users.endLogin': {
    method: 'DELETE',
    path: '/users/me/logins/{id}/',
    summary: 'End one login',
    access: 'user',
    params: z.object({ id: z.uuid().toLowerCase() }),
    reply: empty,
  },
});
