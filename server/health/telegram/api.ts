import got from 'got';
import { HttpProxyAgent, HttpsProxyAgent } from 'hpagent';
import { z } from 'zod';
import type { Localized } from '#shared/i18n/language';
import { trustSystemCertificates } from '../../certificates';
import type { Log } from '../../log';
import { proxyFor } from '../../rates/feeds/proxy';
import { Refusal } from '../../refusal';

const TIMEOUT_MS = 10_000;
const MAX_ANSWER_BYTES = 4 * 1024 * 1024;

export interface BotAccess {
  url: string;
  token: string;
}

const envelope = z.object({
  ok: z.boolean(),
  result: z.unknown().optional(),
  description: z.string().default(''),
  parameters: z
    .object({ retry_after: z.number().optional(), migrate_to_chat_id: z.number().optional() })
    .default({}),
});

const BAD_TOKEN = { ru: 'Telegram не принял токен бота', en: "Telegram refused the bot's token" };
const REFUSED = { ru: 'Telegram отклонил запрос', en: 'Telegram refused the request' };
const NOT_TELEGRAM = {
  ru: 'По этому адресу отвечает не Telegram',
  en: 'What answers at this address is not Telegram',
};
const UNREACHABLE = { ru: 'Нет связи с Telegram', en: 'Telegram cannot be reached' };
const meanings: Record<number, Localized> = {
  401: BAD_TOKEN,
  403: { ru: 'Бота заблокировали или убрали из чата', en: 'The bot is blocked, or is not in the chat' },
  404: BAD_TOKEN,
  409: {
    ru: 'Этим ботом пользуется другая программа. Введите номер чата сами или заведите отдельного бота',
    en: "Another program uses this bot. Type the chat's number yourself, or make a separate bot",
  },
  429: { ru: 'Telegram просит подождать', en: 'Telegram asks for a pause' },
};

function failed({ ru, en }: Localized, words?: string, retryAfterSeconds?: number): Refusal {
  const said = words ? ` (${words.slice(0, 200)}).` : '.';
  return new Refusal(502, 'telegram_failed', { ru: ru + said, en: en + said }, { retryAfterSeconds });
}

/** The address holds the token, and got's errors hold the address, so none of them leaves here. */
async function post(
  log: Log,
  { url, token }: BotAccess,
  method: string,
  json: object,
): Promise<{ status: number; body: unknown }> {
  trustSystemCertificates();
  const proxy = await proxyFor(url);
  const request = got.post(`${url.replace(/\/+$/, '')}/bot${token}/${method}`, {
    json,
    agent: proxy ? { http: new HttpProxyAgent({ proxy }), https: new HttpsProxyAgent({ proxy }) } : {},
    signal: AbortSignal.timeout(TIMEOUT_MS),
    headers: { 'user-agent': 'Obmen' },
    responseType: 'json',
    decompress: false,
    followRedirect: false,
    throwHttpErrors: false,
  });
  void request.on(
    'downloadProgress',
    ({ transferred }) => transferred > MAX_ANSWER_BYTES && request.cancel(),
  );
  try {
    const { statusCode, body } = await request;
    return { status: statusCode, body };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    log.warn({ code }, 'A call to Telegram failed');
    throw failed(code === 'ERR_BODY_PARSE_FAILURE' ? NOT_TELEGRAM : UNREACHABLE);
  }
}

/** Calls a method of the Bot API. Whatever goes wrong is a `telegram_failed` refusal with no token in it. */
export async function callBot<T>(
  log: Log,
  bot: BotAccess,
  method: string,
  parameters: object,
  result: z.ZodType<T>,
  mayFollow = true,
): Promise<T> {
  const { status, body } = await post(log, bot, method, parameters);
  const answer = envelope.safeParse(body).data;
  if (!answer) throw failed(status >= 500 ? UNREACHABLE : NOT_TELEGRAM, String(status));
  if (answer.ok) {
    const parsed = result.safeParse(answer.result);
    if (parsed.success) return parsed.data;
    throw failed(NOT_TELEGRAM);
  }
  // A group that has become a supergroup has a new id.
  const { migrate_to_chat_id: movedTo, retry_after: retryAfterSeconds } = answer.parameters;
  if (movedTo && mayFollow)
    return callBot(log, bot, method, { ...parameters, chat_id: movedTo }, result, false);
  throw failed(
    meanings[status] ?? REFUSED,
    answer.description.replaceAll(bot.token, '••••'),
    retryAfterSeconds,
  );
}
