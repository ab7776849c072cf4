import type { Call } from '#shared/api/call';
import { calls } from '#shared/api/table';
import type { FrontName } from '#shared/bridge/front-table';

const OPEN_FRONT_CALLS = new Set<unknown>([
  '/front-api/app/state',
  '/front-api/calculator/init',
  '/front-api/chat/hide',
  '/front-api/claims/mine',
  '/front-api/claims/watch',
  '/front-api/kiosk/exit',
  '/front-api/kiosk/leaving',
  '/front-api/kiosk/unlock',
  '/front-api/printing/settings',
  '/front-api/requests/seen',
  '/front-api/requests/settle',
  '/front-api/requests/unseen',
] satisfies FrontName[]);

/** A locked desk may read, to stay up to date, but may change nothing in the cashier's name. */
export function passesLock(name: unknown): boolean {
  const table: Record<string, Call | undefined> = calls;
  return OPEN_FRONT_CALLS.has(name) || table[String(name)]?.method === 'GET';
}
