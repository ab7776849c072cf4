import { z } from 'zod';
import { defineCalls } from '../api/call';
import {
  currencyCode,
  empty,
  id,
  line,
  percent,
  positiveDecimal,
  saying,
  unsignedDecimal,
} from '../api/fields';
import { branchInput, tillInput } from '../catalogue/branch-calls';
import { pair } from '../rates/schemas';
import { features } from './features';

/** How many currencies an office can start with. More are added later. */
export const MAX_AT_START = 23;

/** All that founding an office takes, in the order in which it is asked for. */
const foundingPlan = z.object({
  office: z.object({
    name: line(100).min(1),
    baseCurrency: currencyCode,
    branch: branchInput,
    till: tillInput,
  }),
  /** Codes from the catalogue. */
  currencies: z.array(currencyCode).min(2).max(MAX_AT_START),
  /** By asset: what one unit is worth in the base currency. Every direction starts from these. */
  bookRates: z.record(currencyCode, positiveDecimal),
  dealing: z.object({
    directions: z
      .array(pair)
      .min(1)
      .max(MAX_AT_START * MAX_AT_START),
    margin: percent.refine((margin) => Number(margin) <= 50, saying('Не больше 50%', 'At most 50%')),
    /** The limits of one exchange, in the base currency. */
    min: unsignedDecimal,
    max: positiveDecimal,
    /** The setting of that name. */
    idThreshold: unsignedDecimal.optional(),
  }),
  /** By currency. Cash starts in the first till. */
  money: z.record(
    currencyCode,
    z.object({
      reserve: unsignedDecimal.optional(),
      account: line(200).optional(),
      holder: line(100).optional(),
      memo: line(100).optional(),
    }),
  ),
  /** Leaves open the shift in which the cash was put into the till, so that the manager can deal at once. */
  keepShiftOpen: z.boolean().optional(),
});
export type FoundingPlan = z.infer<typeof foundingPlan>;

export const foundingDraft = foundingPlan.partial();
export type FoundingDraft = z.infer<typeof foundingDraft>;

export const firstSteps = [
  'recoveryKey',
  'deal',
  'account',
  'claim',
  'match',
  'secondFolder',
  'staff',
  'mail',
  'site',
] as const;
export type FirstStep = (typeof firstSteps)[number];

function flagsFor<Name extends string>(names: readonly Name[]): Record<Name, z.ZodBoolean> {
  return Object.fromEntries(names.map((name) => [name, z.boolean()])) as Record<Name, z.ZodBoolean>;
}

export const foundingCalls = defineCalls({
  'founding.state': {
    method: 'GET',
    path: '/founding/',
    summary: 'Whether the office has been set up, and whether it has a manager to do that',
    access: 'public',
    reply: z.object({ founded: z.boolean(), hasManager: z.boolean() }),
  },
  'founding.draft': {
    method: 'GET',
    path: '/office/founding/draft/',
    summary: 'The answers given so far',
    access: 'manage-office',
    reply: foundingDraft,
  },
  'founding.saveDraft': {
    method: 'PUT',
    path: '/office/founding/draft/',
    summary: 'Keep the answers given so far; nothing is made of them yet',
    access: 'manage-office',
    body: foundingDraft,
    reply: foundingDraft,
  },
  'founding.found': {
    method: 'POST',
    path: '/office/founding/',
    summary: 'Set up an empty office, whole or not at all',
    access: 'manage-office',
    idempotency: 'required',
    status: 201,
    body: foundingPlan,
    reply: empty,
  },
  'office.firstSteps': {
    method: 'GET',
    path: '/office/first-steps/',
    summary: 'What a new office has yet to do; nothing once a manager has hidden the list',
    access: 'manage-office',
    reply: z.object({
      left: z.array(z.string()),
      /** The account on which a first payment is likeliest to be seen. */
      accountId: id.nullable(),
    }),
  },
  'office.hideFirstSteps': {
    method: 'DELETE',
    path: '/office/first-steps/',
    summary: 'Show the first steps no more',
    access: 'manage-office',
    reply: empty,
  },
  'desk.features': {
    method: 'GET',
    path: '/desk/features/',
    summary: 'Whether the office uses each of the features that it could do without',
    access: 'read-operations',
    reply: z.object(flagsFor(features)),
  },
});
