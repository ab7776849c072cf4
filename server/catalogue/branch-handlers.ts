import { reaches } from '#shared/accounts/branch-ties';
import type { Handlers } from '../http/handler';
import { presentBranch } from './branches';
import {
  addBranch,
  addTill,
  changeBranch,
  readBranches,
  removeBranch,
  removeTill,
  renameTill,
} from './edit-branches';

export const branchHandlers = {
  'office.branches': async ({ view, user }) =>
    (await readBranches(view)).filter(({ id }) => reaches(user, id)),
  'office.addBranch': ({ service, body, user }) =>
    service.transact((tx) => addBranch(tx, body, user.id)).then(presentBranch),
  'office.changeBranch': ({ service, params, body, user }) =>
    service.transact((tx) => changeBranch(tx, params.id, body, user.id)).then(presentBranch),
  'office.removeBranch': ({ service, params, user }) =>
    service.transact((tx) => removeBranch(tx, params.id, user.id)).then(() => ({})),
  'office.addTill': ({ service, params, body, user }) =>
    service
      .transact((tx) => addTill(tx, params.id, body.name, user.id))
      .then(({ id, name }) => ({ id, name })),
  'office.renameTill': ({ service, params: { id }, body: { name }, user }) =>
    service.transact((tx) => renameTill(tx, id, name, user.id)).then(() => ({ id, name })),
  'office.removeTill': ({ service, params, user }) =>
    service.transact((tx) => removeTill(tx, params.id, user.id)).then(() => ({})),
} satisfies Handlers;
