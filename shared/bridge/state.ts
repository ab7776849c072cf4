import { z } from 'zod';
import { permissions, staffRole } from '../accounts/permissions';
import { kioskScreen } from '../kiosk/state';
import { officeLock } from '../sealing/lock';
import { updateState } from '../updates/state';
import type { Capabilities } from './capabilities';
import { preferences, type Preferences } from './preferences';

export { preferences, type Preferences };

const sessionUser = z.object({
  id: z.union([z.number(), z.string()]),
  email: z.string(),
  activated: z.boolean(),
  staff: staffRole.nullable(),
  permissions: z.array(z.enum(permissions)),
  branchIds: z.array(z.int()),
  /** A member of staff who has no permissions until they set up a second factor. */
  mustEnrol: z.boolean().optional(),
});
export type SessionUser = z.infer<typeof sessionUser>;

/** All that the window knows of the login. It holds no token. */
export const sessionState = z.object({
  /** `restoring` lasts while main reads the keychain at start; `expired` is a guest whose login was refused. */
  status: z.enum(['restoring', 'guest', 'expired', 'signed_in']),
  /** Null when signed in, too, if the service has not been reached since the start. */
  user: sessionUser.nullable(),
  persistent: z.boolean(),
  /** False without a working keychain, and on a kiosk. */
  canRemember: z.boolean(),
});
export type SessionState = z.infer<typeof sessionState>;

export const appState = z.object({
  version: z.string(),
  can: z.custom<Capabilities>(),
  /** The kiosk's own screens are drawn. For anything else, a page asks `can`. */
  kiosk: z.boolean(),
  kioskScreen: kioskScreen.optional(),
  /** The branch that this screen stands in, whose prices it shows. */
  branchId: z.int().optional(),
  /** Null until the first start has chosen one. `address` is a server's. */
  office: z.object({ kind: z.enum(['demo', 'own', 'server']), address: z.string().nullable() }).nullable(),
  lock: officeLock.optional(),
  online: z.boolean(),
  session: sessionState,
  preferences,
  updates: updateState,
});
export type AppState = z.infer<typeof appState>;
