import { z } from 'zod';
import { defineCalls } from '../api/call';
import {
  confirmQuery,
  decimal,
  id,
  idParam,
  line,
  pageOf,
  pageQuery,
  percent,
  saying,
  shown,
  time,
} from '../api/fields';
import { pair } from '../rates/schemas';
import { canonicalCode } from './codes';

const promocodeState = z.enum(['active', 'upcoming', 'expired', 'used_up', 'disabled']);
export type PromocodeState = z.infer<typeof promocodeState>;

const cap = id.nullable().default(null);
const moment = time.nullable().default(null);

const terms = z.object({
  /** The share of the margin that the code lets off. */
  value: percent.refine(
    (value) => /[1-9]/.test(value),
    saying('Нужно число больше нуля', 'Must be more than zero'),
  ),
  startsAt: moment,
  endsAt: moment,
  totalCap: cap,
  customerCap: cap,
  /** None means every direction. */
  directions: z.array(pair).max(200).default([]),
  /** Shown in every customer's account. Any other code must be known to be used. */
  listed: z.boolean().default(false),
  enabled: z.boolean().default(true),
});
export type PromocodeTerms = z.output<typeof terms>;

const offered = z.object({
  code: z.string(),
  value: decimal,
  startsAt: time.nullable(),
  endsAt: time.nullable(),
  customerCap: id.nullable(),
  directions: z.array(pair),
  state: promocodeState,
  used: z.int(),
});

const promocode = offered.extend({ id, totalCap: id.nullable(), listed: z.boolean(), enabled: z.boolean() });
export type Promocode = z.infer<typeof promocode>;

export const promocodeCalls = defineCalls({
  'loyalty.promocodes': {
    method: 'GET',
    path: '/users/me/promocodes/',
    summary:
      "The promo codes on offer and those the customer has used; `used` counts the customer's own uses",
    access: 'user',
    query: pageQuery,
    reply: pageOf(offered),
  },
  'office.promocodes': {
    method: 'GET',
    path: '/office/promocodes/',
    summary: 'Every promo code',
    access: 'manage-office',
    query: pageQuery,
    reply: pageOf(promocode),
  },
  'office.addPromocode': {
    method: 'POST',
    path: '/office/promocodes/',
    summary: 'Make a promo code',
    access: 'manage-office',
    idempotency: 'optional',
    status: 201,
    query: confirmQuery,
    body: terms.extend({
      code: line(64)
        .overwrite(canonicalCode)
        .refine(
          (code) => /^[\p{L}\p{N}_-]{3,32}$/u.test(code),
          saying('От 3 до 32 букв, цифр или дефисов', 'From 3 to 32 letters, digits or hyphens'),
        ),
    }),
    reply: promocode,
  },
  'office.changePromocode': {
    method: 'PUT',
    path: '/office/promocodes/{id}/',
    summary: "Replace a promo code's terms; claims already placed keep theirs",
    access: 'manage-office',
    params: z.object({ id: idParam }),
    query: confirmQuery,
    body: terms.extend({ shown }),
    reply: promocode,
  },
});
