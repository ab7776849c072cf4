import { z } from 'zod';
import { defineCalls } from '../api/call';
import { pageOf, pageQuery, timeZone } from '../api/fields';
import { fileReply } from '../api/file';
import { sheetFormat } from '../sheets/format';
import { taskQuery } from '../tasks/calls';
import { claimSummary } from './schemas';
import { claimStatuses } from './status';

/** `open` stands for every status in which a claim has not ended. */
const filter = z.object({ status: z.enum([...claimStatuses, 'open']).optional() });
export type ClaimFilter = z.infer<typeof filter>;

export const claimListCalls = defineCalls({
  'orders.list': {
    method: 'GET',
    path: '/users/me/claims/',
    summary: "The account's claims",
    access: 'user',
    query: pageQuery.extend(filter.shape),
    reply: pageOf(claimSummary),
  },
  'orders.export': {
    method: 'GET',
    path: '/users/me/claims/export/',
    summary: "The account's claims as a table, with the payout accounts masked",
    access: 'user',
    kind: 'file',
    heavy: true,
    query: filter.extend({
      ...taskQuery.shape,
      format: sheetFormat.default('csv'),
      timeZone: timeZone.default('UTC'),
    }),
    reply: fileReply,
  },
});
