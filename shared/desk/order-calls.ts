import { z } from 'zod';
import { defineCalls } from '../api/call';
import {
  currencyCode,
  decimal,
  empty,
  id,
  idParam,
  line,
  positiveDecimal,
  shown,
  unsignedDecimal,
} from '../api/fields';
import { tillDocument } from './schemas';

export const sums = z.array(z.object({ currency: currencyCode, amount: positiveDecimal })).max(200);
export const sumsOrZeros = z.array(z.object({ currency: currencyCode, amount: unsignedDecimal })).max(200);
export type Sums = z.infer<typeof sums>;

/** The other side is the branch's vault, unless a till or another branch is named. */
const cashOrder = z.object({
  /** What comes into the till. Only the vault gives on the till's own order. */
  take: sums.optional(),
  /** What leaves the till. */
  give: sums.optional(),
  toTillId: id.optional(),
  toBranchId: id.optional(),
  /** Who carries the cash. Between tills nobody need be named. */
  party: line(200).optional(),
  note: line(500).optional(),
});
export type CashOrder = z.infer<typeof cashOrder>;

const levelLine = z.object({
  currency: z.string(),
  level: decimal,
  /** What would bring the till to the level, in whole notes and as far as the vault can: negative to skim. */
  move: decimal,
  /** How much of the need the vault cannot meet. */
  lacking: decimal,
});
export type LevelLine = z.infer<typeof levelLine>;

const byId = z.object({ id: idParam });

export const orderCalls = defineCalls({
  'desk.orderCash': {
    method: 'POST',
    path: '/desk/orders/',
    summary:
      "Move several currencies on one order: between the caller's till and the vault, or into transit to another till or branch",
    access: 'work-till',
    idempotency: 'required',
    status: 201,
    body: cashOrder,
    reply: tillDocument,
  },
  'desk.usualLevel': {
    method: 'GET',
    path: '/desk/tills/{id}/level/',
    summary: 'What a till usually holds, and the order that would bring it there',
    access: 'work-till',
    params: byId,
    reply: z.array(levelLine),
  },
  'office.setUsualLevel': {
    method: 'PUT',
    path: '/office/tills/{id}/level/',
    summary: 'Set what a till usually holds. A currency that is left out is neither filled nor skimmed.',
    access: 'manage-cash',
    params: byId,
    /** `shown` has each level by its currency's code, and null where there was none. */
    body: z.object({ levels: sumsOrZeros, shown }),
    reply: empty,
  },
});
