import type { SessionState } from '#shared/bridge/state';
import type { AccessMode } from '#shared/site/pages';

/** Why the login page is shown; it goes into that page's address as `status`. */
export type LoginStatus = 'unauthorized' | 'expired';

export type Verdict = 'show' | 'wait' | 'leave' | LoginStatus;

/** What a route's guard does with the person at the screen. */
export function verdictOn(mode: AccessMode, status: SessionState['status']): Verdict {
  switch (mode) {
    case 'public':
      return 'show';
    case 'guest':
      return ({ restoring: 'wait', signed_in: 'leave', guest: 'show', expired: 'show' } as const)[status];
    case 'signed-in':
      return ({ restoring: 'wait', signed_in: 'show', guest: 'unauthorized', expired: 'expired' } as const)[
        status
      ];
    default:
      throw new Error(`Unknown access mode: ${String(mode)}`);
  }
}
