import { asStaff } from '../../claims/actor';
import type { Handlers } from '../../http/handler';
import { readReconciliation, readStandings } from './read';
import { settleUnseen, typeBalance } from './settle';

export const reconcileHandlers = {
  'office.standings': ({ view }) => readStandings(view),
  'office.reconciliation': ({ view, params }) => readReconciliation(view, params.id),
  'office.typeBalance': ({ tx, params, body, user }) =>
    typeBalance(tx, params.id, body, user.id).then(() => ({})),
  'office.acceptUnseen': ({ tx, params, body, user }) =>
    settleUnseen(tx, params, 'accepted', body.reason, asStaff(user)).then(() => ({})),
  'office.voidUnseen': ({ tx, params, body, user }) =>
    settleUnseen(tx, params, 'voided', body.reason, asStaff(user)).then(() => ({})),
} satisfies Handlers;
