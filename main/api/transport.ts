import { once } from 'node:events';
import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { Progress } from 'got';
import { z } from 'zod';
import { HEARTBEAT_SECONDS } from '#shared/api/stream';
import type { Language } from '#shared/i18n/language';
import { CallFailure } from '#shared/visit/call-failure';
import type { HttpRequest } from '#shared/visit/request';
import { messageOf } from '../log';
import type { Network } from './network';

const systems: Partial<Record<NodeJS.Platform, string>> = {
  win32: 'Windows',
  darwin: 'macOS',
  linux: 'Linux',
};
/** The account's list of logins shows it. */
const USER_AGENT = `Obmen (${systems[process.platform] ?? process.platform})`;

const MAX_REPLY_BYTES = 128 * 1024 * 1024;
const TRANSFER_TIMEOUT_MS = 10 * 60_000;
const UPLOAD_SLICE_BYTES = 128 * 1024;

export interface HttpReply<Body> {
  url: string;
  headers: IncomingHttpHeaders;
  body: Body;
}

export interface TransportParts {
  /** Waits, if need be, until the embedded service listens. */
  origin: () => Promise<string>;
  network: Network;
  language: () => Language;
  timeoutMs: number;
}

/** Lenient, because another server or a proxy may send an error of any shape. */
const errorBody = z
  .looseObject({
    code: z.string().optional().catch(undefined),
    detail: z.string().optional().catch(undefined),
    fields: z.record(z.string(), z.array(z.string())).optional().catch(undefined),
  })
  .catch({});

/** Undefined if the body is not JSON. */
export function jsonOf(body: Buffer | string): unknown {
  try {
    return JSON.parse(body.toString());
  } catch {
    return undefined;
  }
}

function offline(error: unknown, url: string): CallFailure {
  if (error instanceof CallFailure) return error;
  return CallFailure.of('offline', {
    url,
    reason: (error as { code?: string }).code ?? messageOf(error),
  });
}

/** got reports progress once for each write, so a file written whole would jump from nothing to all. */
function* slicesOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let start = 0; start < bytes.length; start += UPLOAD_SLICE_BYTES)
    yield bytes.subarray(start, start + UPLOAD_SLICE_BYTES);
}

async function* chunksOf(
  stream: AsyncIterable<Buffer>,
  url: string,
  maxBytes: number,
): AsyncGenerator<Buffer> {
  let bytes = 0;
  try {
    for await (const chunk of stream) {
      bytes += chunk.length;
      if (bytes > maxBytes) throw CallFailure.of('bad_reply', { url, reason: 'over 128 MB' });
      yield chunk;
    }
  } catch (error) {
    throw offline(error, url);
  }
}

/** HTTP to the office. Every failure, with an answer or without, is thrown as a `CallFailure`. */
export class Transport {
  readonly #parts: TransportParts;

  constructor(parts: TransportParts) {
    this.#parts = parts;
  }

  async send(request: HttpRequest): Promise<HttpReply<Buffer>> {
    const reply = await this.open(request);
    return { ...reply, body: await buffer(reply.body) };
  }

  async open(request: HttpRequest): Promise<HttpReply<AsyncIterable<Buffer>>> {
    const { method, kind, bytes, json = {}, onProgress } = request;
    let url = request.url;
    try {
      const target = new URL(url, await this.#parts.origin());
      url = target.href;
      // Loaded only now, so that the window is served first while the embedded service starts.
      const { default: got } = await import('got');
      const agent = await this.#parts.network.agentFor(target);
      request.signal?.throwIfAborted();
      const stream = got.stream(target, {
        method,
        agent,
        signal: request.signal,
        headers: {
          'user-agent': USER_AGENT,
          'accept-language': this.#parts.language(),
          ...(bytes && {
            'content-type': 'application/octet-stream',
            'content-length': String(bytes.length),
          }),
          ...(kind === 'events' && { accept: 'text/event-stream' }),
          ...request.headers,
        },
        ...(method !== 'GET' && (bytes ? { body: Readable.from(slicesOf(bytes)) } : { json })),
        timeout: this.#timeouts(request),
        // A redirect could take a password elsewhere, and only the caller knows whether a retry is safe.
        followRedirect: false,
        retry: { limit: 0 },
        throwHttpErrors: false,
      });
      stream.on('uploadProgress', ({ transferred }: Progress) =>
        onProgress?.(transferred, bytes?.length ?? 0),
      );
      // Reading the body reports a failure; without a listener, one that came sooner would end the process.
      stream.on('error', () => {});
      const [{ statusCode = 0, headers }] = (await once(stream, 'response')) as [IncomingMessage];
      const accepted = statusCode < 300;
      const body = chunksOf(stream, url, accepted && kind === 'events' ? Infinity : MAX_REPLY_BYTES);
      if (accepted) return { url, headers, body };

      throw CallFailure.answered(statusCode, errorBody.parse(jsonOf(await buffer(body))), url);
    } catch (error) {
      throw offline(error, url);
    }
  }

  #timeouts({ kind, heavy }: HttpRequest): Record<string, number> {
    const limit = this.#parts.timeoutMs;
    if (!kind && !heavy) return { request: limit };
    const opening = { lookup: limit, connect: limit, secureConnect: limit };
    return kind === 'events'
      ? { ...opening, response: limit, socket: HEARTBEAT_SECONDS * 2500 }
      : { ...opening, request: TRANSFER_TIMEOUT_MS };
  }
}
