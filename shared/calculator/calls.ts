import { z } from 'zod';
import { defineCalls } from '../api/call';
import { currencyCode, decimal, id, line, positiveDecimal, saying, time } from '../api/fields';
import { fileReply } from '../api/file';
import { look } from '../look/calls';
import { contestStatus } from '../loyalty/contest-calls';
import { letterhead } from '../printing/letterhead';
import { branch, currency, direction, pair, quoteReply, rateTier, reserve } from '../rates/schemas';
import { chatSlots } from '../settings/settings';

export const catalogue = z.object({ currencies: z.array(currency), directions: z.array(direction) });

export const calculatorSettings = z.object({
  /** The tabs of a currency picker. */
  filters: z.array(
    z.object({ id: z.string(), name: z.string(), nameEn: z.string(), currencies: z.array(z.string()) }),
  ),
  contest: z.object({ status: contestStatus }),
  /** The paths of customers' pages that have nothing on them, which menus leave out. */
  emptyPages: z.array(z.string()).optional(),
  captchaClaim: z.boolean(),
  /** The currencies for which checkout asks who will pay. */
  askPayerFor: z.array(z.string()).optional(),
  office: z.object({
    name: z.string(),
    demo: z.boolean(),
    baseCurrency: z.string(),
    letterhead: letterhead.optional(),
    ...look.shape,
  }),
  /** Those where customers are served. */
  branches: z.array(branch),
  /** Those with no till, and archived ones. They and `archivedCurrencies` are here so that history can name them. */
  otherBranches: z.array(branch.extend({ archived: z.boolean() })).optional(),
  archivedCurrencies: z.array(currency).optional(),
});

export const tech = z.object({
  maintenance: z.boolean(),
  message: z.string(),
  /** Outside opening hours: when claims are taken again. */
  resumesAt: time.optional(),
  /** Inside them: when today's end. */
  closesAt: time.optional(),
});

export const calculatorCalls = defineCalls({
  'calculator.directions': {
    method: 'GET',
    path: '/calculator/',
    summary: 'The currencies and the open directions',
    access: 'public',
    reply: catalogue,
  },
  'calculator.from': {
    method: 'GET',
    path: '/calculator/from/',
    summary: 'The currencies that a customer can give',
    access: 'public',
    reply: z.array(currency),
  },
  'calculator.to': {
    method: 'GET',
    path: '/calculator/from/{from}/',
    summary: 'The currencies that a customer can get for this one',
    access: 'public',
    params: z.object({ from: currencyCode }),
    reply: z.array(currency),
  },
  'calculator.pair': {
    method: 'GET',
    path: '/calculator/pair/{from}/{to}/',
    summary: 'One direction',
    access: 'public',
    params: pair,
    reply: direction,
  },
  'calculator.course': {
    method: 'GET',
    path: '/calculator/course/{from}/{to}/',
    summary: "One direction, with the customer's discount",
    access: 'user',
    params: pair,
    reply: direction,
  },
  'calculator.reserves': {
    method: 'GET',
    path: '/calculator/reserves/',
    summary: 'What the office can pay out. Cash is a coarse figure, and caps apply, for all but staff',
    access: 'public',
    fullerForStaff: true,
    reply: z.array(reserve),
  },
  'calculator.settings': {
    method: 'GET',
    path: '/calculator/settings/',
    summary: 'What the calculator needs to know of the office',
    access: 'public',
    reply: calculatorSettings,
  },
  'calculator.tech': {
    method: 'GET',
    path: '/calculator/tech/',
    summary: 'Whether new claims are stopped for maintenance',
    access: 'public',
    reply: tech,
  },
  'calculator.chat': {
    method: 'GET',
    path: '/calculator/chat/',
    summary: 'Which chat each kind of page shows',
    access: 'public',
    reply: chatSlots,
  },
  'calculator.quote': {
    method: 'POST',
    path: '/calculator/quote/',
    summary: 'Both sides of an exchange, from either one',
    access: 'visitor',
    body: pair
      .extend({
        give: positiveDecimal.optional(),
        get: positiveDecimal.optional(),
        promocode: line(64).optional(),
        /** For cash: the branch whose prices hold. Left out, the main list's, or those of the only branch. */
        branchId: id.nullish(),
      })
      .refine((body) => (body.give === undefined) !== (body.get === undefined), {
        path: ['give'],
        ...saying('Укажите что-то одно: give или get', 'Send either give or get'),
      }),
    reply: quoteReply.extend({
      /** With a promo code: what it adds, in the to-currency. */
      saving: decimal.optional(),
      /** The next better rate. It starts at `from` on `side`, which is `more` than these figures have. */
      nextTier: rateTier.extend({ more: decimal }).optional(),
    }),
  },
  'export.rates': {
    method: 'GET',
    path: '/export/rates.xml',
    summary: 'The open directions, for monitoring sites',
    access: 'public',
    kind: 'file',
    query: z.object({ version: z.enum(['1', '1.0', '1.1']).default('1.0') }),
    reply: fileReply,
  },
});
