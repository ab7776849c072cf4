import { setTimeout as pause } from 'node:timers/promises';
import got, { type Response } from 'got';
import { HttpProxyAgent, HttpsProxyAgent } from 'hpagent';
import type { z } from 'zod';
import type { Localized } from '#shared/i18n/language';
import { trustSystemCertificates } from '../../certificates';
import { proxyFor } from '../../rates/feeds/proxy';
import { ChainFailure } from './chain';

const TIMEOUT_SECONDS = 15;
/** A full block, or 75 large Bitcoin transactions. */
const MAX_MEGABYTES = 32;
const SHORT_PAUSES = 2;

const KEY_REFUSED = {
  ru: 'ключ не принят или исчерпан лимит',
  en: 'the key is refused, or a limit is used up',
};
const meanings: Record<number, Localized> = {
  401: KEY_REFUSED,
  403: KEY_REFUSED,
  404: { ru: 'проверьте адрес', en: 'check the address' },
  429: { ru: 'слишком частые запросы', en: 'too many requests' },
};

function refusedWith({ statusCode: status, headers }: Response): ChainFailure {
  const meaning = meanings[status];
  return new ChainFailure(
    {
      ru: `Провайдер ответил кодом ${status}${meaning ? `: ${meaning.ru}` : ''}.`,
      en: `The provider answered with the status ${status}${meaning ? `: ${meaning.en}` : ''}.`,
    },
    { status, waitSeconds: Number(headers['retry-after']) || undefined },
  );
}

export function unreadable(): ChainFailure {
  return new ChainFailure({
    ru: 'Ответ провайдера не удалось прочитать: проверьте адрес.',
    en: "The provider's answer cannot be read: check the address.",
  });
}

export function parsed<T>(schema: z.ZodType<T>, answer: unknown): T {
  const { success, data } = schema.safeParse(answer);
  if (!success) throw unreadable();
  return data;
}

interface Request {
  /** Under the provider's address. */
  path?: string;
  query?: Record<string, string | number | undefined>;
  /** Makes it a POST. */
  json?: object;
}

/** The server that answers for a chain. got's errors hold its address, so none of them leaves here. */
export class Provider {
  constructor(
    private readonly url: string,
    private readonly headers: Record<string, string | undefined>,
    private readonly cutOff?: AbortSignal,
  ) {}

  async json<T>(schema: z.ZodType<T>, request: Request): Promise<T> {
    const text = await this.text(request);
    try {
      return parsed(schema, JSON.parse(text));
    } catch {
      throw unreadable();
    }
  }

  /** A limit of requests a second is waited out here, or a long step would never get to its end. */
  async text(request: Request, pauses = SHORT_PAUSES): Promise<string> {
    const response = await this.send(request);
    if (response.statusCode === 200) return response.body;
    const failure = refusedWith(response);
    const { status, waitSeconds = 1 } = failure.particulars;
    if (status !== 429 || waitSeconds > 1 || pauses === 0) throw failure;
    await pause(1000);
    return this.text(request, pauses - 1);
  }

  private async send({ path, query = {}, json }: Request): Promise<Response<string>> {
    const url = new URL(this.url);
    if (path) url.pathname = `${url.pathname.replace(/\/+$/, '')}/${path}`;
    for (const [name, value] of Object.entries(query))
      if (value !== undefined) url.searchParams.set(name, String(value));

    trustSystemCertificates();
    const proxy = await proxyFor(this.url);
    const late = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
    const large = new AbortController();
    try {
      return await got(url, {
        method: json ? 'POST' : 'GET',
        json,
        agent: proxy ? { http: new HttpProxyAgent({ proxy }), https: new HttpsProxyAgent({ proxy }) } : {},
        signal: AbortSignal.any([late, large.signal, ...(this.cutOff ? [this.cutOff] : [])]),
        headers: { 'user-agent': 'Obmen', ...this.headers },
        retry: { limit: 0 },
        decompress: false,
        followRedirect: false,
        throwHttpErrors: false,
      }).on('downloadProgress', ({ transferred }) => {
        if (transferred > MAX_MEGABYTES * 1024 * 1024) large.abort();
      });
    } catch {
      if (large.signal.aborted) {
        throw new ChainFailure({
          ru: `Ответ провайдера больше ${MAX_MEGABYTES} МБ.`,
          en: `The provider's answer is larger than ${MAX_MEGABYTES} MB.`,
        });
      }
      throw new ChainFailure(
        late.aborted
          ? {
              ru: `Провайдер не ответил за ${TIMEOUT_SECONDS} с.`,
              en: `The provider did not answer within ${TIMEOUT_SECONDS} s.`,
            }
          : { ru: 'Нет связи с провайдером.', en: 'The provider cannot be reached.' },
      );
    }
  }
}
