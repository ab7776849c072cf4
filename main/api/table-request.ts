import { z } from 'zod';
import { API_BASE, type Call, fillPath } from '#shared/api/call';
import type { FileReply } from '#shared/api/file';
import { requestKey } from '#shared/bridge/requests';
import { CallFailure } from './call-failure';
import { type HttpReply, type HttpRequest, jsonOf } from './transport';

const DEFAULT_MAX_BYTES = 1024 * 1024;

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
export type AnyInput = z.output<typeof callInput>;

function sizeInBytes({ body = {}, file }: AnyInput): number {
  try {
    return file?.length ?? Buffer.byteLength(JSON.stringify(body));
  } catch {
    throw CallFailure.of('invalid', { reason: 'body' });
  }
}

/** Turns an entry of the table and its input into a request, or refuses the input. */
export function requestFor(call: Call, input: AnyInput): HttpRequest {
  const missing = Object.keys(call.params?.shape ?? {}).find((name) => input.params?.[name] === undefined);
  if (missing) throw CallFailure.of('invalid', { reason: missing });
  if ((call.kind === 'upload') !== Boolean(input.file)) throw CallFailure.of('invalid', { reason: 'file' });
  if (call.idempotency === 'required' && !input.key) throw CallFailure.of('invalid', { reason: 'key' });
  if (sizeInBytes(input) > (call.maxBytes ?? DEFAULT_MAX_BYTES)) throw CallFailure.of('too_large');

  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(input.query ?? {})) {
    if (value !== undefined && value !== null) query.set(name, String(value));
  }
  return {
    method: call.method,
    url: API_BASE + fillPath(call.path, input.params) + (query.size > 0 ? `?${query.toString()}` : ''),
    kind: call.kind,
    heavy: call.heavy,
    json: input.body,
    bytes: input.file,
  };
}

/** Checks a reply and returns it as it came, so that the fields of a newer service pass. */
export function checked<S extends z.ZodType>(schema: S, reply: unknown, url?: string): z.output<S> {
  const { error } = schema.safeParse(reply);
  if (error) throw CallFailure.of('bad_reply', { url, reason: error.issues[0]?.path.join('.') });
  return reply as z.output<S>;
}

function fileOf({ headers, body }: HttpReply<Buffer>): FileReply {
  const disposition = headers['content-disposition'] ?? '';
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1];
  return {
    name: encoded ? decodeURIComponent(encoded) : (/filename="?([^";]+)/i.exec(disposition)?.[1] ?? ''),
    type: headers['content-type'] ?? 'application/octet-stream',
    // A copy, because a small Buffer shares its memory with others, and IPC would send all of it.
    bytes: new Uint8Array(body),
  };
}

export function replyOf(call: Call, reply: HttpReply<Buffer>): unknown {
  if (call.kind === 'file') return fileOf(reply);
  return checked(call.reply, reply.body.length > 0 ? jsonOf(reply.body) : {}, reply.url);
}
