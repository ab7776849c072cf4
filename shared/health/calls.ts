import { z } from 'zod';
import { defineCalls } from '../api/call';
import { empty, line, saying, time } from '../api/fields';
import { isLoopback } from '../api/loopback';

export const TELEGRAM_URL = 'https://api.telegram.org';

/** Its texts are in the caller's language, so an app can show a check that is newer than itself. */
const checkResult = z.object({
  name: z.string(),
  title: z.string(),
  /** `waiting` has had no occasion to succeed or fail yet. */
  state: z.enum(['ok', 'failing', 'waiting', 'off']),
  lastSuccessAt: time.nullable(),
  /** What else is worth knowing, such as the free space. */
  note: z.string().nullable(),
  troubles: z.array(z.string()),
  /** What to do when it fails. */
  advice: z.string(),
  /** The page of the app where that is done. */
  path: z.string().nullable(),
});
export type CheckResult = z.infer<typeof checkResult>;

const telegramChat = z.object({ id: z.string(), title: z.string() });
export type TelegramChat = z.infer<typeof telegramChat>;

const telegramBot = z.object({ url: z.string(), username: z.string(), chat: telegramChat.nullable() });
export type TelegramBot = z.infer<typeof telegramBot>;
const shownBot = z.object({ bot: telegramBot.nullable() });

/** The token travels in the path, so it may not go over plain HTTP to another machine. */
function isBotApi(address: string): boolean {
  const url = URL.parse(address);
  if (!url || url.username || url.password || url.search || url.hash) return false;
  return url.protocol === 'https:' || (url.protocol === 'http:' && isLoopback(url));
}

export const healthCalls = defineCalls({
  'office.health': {
    method: 'GET',
    path: '/office/health/',
    summary: 'Whether each part of the office works, its last success, and what to do if it does not',
    access: 'manage-office',
    reply: z.object({ checks: z.array(checkResult) }),
  },
  'office.telegram': {
    method: 'GET',
    path: '/office/telegram/',
    summary: 'The bot that sends alerts, and its chat, without its token',
    access: 'manage-office',
    reply: shownBot,
  },
  'office.setTelegramBot': {
    method: 'PUT',
    path: '/office/telegram/',
    summary: 'Set the bot, once Telegram has accepted its token; a failure is 502 telegram_failed',
    access: 'manage-office',
    body: z.object({
      url: line(200).refine(
        isBotApi,
        saying(
          `Нужен адрес с https, например ${TELEGRAM_URL}`,
          `Give an https address, such as ${TELEGRAM_URL}`,
        ),
      ),
      token: line(200).refine(
        (token) => /^\d+:[\w-]+$/.test(token),
        saying(
          'Скопируйте токен целиком: цифры, двоеточие и буквы',
          'Copy the whole token: digits, a colon and letters',
        ),
      ),
    }),
    reply: shownBot,
  },
  'office.removeTelegramBot': {
    method: 'DELETE',
    path: '/office/telegram/',
    summary: 'Forget the bot and its chat',
    access: 'manage-office',
    reply: shownBot,
  },
  'office.telegramChats': {
    method: 'GET',
    path: '/office/telegram/chats/',
    summary: 'The chats that wrote to the bot or added it in the last 24 hours',
    access: 'manage-office',
    reply: z.array(telegramChat),
  },
  'office.setTelegramChat': {
    method: 'PUT',
    path: '/office/telegram/chat/',
    summary: 'Choose the chat that gets alerts, in the language of this request',
    access: 'manage-office',
    body: z.object({
      chat: line(40).refine(
        (chat) => /^(-?\d+|@\w+)$/.test(chat),
        saying('Нужен номер чата или @имя канала', "Give the chat's number or the channel's @name"),
      ),
    }),
    reply: shownBot,
  },
  'office.sendTestAlert': {
    method: 'POST',
    path: '/office/telegram/test/',
    summary: 'Send a test message to the chat at once',
    access: 'manage-office',
    reply: empty,
  },
});
