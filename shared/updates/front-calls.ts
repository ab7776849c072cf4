import { z } from 'zod';
import { defineFrontCalls } from '../bridge/front-call';

export const updateFrontCalls = defineFrontCalls({
  /** Looks at the feed now. What comes of it arrives in the state. */
  '/front-api/updates/check': { input: z.void(), output: z.void() },
  /** Restarts a desktop into the downloaded version. Refused with `busy` while work is under way. */
  '/front-api/updates/install': { input: z.void(), output: z.void() },
  /** The window's answer to the push `may-restart`. */
  '/front-api/updates/answer': {
    input: z.object({ question: z.int(), busy: z.boolean() }),
    output: z.void(),
  },
});
