import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

export const BOT_TOKEN = '123456:stand-in_TOKEN';
export const GROUP = { id: -4001, type: 'group', title: 'Back office' };
export const OWNER = { id: 77, type: 'private', first_name: 'Owner', username: 'owner' };

interface Answer {
  error_code?: number;
  description?: string;
  parameters?: object;
  result?: unknown;
}

/** Answers on loopback as the Bot API's manual says that Telegram does. Set `refusal` to have messages turned away. */
export async function listenAsTelegram() {
  const telegram = {
    messages: [] as { chat_id: string | number; text: string }[],
    asked: 0,
    refusal: null as Answer | null,
    /** The group's id once it has become a supergroup. */
    movedTo: null as number | null,
  };

  function answer(path: string, body: any): Answer {
    const [, token, method] = /^\/bot(.*)\/(\w+)$/.exec(path) ?? [];
    if (token !== BOT_TOKEN) return { error_code: 401, description: 'Unauthorized' };
    if (method === 'getMe') return { result: { id: 123456, is_bot: true, username: 'office_bot' } };
    if (method === 'getUpdates') {
      const updates = [{ message: { chat: OWNER } }, { my_chat_member: { chat: GROUP } }, { poll: {} }];
      return { result: [...updates, updates[0]] };
    }
    const id = Number(body.chat_id);
    if (id === GROUP.id && telegram.movedTo) {
      const description = 'Bad Request: group chat was upgraded to a supergroup chat';
      return { error_code: 400, description, parameters: { migrate_to_chat_id: telegram.movedTo } };
    }
    const chat = [OWNER, { ...GROUP, id: telegram.movedTo ?? GROUP.id }].find((one) => one.id === id);
    if (!chat) return { error_code: 400, description: 'Bad Request: chat not found' };
    if (method === 'getChat') return { result: chat };
    telegram.asked += 1;
    if (body.text.length > 4096) return { error_code: 400, description: 'Bad Request: message is too long' };
    return telegram.refusal ?? { result: { message_id: telegram.messages.push(body), chat } };
  }

  const server = createServer((request, response) => {
    void json(request).then((body) => {
      const given = answer(request.url!, body);
      response.writeHead(given.error_code ?? 200, { 'content-type': 'application/json' });
      response.end(JSON.stringify({ ok: !given.error_code, ...given }));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(telegram, {
    settings: { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, token: BOT_TOKEN },
    stop: () => server.close().closeAllConnections(),
  });
}
