import { z } from 'zod';
import type { TelegramChat } from '#shared/health/calls';
import type { Language } from '#shared/i18n/language';
import type { Db } from '../../db/database';
import { readSealedFact, writeSealedFact } from '../../office/facts';
import { attempt, resetRoutine, runDaily, type Routine } from '../../office/routine';
import type { Service } from '../../office/service';
import type { Tx } from '../../office/transact';
import type { OfficeKey } from '../../sealing/office-key';
import type { BotAccess } from './api';

export const TELEGRAM: Routine = { name: 'telegram' };
/** Apart from the settings, since those are read back and audited whole. */
const FACT = 'telegramBot';
const MAX_MESSAGE_LENGTH = 4096;

export interface Bot extends BotAccess {
  username: string;
  chat: (TelegramChat & { language: Language }) | null;
}

const chat = z
  .object({
    id: z.number(),
    title: z.string().optional(),
    first_name: z.string().optional(),
    last_name: z.string().optional(),
    username: z.string().optional(),
  })
  .transform(({ id, title, first_name, last_name, username }) => ({
    id: String(id),
    // Anyone can write to a bot, under any name. The @name tells them apart.
    title: [title, first_name, last_name, username && `@${username}`].filter(Boolean).join(' '),
  }));
const inChat = z.object({ chat }).optional();
const updates = z.array(z.object({ message: inChat, channel_post: inChat, my_chat_member: inChat }));

async function ask<T>(
  { log }: Service,
  bot: BotAccess,
  method: string,
  parameters: object,
  result: z.ZodType<T>,
): Promise<T> {
  const { callBot } = await import('./api');
  return callBot(log, bot, method, parameters, result);
}

export async function readBot(db: Db, key: OfficeKey): Promise<Bot | null> {
  return JSON.parse((await readSealedFact(db, key, FACT)) ?? 'null') as Bot | null;
}

export async function saveBot(tx: Tx, bot: Bot | null): Promise<void> {
  await writeSealedFact(tx.db, tx.key, FACT, JSON.stringify(bot));
  await resetRoutine(tx, TELEGRAM);
}

export async function askUsername(service: Service, bot: BotAccess): Promise<string> {
  return (await ask(service, bot, 'getMe', {}, z.object({ username: z.string() }))).username;
}

export function askChat(service: Service, bot: BotAccess, id: string): Promise<TelegramChat> {
  return ask(service, bot, 'getChat', { chat_id: id }, chat);
}

/** Newest first. Telegram keeps updates for 24 hours; with no `offset`, asking uses none of them up. */
export async function askRecentChats(service: Service, bot: BotAccess): Promise<TelegramChat[]> {
  const chats = (await ask(service, bot, 'getUpdates', {}, updates)).flatMap(
    ({ message, channel_post, my_chat_member }) => (message ?? channel_post ?? my_chat_member)?.chat ?? [],
  );
  return [...new Map(chats.reverse().map((one) => [one.id, one])).values()];
}

/** With no `parse_mode`, so the text stays text. */
export async function sendToChat(
  service: Service,
  bot: Bot,
  { id }: TelegramChat,
  text: string,
): Promise<void> {
  const message = {
    chat_id: id,
    text: text.slice(0, MAX_MESSAGE_LENGTH),
    link_preview_options: { is_disabled: true },
  };
  await attempt(service, TELEGRAM, () => ask(service, bot, 'sendMessage', message, z.unknown()));
}

/** Finds a revoked token or a bot that was removed before an alert is lost to it. */
export async function reachChatDaily(service: Service): Promise<void> {
  const bot = await readBot(service.database.reader, service.key);
  const id = bot?.chat?.id;
  if (bot && id) await runDaily(service, TELEGRAM, () => askChat(service, bot, id));
}
