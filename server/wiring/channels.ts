import { isTied } from '#shared/accounts/branch-ties';
import { permissionsOf } from '#shared/accounts/permissions';
import { guestKeyOf } from '../chat/guest-key';
import type { User } from '../http/caller';
import type { Handlers } from '../http/handler';
import type { Channel } from '../live/notices';

function staffChannels(user: User): Channel[] {
  const branches = isTied(user) ? user.branchIds : (['any'] as const);
  return [
    'staff',
    ...permissionsOf(user),
    ...branches.map((branch): Channel => `branch:${branch}`),
    `reserves:${user.branchIds.join()}`,
  ];
}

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
    channels.push(...(user?.staff ? staffChannels(user) : (['public'] as const)));
    return { channels, address, until: login?.accessExpiresAt ?? null };
  },
} satisfies Handlers;
