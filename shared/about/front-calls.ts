import { z } from 'zod';
import { defineFrontCalls } from '../bridge/front-call';

export const aboutFrontCalls = defineFrontCalls({
  '/front-api/about/system': {
    input: z.void(),
    output: z.object({ system: z.string(), electron: z.string() }),
  },
  /** Asks where to save them; a kiosk keeps them in its data folder. Null if the person thought better of it. */
  '/front-api/about/save-diagnostics': { input: z.void(), output: z.object({ file: z.string().nullable() }) },
});
