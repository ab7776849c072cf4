import { API_BASE, type Call, fillPath } from '../api/call';
import type { FileReply } from '../api/file';
import { CallFailure } from './call-failure';

const DEFAULT_MAX_BYTES = 1024 * 1024;

/** An entry of the table without its schemas: all that it takes to make the call. */
export type Endpoint = Pick<
  Call,
  'method' | 'path' | 'access' | 'fullerForStaff' | 'kind' | 'maxBytes' | 'heavy' | 'idempotency' | 'mainOnly'
>;

type Scalar = string | number | boolean;

export interface AnyInput {
  params?: Record<string, Scalar>;
  query?: Record<string, Scalar | null | undefined>;
  body?: unknown;
  key?: string;
  file?: Uint8Array;
}

export interface HttpRequest {
  method: Call['method'];
  /** A path on the office's server with its query, or a full address. */
  url: string;
  kind?: Call['kind'];
  heavy?: Call['heavy'];
  headers?: Record<string, string | undefined>;
  json?: unknown;
  bytes?: Uint8Array;
  signal?: AbortSignal;
  onProgress?: (sentBytes: number, totalBytes: number) => void;
}

function sizeInBytes({ body = {}, file }: AnyInput): number {
  try {
    return file?.length ?? new TextEncoder().encode(JSON.stringify(body)).length;
  } catch {
    throw CallFailure.of('invalid', { reason: 'body' });
  }
}

/** Turns an entry of the table and its input into a request, or refuses the input. */
export function requestFor(call: Endpoint, input: AnyInput): HttpRequest {
  const missing = call.path.match(/(?<=\{)\w+/g)?.find((name) => input.params?.[name] === undefined);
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

export function fileOf(
  headers: { 'content-disposition'?: string; 'content-type'?: string },
  body: Uint8Array,
): FileReply {
  const disposition = headers['content-disposition'] ?? '';
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1];
  return {
    name: encoded ? decodeURIComponent(encoded) : (/filename="?([^";]+)/i.exec(disposition)?.[1] ?? ''),
    type: headers['content-type'] ?? 'application/octet-stream',
    // A copy, because a small Buffer shares its memory with others, and IPC would send all of it.
    bytes: new Uint8Array(body),
  };
}
