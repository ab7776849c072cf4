import { z } from 'zod';

/** The `reply` of a call of the kind `file`. On the wire these are the body and its headers. */
export const fileReply = z.object({
  name: z.string(),
  type: z.string(),
  bytes: z.custom<Uint8Array>((value) => value instanceof Uint8Array),
});
export type FileReply = z.infer<typeof fileReply>;
