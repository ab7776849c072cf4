import { z } from 'zod';
import { defineCalls } from '../api/call';
import { empty, id, idParam, line, pageOf, pageQuery, time } from '../api/fields';
import { credentials, otp } from './token-calls';

const { password } = credentials.shape;
const proof = z.object({ password, otp: otp.min(1) });
const recoveryCodes = z.object({ recoveryCodes: z.array(z.string()) });

const holder = z.object({
  id,
  email: z.string(),
  /** The role; null for a customer. */
  staff: z.string().nullable(),
  /** Null for a member of staff who has no second factor. */
  enrolledAt: time.nullable(),
});
export type FactorHolder = z.infer<typeof holder>;

export const secondFactorCalls = defineCalls({
  'users.totp': {
    method: 'GET',
    path: '/users/me/totp/',
    summary: 'Whether the account has a second factor, and whether the office requires it to',
    access: 'user',
    reply: z.object({ enrolledAt: time.nullable(), recoveryCodesLeft: z.int(), required: z.boolean() }),
  },
  'users.enrolTotp': {
    method: 'POST',
    path: '/users/me/totp/',
    summary: 'Get a new secret as an otpauth:// address. Nothing changes until it is confirmed.',
    access: 'user',
    enrols: true,
    body: z.object({ password }),
    reply: z.object({ uri: z.string() }),
  },
  'users.confirmTotp': {
    method: 'POST',
    path: '/users/me/totp/confirm/',
    summary: 'Turn the second factor on with a code of the new secret, ending the other logins',
    access: 'user',
    enrols: true,
    body: z.object({ code: otp.min(1) }),
    reply: recoveryCodes,
  },
  'users.renewRecoveryCodes': {
    method: 'POST',
    path: '/users/me/totp/recovery-codes/',
    summary: 'Replace all the recovery codes',
    access: 'user',
    body: proof,
    reply: recoveryCodes,
  },
  'users.turnOffTotp': {
    method: 'POST',
    path: '/users/me/totp/turn-off/',
    summary: 'Turn the second factor off',
    access: 'user',
    body: proof,
    reply: empty,
  },
  'office.secondFactors': {
    method: 'GET',
    path: '/office/second-factors/',
    summary:
      'All staff, then the customers who have a second factor; `search` is any part of an e-mail address',
    access: 'manage-staff',
    query: pageQuery.extend({ search: line(254).toLowerCase().optional() }),
    reply: pageOf(holder),
  },
  'office.clearSecondFactor': {
    method: 'DELETE',
    path: '/office/second-factors/{id}/',
    summary: "Clear a colleague's or a customer's lost second factor, ending their logins",
    access: 'manage-staff',
    params: z.object({ id: idParam }),
    reply: empty,
  },
});
