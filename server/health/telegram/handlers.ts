import type { TelegramBot } from '#shared/health/calls';
import { audit } from '../../audit/audit';
import type { Handlers } from '../../http/handler';
import { spendLimit } from '../../limits/limits';
import type { Service } from '../../office/service';
import type { Tx } from '../../office/transact';
import { conflict } from '../../refusal';
import { askChat, askRecentChats, askUsername, readBot, saveBot, sendToChat, type Bot } from './bot';

/** Telegram takes 20 messages a minute for a group, and alerts need some of them. */
const BY_HAND = { key: 'telegram', max: 15, seconds: 60 };
const TEST = {
  ru: 'Проверка: сообщения о неполадках будут приходить в этот чат.',
  en: 'A test: alerts will come to this chat.',
};

function withoutToken({ url, username, chat }: Bot): TelegramBot {
  return { url, username, chat: chat && { id: chat.id, title: chat.title } };
}

async function requireBot({ db, key }: Tx): Promise<Bot> {
  const bot = await readBot(db, key);
  if (!bot) throw conflict('no_telegram_bot', { ru: 'Сначала подключите бота', en: 'Connect a bot first' });
  return bot;
}

/** The bot, for a call that a manager makes by hand. */
function takeBot({ transact }: Service): Promise<Bot> {
  return transact((tx) => spendLimit(tx, BY_HAND).then(() => requireBot(tx)));
}

export const telegramHandlers = {
  'office.telegram': async ({ view }) => {
    const bot = await readBot(view.db, view.key);
    return { bot: bot && withoutToken(bot) };
  },

  'office.setTelegramBot': async ({ service, user, body }) => {
    await service.transact((tx) => spendLimit(tx, BY_HAND));
    const username = await askUsername(service, body);
    return service.transact(async (tx) => {
      const before = await readBot(tx.db, tx.key);
      // A new token of the same bot keeps its chat.
      const bot = { ...body, username, chat: before?.username === username ? before.chat : null };
      await saveBot(tx, bot);
      const details = { name: `@${username}`, host: new URL(body.url).host };
      await audit(tx, { actorId: user.id, action: 'telegram.bot_set', subject: 'telegram', details });
      return { bot: withoutToken(bot) };
    });
  },

  'office.removeTelegramBot': ({ service, user }) =>
    service.transact(async (tx) => {
      await saveBot(tx, null);
      await audit(tx, { actorId: user.id, action: 'telegram.bot_removed', subject: 'telegram' });
      return { bot: null };
    }),

  'office.telegramChats': async ({ service }) => askRecentChats(service, await takeBot(service)),

  'office.setTelegramChat': async ({ service, user, caller: { language }, body }) => {
    const chat = await askChat(service, await takeBot(service), body.chat);
    return service.transact(async (tx) => {
      const bot = { ...(await requireBot(tx)), chat: { ...chat, language } };
      await saveBot(tx, bot);
      const details = { chat: `${chat.title} (${chat.id})` };
      await audit(tx, { actorId: user.id, action: 'telegram.chat_set', subject: 'telegram', details });
      return { bot: withoutToken(bot) };
    });
  },

  'office.sendTestAlert': async ({ service, view }) => {
    const bot = await takeBot(service);
    if (!bot.chat)
      return conflict('no_telegram_chat', { ru: 'Сначала выберите чат', en: 'Choose a chat first' });
    await sendToChat(service, bot, bot.chat, `${view.office.settings.name}\n\n${TEST[bot.chat.language]}`);
    return {};
  },
} satisfies Handlers;
