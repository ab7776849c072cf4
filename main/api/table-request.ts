import { z } from 'zod';
import type { Call } from '#shared/api/call';
import { requestKey } from '#shared/bridge/requests';
import { CallFailure } from '#shared/visit/call-failure';
import { fileOf } from '#shared/visit/request';
import { type HttpReply, jsonOf } from './transport';

const scalar = z.union([z.string().max(4096), z.number(), z.boolean()]);
/** An empty segment, `.` or `..` would turn the path into that of another call. */
const segment = scalar.refine((value) => !['', '.', '..'].includes(String(value)));

/** The shape of any call's input. The service checks the values, and reports errors by field. */
export const callInput = z
  .strictObject({
    params: z.record(z.string(), segment).optional(),
    query: z.record(z.string(), scalar.nullish()).optional(),
    body: z.unknown().optional(),
    key: requestKey.optional(),
    file: z.instanceof(Uint8Array).optional(),
  })
  .default({});

/** Checks a reply and returns it as it came, so that the fields of a newer service pass. */
export function checked<S extends z.ZodType>(schema: S, reply: unknown, url?: string): z.output<S> {
  const { error } = schema.safeParse(reply);
  if (error) throw CallFailure.of('bad_reply', { url, reason: error.issues[0]?.path.join('.') });
  return reply as z.output<S>;
}

export function replyOf(call: Pick<Call, 'kind' | 'reply'>, reply: HttpReply<Buffer>): unknown {
  if (call.kind === 'file') return fileOf(reply.headers, reply.body);
  return checked(call.reply, reply.body.length > 0 ? jsonOf(reply.body) : {}, reply.url);
}
