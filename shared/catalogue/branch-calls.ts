import { z } from 'zod';
import { defineCalls } from '../api/call';
import { empty, id, idParam, line, shown, timeZone } from '../api/fields';
import { branch } from '../rates/schemas';

export const MAX_BRANCHES = 200;
export const MAX_TILLS_PER_BRANCH = 50;

export const branchInput = z.object({
  name: line(100).min(1),
  address: line(200).min(1),
  timeZone,
  hours: line(200).default(''),
});
export type BranchInput = z.infer<typeof branchInput>;

export const tillInput = z.object({ name: line(100).min(1) });

const till = z.object({ id, name: z.string() });

const officeBranch = branch.extend({
  /** It has dealt or held money, so it stays in the books. */
  inUse: z.boolean(),
  archived: z.boolean(),
  tills: z.array(till.extend({ inUse: z.boolean(), archived: z.boolean(), cashier: z.string().nullable() })),
});
export type OfficeBranch = z.infer<typeof officeBranch>;

const params = z.object({ id: idParam });

export const branchCalls = defineCalls({
  'office.branches': {
    method: 'GET',
    path: '/office/branches/',
    summary: 'The branches with their tills, and who is on shift at each',
    access: 'read-branch-books',
    reply: z.array(officeBranch),
  },
  'office.addBranch': {
    method: 'POST',
    path: '/office/branches/',
    summary: 'Add a branch',
    access: 'manage-office',
    status: 201,
    body: branchInput,
    reply: branch,
  },
  'office.changeBranch': {
    method: 'PUT',
    path: '/office/branches/{id}/',
    summary: 'Change a branch',
    access: 'manage-office',
    params,
    body: branchInput.extend({ shown }),
    reply: branch,
  },
  'office.removeBranch': {
    method: 'DELETE',
    path: '/office/branches/{id}/',
    summary: 'Remove a branch that has never worked, with its tills',
    access: 'manage-office',
    params,
    reply: empty,
  },
  'office.addTill': {
    method: 'POST',
    path: '/office/branches/{id}/tills/',
    summary: 'Add a till to a branch',
    access: 'manage-office',
    status: 201,
    params,
    body: tillInput,
    reply: till,
  },
  'office.renameTill': {
    method: 'PATCH',
    path: '/office/tills/{id}/',
    summary: 'Rename a till',
    access: 'manage-office',
    params,
    body: tillInput,
    reply: till,
  },
  'office.removeTill': {
    method: 'DELETE',
    path: '/office/tills/{id}/',
    summary: 'Remove a till that has never had a shift',
    access: 'manage-office',
    params,
    reply: empty,
  },
});
