import { pairKey } from '#shared/rates/pair-key';
import type { Handlers } from '../http/handler';
import { notFound } from '../refusal';
import { listDirections } from './direction-list';
import { presentDirection, setDirection } from './directions';
import { feedHandlers } from './feeds/handlers';
import { readHistory } from './history';
import { marketHandlers } from './market/handlers';
import { priceListHandlers } from './price-list/handlers';
import { CLOSED_DIRECTION, findDirection } from './prices';
import { rateSheetHandlers } from './sheet/handlers';

export const rateHandlers = {
  ...feedHandlers,
  ...marketHandlers,
  ...priceListHandlers,
  ...rateSheetHandlers,

  'office.directions': async ({ service, view, query }) =>
    listDirections(view, await service.rateBook.rows(), query),

  'office.direction': async ({ view, params }) => {
    const row = await findDirection(view, params);
    return row
      ? presentDirection(view, row)
      : notFound({ ru: 'Такого направления нет', en: 'There is no such direction' });
  },

  'office.gainingChain': async ({ service }) => ({
    chain: await service.tasks.run('find gaining chain', undefined),
  }),

  'office.setDirection': ({ service, params, body, user }) =>
    service.transact((tx) => setDirection(tx, params, body, user.id)),

  'calculator.history': async ({ service, view, params, query }) => {
    const direction = (await service.rateBook.get()).get(pairKey(params));
    return direction ? readHistory(view, direction, query.period) : notFound(CLOSED_DIRECTION);
  },
} satisfies Handlers;
