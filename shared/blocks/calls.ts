import { z } from 'zod';
import { defineCalls } from '../api/call';
import { empty, id, idParam, line, pageOf, pageQuery, reason } from '../api/fields';
import { claimParams } from '../claims/schemas';
import { taskQuery } from '../tasks/calls';
import { MAX_LIST_BYTES } from './limits';
import {
  block,
  blockable,
  blockFlag,
  blockList,
  blockMatch,
  listPreview,
  matchDecision,
  matchVerdict,
  newBlock,
} from './schemas';

const byId = z.object({ id: idParam });
const ticket = line(4000).min(1);
const reading = { method: 'GET', access: 'block-customers' } as const;
const removing = { method: 'DELETE', access: 'block-customers', params: byId, reply: empty } as const;
const upload = {
  method: 'POST',
  access: 'block-customers',
  kind: 'upload',
  maxBytes: MAX_LIST_BYTES,
  heavy: true,
} as const;
const listQuery = taskQuery.extend({ name: line(100).min(1) });

const blockOffer = z.object({
  items: z.array(blockable),
  /** What has been blocked from here already. Removing that list undoes it. */
  listId: id.nullable(),
});
export type BlockOffer = z.infer<typeof blockOffer>;

const blocking = {
  method: 'POST',
  access: 'block-customers',
  idempotency: 'optional',
  /** `keys` are those of the offer's items that were chosen. */
  body: z.object({ keys: z.array(line(100)).min(1).max(500), reason }),
  reply: blockOffer,
} as const;

export const blockCalls = defineCalls({
  'office.blocks': {
    ...reading,
    path: '/office/blocks/',
    summary: "The block list's typed entries, those of one list, or all that `search` would meet",
    query: pageQuery.extend({ listId: idParam.optional(), search: line(254).optional() }),
    reply: pageOf(block),
  },
  'office.addBlock': {
    method: 'POST',
    path: '/office/blocks/',
    summary: 'List an e-mail address, an account, a name or a document, and judge the claims under way again',
    access: 'block-customers',
    idempotency: 'optional',
    status: 201,
    body: newBlock,
    reply: block,
  },
  'office.removeBlock': {
    ...removing,
    path: '/office/blocks/{id}/',
    summary: 'Take an entry off the block list',
  },

  'office.blockLists': {
    ...reading,
    path: '/office/block-lists/',
    summary: 'Lists imported from files, and blocked customers',
    query: pageQuery,
    reply: pageOf(blockList),
  },
  'office.previewBlockList': {
    ...upload,
    path: '/office/block-lists/preview/',
    summary: "What importing a file would do: a list of addresses, a CSV or XLSX table, or OFAC's SDN files",
    query: listQuery,
    reply: listPreview,
  },
  'office.importBlockList': {
    ...upload,
    path: '/office/block-lists/',
    summary: 'Import a file as the list `name`, in place of its older edition',
    /** `revision` is that of the preview which was shown. */
    query: listQuery.extend({ revision: z.coerce.number<number>().int().min(0).optional() }),
    reply: listPreview,
  },
  'office.removeBlockList': {
    ...removing,
    path: '/office/block-lists/{id}/',
    summary: 'Remove a list with all its entries',
  },

  'office.claimBlockOffer': {
    ...reading,
    path: '/office/claims/{uuid}/block/',
    summary: "What can be listed of a claim's customer",
    params: claimParams,
    reply: blockOffer,
  },
  'office.blockFromClaim': {
    ...blocking,
    path: '/office/claims/{uuid}/block/',
    summary: "Block a claim's customer",
    params: claimParams,
  },
  'office.customerBlockOffer': {
    ...reading,
    path: '/office/customers/{id}/block/',
    summary: "What can be listed from a customer's record",
    params: byId,
    reply: blockOffer,
  },
  'office.blockCustomer': {
    ...blocking,
    path: '/office/customers/{id}/block/',
    summary: 'Block a customer',
    params: byId,
  },

  'desk.claimMatches': {
    method: 'GET',
    path: '/desk/claims/{uuid}/matches/',
    summary: 'What the block list says of the customer, the payee and the payers of a claim',
    access: 'read-operations',
    params: claimParams,
    reply: z.array(blockMatch),
  },
  'desk.decideMatch': {
    method: 'POST',
    path: '/desk/matches/decide/',
    summary: 'Say whether a name that is like a listed one is that person. The answer is remembered.',
    access: 'check-identity',
    body: z.object({ ticket, verdict: matchVerdict.exclude(['released']) }),
    reply: empty,
  },
  'office.releaseMatch': {
    method: 'POST',
    path: '/office/matches/release/',
    summary: "Let one payment of a listed payer be paid out or refunded like anybody's",
    access: 'block-customers',
    body: z.object({ ticket, reason }),
    reply: empty,
  },
  'office.matchDecisions': {
    ...reading,
    path: '/office/match-decisions/',
    summary: 'What staff have decided about matches',
    query: pageQuery,
    reply: pageOf(matchDecision),
  },
  'office.forgetMatchDecision': {
    ...removing,
    path: '/office/match-decisions/{id}/',
    summary: 'Take a decision back, so that the question is asked again',
  },

  'office.blockFlags': {
    ...reading,
    path: '/office/block-flags/',
    summary: 'The flags on payments and paper deals of listed people that nobody has reviewed',
    query: pageQuery,
    reply: pageOf(blockFlag),
  },
  'office.reviewBlockFlag': {
    method: 'POST',
    path: '/office/block-flags/{id}/review/',
    summary: 'Close such a flag, saying what was found. It lets no money go.',
    access: 'block-customers',
    params: byId,
    body: z.object({ reason }),
    reply: empty,
  },
});
