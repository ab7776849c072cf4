import endpoints from 'virtual:endpoints';
import type { LiveEvent } from '#shared/api/events';
import { HEARTBEAT_SECONDS } from '#shared/api/stream';
import type { Language } from '#shared/i18n/language';
import { AS_GUEST_HEADER } from '#shared/site/cookies';
import { CallFailure } from '#shared/visit/call-failure';
import type { Wire } from '#shared/visit/parts';
import { fileOf, type HttpRequest } from '#shared/visit/request';

const TIMEOUT_MS = 20_000;
const TRANSFER_TIMEOUT_MS = 10 * 60_000;
const SILENCE_MS = HEARTBEAT_SECONDS * 2500;

/** Undefined if it is not JSON, like a proxy's error page. */
function jsonOf(bytes: ArrayBuffer): object | undefined {
  try {
    return JSON.parse(new TextDecoder().decode(bytes)) as object;
  } catch {
    return undefined;
  }
}

function headersOf({ headers = {} }: HttpRequest): [string, string][] {
  return Object.entries(headers).filter((header): header is [string, string] => header[1] !== undefined);
}

/** By `XMLHttpRequest`, since `fetch` does not report an upload's progress. Every failure is a `CallFailure`. */
export function send(request: HttpRequest, language?: Language): Promise<unknown> {
  const { method, url, kind, heavy, bytes, json = {}, onProgress } = request;
  const xhr = new XMLHttpRequest();
  xhr.open(method, url);
  xhr.responseType = 'arraybuffer';
  xhr.timeout = kind || heavy ? TRANSFER_TIMEOUT_MS : TIMEOUT_MS;
  for (const header of headersOf(request)) xhr.setRequestHeader(...header);
  if (language) xhr.setRequestHeader('accept-language', language);
  if (method !== 'GET')
    xhr.setRequestHeader('content-type', bytes ? 'application/octet-stream' : 'application/json');
  if (onProgress) xhr.upload.addEventListener('progress', ({ loaded, total }) => onProgress(loaded, total));
  xhr.send(
    method === 'GET' ? null : ((bytes as Uint8Array<ArrayBuffer> | undefined) ?? JSON.stringify(json)),
  );
  return new Promise((resolve) => xhr.addEventListener('loadend', resolve)).then(() => replyOf(xhr, request));
}

function replyOf(xhr: XMLHttpRequest, request: HttpRequest): unknown {
  const url = new URL(request.url, window.location.origin).href;
  const body = xhr.response as ArrayBuffer;
  if (xhr.status === 0) throw CallFailure.of('offline', { url });
  if (xhr.status >= 300) throw CallFailure.answered(xhr.status, jsonOf(body) ?? {}, url);
  if (request.kind === 'file') {
    const header = (name: string): string | undefined => xhr.getResponseHeader(name) ?? undefined;
    return fileOf(
      { 'content-type': header('content-type'), 'content-disposition': header('content-disposition') },
      new Uint8Array(body),
    );
  }
  const reply = jsonOf(body);
  if (reply === undefined) throw CallFailure.of('bad_reply', { url });
  return reply;
}

async function openStream(request: HttpRequest): Promise<AsyncIterable<Uint8Array>> {
  const { url, signal } = request;
  const hangUp = new AbortController();
  signal?.addEventListener('abort', () => hangUp.abort(), { signal: hangUp.signal });
  /** A phone that has changed its network is not told that the connection is dead. */
  async function unlessSilent<T>(waiting: Promise<T>): Promise<T> {
    const timer = setTimeout(() => hangUp.abort(), SILENCE_MS);
    return waiting
      .catch(() => Promise.reject(CallFailure.of('offline', { url })))
      .finally(() => clearTimeout(timer));
  }
  signal?.throwIfAborted();
  const response = await unlessSilent(
    fetch(url, { headers: headersOf(request), signal: hangUp.signal, cache: 'no-store' }),
  );
  if (!response.ok || !response.body)
    throw CallFailure.answered(response.status, jsonOf(await response.arrayBuffer()) ?? {}, url);
  const reader = response.body.getReader();
  return (async function* chunks() {
    for (let read = await unlessSilent(reader.read()); !read.done; read = await unlessSilent(reader.read()))
      yield read.value;
  })();
}

/** The service is the one that gave the page, or a later release of it, so replies need no checking. */
export function browserWire(language: () => Language): Wire {
  const signed = (request: HttpRequest, access?: string): HttpRequest =>
    access ? request : { ...request, headers: { ...request.headers, [AS_GUEST_HEADER]: '1' } };
  return {
    endpoints,
    send: (_name, request, access) => send(signed(request, access), language()),
    open: (request, access) => openStream(signed(request, access)),
    canRead: () => true,
    eventOf: (data) => JSON.parse(data) as LiveEvent,
  };
}
