import { asStaff } from '../claims/actor';
import type { Handlers } from '../http/handler';
import { addLine } from './add';
import { dismissAlarm } from './alarms';
import { explain } from './explain';
import { countLines, presentLine, readInbox } from './inbox';
import { listKeys, makeKey, revokeKey } from './keys';
import { bankPayouts, saveOrders } from './orders/orders';
import { undoExplanation } from './undo';

export const paymentHandlers = {
  'payments.add': async ({ tx, body, caller }) => {
    const line = await presentLine(tx, await addLine(tx, body, caller), caller.user ?? undefined);
    // Who works at the desk is no business of another program's.
    return caller.apiKey ? { ...line, explainedBy: null } : line;
  },
  'desk.payments': ({ view, query, user }) => readInbox(view, query, user),
  'desk.paymentCounts': ({ view, user }) => countLines(view, user),
  'desk.explainPayment': async ({ tx, params, body, user }) =>
    presentLine(tx, await explain(tx, params.id, body, asStaff(user)), user),
  'desk.undoExplanation': async ({ tx, params, body, user }) =>
    presentLine(tx, await undoExplanation(tx, params.id, body.reason, asStaff(user))),
  'office.dismissAlarm': async ({ tx, params, body, user }) =>
    presentLine(tx, await dismissAlarm(tx, params.id, body.reason, user.id)),

  'desk.bankPayouts': ({ view, user }) => bankPayouts(view, user),
  'desk.saveOrders': ({ service, body, user, caller }) =>
    service.transact((tx) => saveOrders(tx, body, asStaff(user), caller.language)),

  'office.apiKeys': ({ view }) => listKeys(view),
  'office.makeApiKey': ({ service, body, user }) => service.transact((tx) => makeKey(tx, body, user.id)),
  'office.revokeApiKey': async ({ service, params, user }) => {
    await service.transact((tx) => revokeKey(tx, params.id, user.id));
    return {};
  },
} satisfies Handlers;
