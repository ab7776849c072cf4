import type { Handlers } from '../../http/handler';
import { approveAtDesk } from './at-desk';
import { ask, decide, ownRequest, presentRequest, waitingFor, withdraw } from './requests';

export const approvalHandlers = {
  'desk.approve': approveAtDesk,

  'desk.askApproval': ({ service, user, body }) =>
    service.transact(async (tx) => presentRequest(tx, await ask(tx, user, body.action, body.note))),

  'desk.approvalRequest': async ({ view, user, params }) =>
    presentRequest(view, await ownRequest(view, params.id, user)),

  'desk.withdrawApprovalRequest': ({ service, user, params }) =>
    service.transact(async (tx) =>
      presentRequest(tx, await withdraw(tx, await ownRequest(tx, params.id, user))),
    ),

  'office.approvalRequests': async ({ view, user }) =>
    Promise.all((await waitingFor(view, user)).map((row) => presentRequest(view, row))),

  'office.decideApprovalRequest': ({ service, user, params, body }) =>
    service.transact(async (tx) => presentRequest(tx, await decide(tx, params.id, user, body))),
} satisfies Handlers;
