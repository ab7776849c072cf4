import { z } from 'zod';

/** `unmanaged` is a copy that something else must replace: a checkout, an npm install, a kiosk's deb. */
const offReason = z.enum(['no_feed', 'unmanaged']);

const updateFault = z.enum(['feed', 'signature', 'download', 'checksum']);
export type UpdateFault = z.infer<typeof updateFault>;

export const updateState = z.discriminatedUnion('stage', [
  z.object({ stage: z.literal('off'), reason: offReason }),
  z.object({ stage: z.enum(['unchecked', 'checking', 'current']) }),
  z.object({ stage: z.literal('downloading'), version: z.string(), percent: z.int() }),
  z.object({ stage: z.literal('ready'), version: z.string() }),
  z.object({ stage: z.literal('installing'), version: z.string() }),
  z.object({ stage: z.literal('failed'), fault: updateFault }),
]);
export type UpdateState = z.infer<typeof updateState>;
