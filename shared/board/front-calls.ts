import { z } from 'zod';
import { defineFrontCalls } from '../bridge/front-call';

export const boardFrontCalls = defineFrontCalls({
  /** For staff: shows the rate board or takes it down. One that is showing comes back at the next start. */
  '/front-api/board/toggle': { input: z.void(), output: z.void() },
  /** For staff: the board shows this branch's prices from now on. */
  '/front-api/board/branch': { input: z.object({ branchId: z.int().positive() }), output: z.void() },
});
