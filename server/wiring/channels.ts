import { guestKeyOf } from '../chat/guest-key';
import type { Handlers } from '../http/handler';
import type { Channel } from '../live/notices';

export const liveHandlers = {
  'service.events': async ({ query, caller }) => {
    const { user, login, address } = caller;
    const guestKey = guestKeyOf(caller);
    // Anyone who knows a claim's uuid may read its status, so anyone may watch it.
    const channels: Channel[] = [
      'everyone',
      `rates:${query.rates}`,
      ...query.claims.map((uuid): Channel => `claim:${uuid}`),
    ];
    if (guestKey) channels.push(`chat:${guestKey}`);
    if (user) channels.push(`user:${user.id}`);
    channels.push(user?.staff ? 'staff' : 'public');
    if (user?.staff === 'manager') channels.push('manager');
    return { channels, address, until: login?.accessExpiresAt ?? null };
  },
} satisfies Handlers;
