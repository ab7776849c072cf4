import { createHash } from 'node:crypto';

/** Folders, keychain entries and saved requests are named by it, so it must never change. */
export function digestOf(value: string | number | string[]): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex');
}
