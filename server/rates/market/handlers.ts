import type { Handlers } from '../../http/handler';
import { editMarketPrices, listMarketPrices } from './edit';
import { readMarketHistory } from './history';
import { moveToMarket } from './move-directions';

export const marketHandlers = {
  'office.marketPrices': async ({ view }) => listMarketPrices(view),
  'office.setMarketPrices': ({ service, body, user }) =>
    service.transact((tx) => editMarketPrices(tx, body, user.id)),
  'office.marketHistory': ({ view, params, query }) => readMarketHistory(view, params.asset, query),
  'office.previewMoveToMarket': ({ service, query }) => service.tasks.run('preview move to market', query),
  'office.moveToMarket': async ({ service, body, user }) => {
    const prepared = await service.tasks.run('prepare move to market', { ...body, actorId: user.id });
    await service.transact((tx) => moveToMarket(tx, prepared));
    return { count: prepared.keys.length };
  },
} satisfies Handlers;
