import type { Localized } from '#shared/i18n/language';
import { FeedFailure } from './failure';

const TIMEOUT_SECONDS = 10;
const MAX_MEGABYTES = 4;

const TOO_OFTEN = { ru: 'слишком частые запросы', en: 'too many requests' };
const meanings: Record<number, Localized> = {
  418: TOO_OFTEN,
  429: TOO_OFTEN,
  451: { ru: 'ваш регион не обслуживается', en: 'your region is not served' },
};

function refusedWith({ status, headers }: Response): FeedFailure {
  const meaning = meanings[status];
  return new FeedFailure(
    {
      ru: `Источник ответил кодом ${status}${meaning ? `: ${meaning.ru}` : ''}.`,
      en: `The feed answered with the status ${status}${meaning ? `: ${meaning.en}` : ''}.`,
    },
    headers.get('retry-after'),
  );
}

/** Counted as it arrives and after unpacking, since a declared length may be absent or untrue. */
async function bodyOf(response: Response): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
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
export async function download(url: string, timeoutSeconds = TIMEOUT_SECONDS): Promise<Buffer> {
  const signal = AbortSignal.timeout(timeoutSeconds * 1000);
  try {
    const response = await fetch(url, { signal, headers: { 'user-agent': 'Obmen' } });
    if (response.ok) return await bodyOf(response);
    await response.body?.cancel();
    throw refusedWith(response);
  } catch (error) {
    if (error instanceof FeedFailure) throw error;
    if (signal.aborted) {
      throw new FeedFailure({
        ru: `Источник не ответил за ${timeoutSeconds} с.`,
        en: `The feed did not answer within ${timeoutSeconds} s.`,
      });
    }
    const code = ((error as Error).cause as { code?: string } | undefined)?.code;
    const cause = code ? ` (${code})` : '';
    throw new FeedFailure({
      ru: `Нет связи с источником${cause}.`,
      en: `The feed cannot be reached${cause}.`,
    });
  }
}
