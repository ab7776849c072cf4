import type { Handlers } from '../../http/handler';
import { previewPriceList } from './preview';
import { readPriceList } from './read';
import { savePriceList } from './save';

export const priceListHandlers = {
  'office.priceList': ({ view, query }) => readPriceList(view, query.branchId),

  'office.savePriceList': ({ service, body, user }) =>
    service.transact((tx) => savePriceList(tx, body, user.id)),

  'office.previewPriceList': ({ service, body, caller }) =>
    service.transact((tx) => previewPriceList(tx, body, caller.language)),
} satisfies Handlers;
