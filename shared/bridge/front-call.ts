import type { z } from 'zod';

/** A call that main answers itself. Main checks `input` before its handler runs. */
export interface FrontCall {
  input: z.ZodType;
  output: z.ZodType;
}

export function defineFrontCalls<const T extends Record<`/front-api/${string}`, FrontCall>>(calls: T): T {
  return calls;
}
