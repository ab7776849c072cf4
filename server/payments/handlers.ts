import { asStaff } from '../claims/actor';
import type { Handlers } from '../http/handler';
import { addLine } from './add';
import { dismissAlarm } from './alarms';
import { explain } from './explain';
import { countLines, presentLine, readInbox } from './inbox';
import { undoExplanation } from './undo';

export const paymentHandlers = {
  'payments.add': async ({ tx, body, user }) => presentLine(tx, await addLine(tx, body, user.id)),
  'desk.payments': ({ view, query, user }) => readInbox(view, query, asStaff(user)),
  'desk.paymentCounts': ({ view }) => countLines(view),
  'desk.explainPayment': async ({ tx, params, body, user }) =>
    presentLine(tx, await explain(tx, params.id, body, asStaff(user))),
  'desk.undoExplanation': async ({ tx, params, body, user }) =>
    presentLine(tx, await undoExplanation(tx, params.id, body.reason, asStaff(user))),
  'office.dismissAlarm': async ({ tx, params, body, user }) =>
    presentLine(tx, await dismissAlarm(tx, params.id, body.reason, user.id)),
} satisfies Handlers;
