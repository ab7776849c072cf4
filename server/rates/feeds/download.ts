import { once } from 'node:events';
import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import got from 'got';
import { HttpProxyAgent, HttpsProxyAgent } from 'hpagent';
import type { Localized } from '#shared/i18n/language';
import { trustSystemCertificates } from '../../certificates';
import { FeedFailure } from './failure';

const TIMEOUT_SECONDS = 10;
const MAX_MEGABYTES = 4;

const TOO_OFTEN = { ru: 'слишком частые запросы', en: 'too many requests' };
const meanings: Record<number, Localized> = {
  418: TOO_OFTEN,
  429: TOO_OFTEN,
  451: { ru: 'ваш регион не обслуживается', en: 'your region is not served' },
};

function refusedWith({ statusCode: status = 0, headers }: IncomingMessage): FeedFailure {
  const meaning = meanings[status];
  return new FeedFailure(
    {
      ru: `Источник ответил кодом ${status}${meaning ? `: ${meaning.ru}` : ''}.`,
      en: `The feed answered with the status ${status}${meaning ? `: ${meaning.en}` : ''}.`,
    },
    headers['retry-after'],
  );
}

/** Counted as it arrives and after unpacking, since a declared length may be absent or untrue. */
async function bodyOf(body: AsyncIterable<Uint8Array>): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > MAX_MEGABYTES * 1024 * 1024) {
      throw new FeedFailure({
        ru: `Ответ больше ${MAX_MEGABYTES} МБ.`,
        en: `The answer is larger than ${MAX_MEGABYTES} MB.`,
      });
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** A failure never repeats the address, which may hold a key. */
export async function download(
  url: string,
  proxy: string | null = null,
  timeoutSeconds = TIMEOUT_SECONDS,
  onHeaders?: (headers: IncomingHttpHeaders) => void,
): Promise<Buffer> {
  trustSystemCertificates();
  const timeout = timeoutSeconds * 1000;
  const signal = AbortSignal.timeout(timeout);
  try {
    const agent = proxy
      ? { http: new HttpProxyAgent({ proxy, timeout }), https: new HttpsProxyAgent({ proxy, timeout }) }
      : {};
    const stream = got.stream(url, {
      agent,
      signal,
      headers: { 'user-agent': 'Obmen' },
      throwHttpErrors: false,
    });
    // Reading the body reports a failure; without a listener, one that came sooner would end the process.
    stream.on('error', () => {});
    const [response] = (await once(stream, 'response')) as [IncomingMessage & { ok: boolean }];
    onHeaders?.(response.headers);
    if (response.ok) return await bodyOf(stream);
    stream.destroy();
    throw refusedWith(response);
  } catch (error) {
    if (error instanceof FeedFailure) throw error;
    if (signal.aborted) {
      throw new FeedFailure({
        ru: `Источник не ответил за ${timeoutSeconds} с.`,
        en: `The feed did not answer within ${timeoutSeconds} s.`,
      });
    }
    const { code } = error as { code?: string };
    throw new FeedFailure(
      {
        ru: `Нет связи с источником${proxy ? ' через прокси' : ''}.`,
        en: `The feed cannot be reached${proxy ? ' through the proxy' : ''}.`,
      },
      null,
      code,
    );
  }
}
