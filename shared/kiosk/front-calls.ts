import { z } from 'zod';
import { credentials } from '../accounts/token-calls';
import { defineFrontCalls } from '../bridge/front-call';
import { PIN } from './pin';

const signal = { input: z.void(), output: z.void() };

/** All are refused on a desktop. */
export const kioskFrontCalls = defineFrontCalls({
  /** Someone is here: ends the attract screen or the warning. */
  '/front-api/kiosk/attend': signal,
  /** Wipes the visit, and with it the window that asked. Not for staff, who sign out first. */
  '/front-api/kiosk/finish': signal,
  /** For staff. */
  '/front-api/kiosk/lock': signal,
  /** Takes the credentials of whoever is signed in, or those of a manager, who is then signed in instead. */
  '/front-api/kiosk/unlock': { input: credentials, output: z.void() },
  /** Shows or hides the question about the PIN. */
  '/front-api/kiosk/leaving': { input: z.boolean(), output: z.void() },
  /** Closes the app. Refused with `no_pin`, `wrong_pin` or `too_many_guesses`. */
  '/front-api/kiosk/exit': { input: z.object({ pin: z.string().max(100) }), output: z.void() },
  /** For a manager. */
  '/front-api/kiosk/set-pin': { input: z.object({ pin: z.string().regex(PIN) }), output: z.void() },
  /** For a manager. It is kept in config.json. */
  '/front-api/kiosk/set-branch': { input: z.object({ branchId: z.int().positive() }), output: z.void() },
});
