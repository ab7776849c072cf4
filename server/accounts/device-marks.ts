import { createHmac, randomUUID } from 'node:crypto';
import type { Installation } from '../office/installation';
import { sameSecret } from '../sealing/same-secret';

/**
 * A mark proves that a device has signed in to an account before, as OWASP's device cookie does. It lets nobody in:
 * it only gives that device a count of wrong passwords of its own.
 */
export function deviceMark({ signingKey }: Installation, email: string, id: string = randomUUID()): string {
  const signature = createHmac('sha256', signingKey).update(`device:${id}:${email}`).digest('base64url');
  return `${id}.${signature}`;
}

/** The device's id, if the mark is this office's and this account's. */
export function markedDevice(installation: Installation, email: string, mark = ''): string | undefined {
  const [id = ''] = mark.split('.');
  return sameSecret(mark, deviceMark(installation, email, id)) ? id : undefined;
}
