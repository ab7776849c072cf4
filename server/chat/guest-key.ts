import { createHash } from 'node:crypto';
import type { Caller } from '../http/caller';

const SECRET = /^[\w-]{43}$/;

/** What a guest's conversation is filed under. The secret itself is never stored. */
export function guestKeyOf({ user, chatSecret = '' }: Caller): string | null {
  if (user || !SECRET.test(chatSecret)) return null;
  return createHash('sha256').update(chatSecret).digest('base64url');
}
