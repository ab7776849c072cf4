import { createParser } from 'eventsource-parser';
import { onTestFinished, vi } from 'vitest';
import { liveEvent, type LiveEvent } from '#shared/api/events';
import type { Client } from './client';

/** Opens an event stream and waits for its greeting. */
export async function listen(client: Client, query: object = {}) {
  const abort = new AbortController();
  onTestFinished(() => abort.abort());
  const response = await fetch(client.urlOf('service.events', { query }), {
    headers: client.headers,
    signal: abort.signal,
  });
  const events: LiveEvent[] = [];
  const parser = createParser({ onEvent: ({ data }) => events.push(liveEvent.parse(JSON.parse(data))) });
  const ended = response
    .body!.pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write: (text) => parser.feed(text) }))
    .catch(() => undefined);

  function next(matches: (event: any) => boolean) {
    return vi.waitUntil(() => events.find(matches), { timeout: 20_000, interval: 10 });
  }
  await next(({ type }) => type === 'hello');
  return { events, ended, next };
}
