import { z } from 'zod';
import { defineCalls } from '../api/call';
import { decimal, id, idParam, line, pageOf, pageQuery, shown, time } from '../api/fields';
import { baseAmount } from './settings';

export const contestStatus = z.enum(['off', 'running', 'finished']);
export type ContestStatus = z.infer<typeof contestStatus>;

const terms = z.object({
  title: line(100).min(1),
  titleEn: line(100).min(1),
  prize: line(200).min(1),
  prizeEn: line(200).min(1),
  places: z.int().min(1).max(20),
  /** The smallest claim that enters, in the base currency. */
  minValue: baseAmount,
  endsAt: time,
});
export type ContestTerms = z.infer<typeof terms>;

const contest = terms.extend({
  id,
  minValue: decimal,
  status: contestStatus,
  startsAt: time,
  drawnAt: time.nullable(),
  entries: z.int(),
  /** `ticket` of `tickets` is the random number that won. Only a manager sees `email` whole, and `claimNumber`. */
  winners: z.array(
    z.object({ place: id, email: z.string(), claimNumber: id.nullable(), ticket: id, tickets: id }),
  ),
});
export type Contest = z.infer<typeof contest>;

const one = { access: 'manage-office', params: z.object({ id: idParam }), reply: contest } as const;

export const contestCalls = defineCalls({
  'loyalty.contest': {
    method: 'GET',
    path: '/contest/',
    summary: "The contest on show, the last one drawn before it, and a signed-in customer's entries",
    access: 'visitor',
    reply: z.object({
      current: contest.nullable(),
      previous: contest.nullable(),
      myEntries: z.int().nullable(),
    }),
  },
  'office.contests': {
    method: 'GET',
    path: '/office/contests/',
    summary: 'Every contest, with its winners',
    access: 'manage-office',
    query: pageQuery,
    reply: pageOf(contest),
  },
  'office.startContest': {
    method: 'POST',
    path: '/office/contests/',
    summary: 'Start a contest; only one runs at a time',
    access: 'manage-office',
    idempotency: 'optional',
    status: 201,
    body: terms,
    reply: contest,
  },
  'office.changeContest': {
    ...one,
    method: 'PUT',
    path: '/office/contests/{id}/',
    summary: 'Change a running contest',
    body: terms.extend({ shown }),
  },
  'office.drawContest': {
    ...one,
    method: 'POST',
    path: '/office/contests/{id}/draw/',
    summary: 'End a running contest now, and draw its winners',
  },
  'office.closeContest': {
    ...one,
    method: 'POST',
    path: '/office/contests/{id}/close/',
    summary: 'Switch a contest off; a running one ends with no draw',
  },
});
