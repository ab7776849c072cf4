import { randomUUID } from 'node:crypto';
import type { Time } from '../clock';

/**
 * Version 7 of RFC 9562: the time, then 74 random bits. Claims that are placed together share a page of the index,
 * where wholly random ones would each write their own. Libraries count up within a millisecond, which is easier to guess.
 */
export function newClaimUuid(now: Time): string {
  const time = Date.parse(now).toString(16).padStart(12, '0');
  return `${time.slice(0, 8)}-${time.slice(8)}-7${randomUUID().slice(15)}`;
}
