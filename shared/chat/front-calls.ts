import { z } from 'zod';
import { defineFrontCalls } from '../bridge/front-call';
import { slotNames } from './rules';

const slot = z.enum(slotNames);
const pixels = z.number().min(0).max(100_000);

/** The window names a slot, never an address: main asks the service what the slot holds. */
export const chatFrontCalls = defineFrontCalls({
  /** Loads a slot's vendor page out of sight, unless it is loaded already. */
  '/front-api/chat/load': { input: z.object({ slot }), output: z.object({ loaded: z.boolean() }) },
  /** Lays a loaded page over a part of the window, given in CSS pixels. */
  '/front-api/chat/show': {
    input: z.object({
      slot,
      bounds: z.object({ x: pixels, y: pixels, width: pixels, height: pixels }),
      focus: z.boolean(),
    }),
    output: z.void(),
  },
  /** A key of a kiosk's on-screen keyboard, for the page that is shown: a character, `erase` or `enter`. */
  '/front-api/chat/type': { input: z.object({ key: z.string().max(5) }), output: z.void() },
  '/front-api/chat/hide': { input: z.void(), output: z.void() },
});
