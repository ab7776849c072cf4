import type { Handlers } from '../http/handler';
import { moveCash, orderCash } from './movements';
import { shipFromVault } from './shipments';
import { readShipments, readTransit, readTransits } from './transit-list';
import { acceptTransit, declineTransit, recallTransit } from './transits';
import { readUsualLevel, setUsualLevel } from './usual-levels';
import { compareVault, countVault, readVault, readVaultCounts } from './vaults';

/** The office's own cash: orders, transits and vaults. */
export const cashHandlers = {
  'desk.orderCash': ({ tx, body, user }) => orderCash(tx, body, user.id),
  'desk.moveCash': ({ tx, body, user }) => moveCash(tx, body, user.id),
  'desk.usualLevel': ({ view, params }) => readUsualLevel(view, params.id),
  'office.setUsualLevel': ({ service, params, body, user }) =>
    service.transact((tx) => setUsualLevel(tx, params.id, body, user.id)).then(() => ({})),

  'desk.transits': ({ view, user }) => readTransits(view, user),
  'desk.acceptTransit': ({ tx, params: { id }, user }) =>
    acceptTransit(tx, id, user).then(() => readTransit(tx, id)),
  'desk.receiveShipment': ({ tx, params: { id }, body, user }) =>
    acceptTransit(tx, id, user, body).then(() => readTransit(tx, id)),
  'desk.declineTransit': ({ tx, params: { id }, body, user }) =>
    declineTransit(tx, id, body.reason, user).then(() => readTransit(tx, id)),
  'desk.recallTransit': ({ tx, params: { id }, user }) =>
    recallTransit(tx, id, user).then(() => readTransit(tx, id)),

  'office.vault': ({ view, params }) => readVault(view, params.id),
  'office.previewVaultCount': async ({ view, params, body }) => ({
    lines: await compareVault(view, params.id, body.counts),
  }),
  'office.countVault': ({ tx, params, body, user }) => countVault(tx, params.id, body, user.id),
  'office.vaultCounts': ({ view, params, query }) => readVaultCounts(view, params.id, query),
  'office.shipCash': ({ tx, params, body, user }) =>
    shipFromVault(tx, params.id, body, user).then(({ id }) => readTransit(tx, id)),
  'office.shipments': ({ view, params, query }) => readShipments(view, params.id, query),
} satisfies Handlers;
