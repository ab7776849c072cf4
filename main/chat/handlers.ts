import type { FrontHandlers } from '#shared/bridge/front-table';
import type { OfficeClient } from '#shared/visit/office-client';
import type { VendorChat } from './vendor-chat';

export function chatHandlers(office: OfficeClient, vendor: VendorChat): FrontHandlers<'/front-api/chat/'> {
  return {
    '/front-api/chat/load': async ({ slot }) => ({
      loaded: await vendor.load(slot, () => office.call('calculator.chat')),
    }),
    '/front-api/chat/show': ({ slot, bounds, focus }) => vendor.show(slot, bounds, focus),
    '/front-api/chat/type': ({ key }) => vendor.type(key),
    '/front-api/chat/hide': () => vendor.hide(),
  };
}
