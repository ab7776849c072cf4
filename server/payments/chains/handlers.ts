import type { Handlers } from '../../http/handler';
import { viewOf } from '../../office/service';
import { notFound, Refusal } from '../../refusal';
import { lookNow } from './look';
import { setWatch, stopWatch, tryWatch } from './set-watch';
import { findWatch, presentWatching } from './watches';

export const watchHandlers = {
  'office.watch': ({ view, params, caller }) => presentWatching(view, params.id, caller.language),

  'office.setWatch': async ({ service, view, params, body, user, caller }) => {
    const tried = await tryWatch(service, view, params.id, body);
    return service.transact(async (tx) => {
      await setWatch(tx, params.id, tried, body, user.id);
      return presentWatching(tx, params.id, caller.language);
    });
  },

  'office.stopWatch': ({ service, params, user, caller }) =>
    service.transact(async (tx) => {
      await stopWatch(tx, params.id, user.id);
      return presentWatching(tx, params.id, caller.language);
    }),

  'office.refreshWatch': async ({ service, view, params, caller }) => {
    if (!(await findWatch(view, params.id)))
      throw notFound({ ru: 'За этим счётом не наблюдают', en: 'This account is not watched' });
    const failure = await lookNow(service, params.id);
    if (failure) throw new Refusal(502, 'chain_failed', failure.reason);
    return presentWatching(await viewOf(service), params.id, caller.language);
  },
} satisfies Handlers;
