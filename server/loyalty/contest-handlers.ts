import type { Contest, ContestTerms } from '#shared/loyalty/contest-calls';
import { BASE_SCALE, toDecimal, toMinor } from '#shared/money/amount';
import { maskEmail } from '#shared/requisites/mask';
import { countOf, readPage } from '../db/paging';
import type { Handlers } from '../http/handler';
import type { Service } from '../office/service';
import { requireShown } from '../office/shown';
import type { Tx, View } from '../office/transact';
import { conflict, invalid, notFound } from '../refusal';
import {
  recordContestChange,
  catchUpContest,
  contestStatus,
  draw,
  drawIfDue,
  shownContest,
  statusOf,
} from './contests';
import type { ContestRow } from './tables';

async function present({ db, now }: View, contest: ContestRow): Promise<Contest> {
  const { shown: _shown, minValue, ...rest } = contest;
  return {
    ...rest,
    minValue: toDecimal(minValue, BASE_SCALE),
    status: statusOf(contest, now),
    winners: await db
      .selectFrom('contestWinners')
      .select(['place', 'email', 'claimNumber', 'ticket', 'tickets'])
      .where('contestId', '=', contest.id)
      .orderBy('place')
      .execute(),
  };
}

async function presentMasked(view: View, contest: ContestRow | undefined): Promise<Contest | null> {
  if (!contest) return null;
  const shown = await present(view, contest);
  return {
    ...shown,
    winners: shown.winners.map((winner) => ({
      ...winner,
      email: maskEmail(winner.email),
      claimNumber: null,
    })),
  };
}

function columnsOf({ now }: View, terms: ContestTerms): Pick<ContestRow, keyof ContestTerms> {
  const endsAt = new Date(terms.endsAt).toISOString();
  if (endsAt <= now) throw invalid('endsAt', { ru: 'Это время уже прошло', en: 'This time has passed' });
  return { ...terms, endsAt, minValue: toMinor(terms.minValue, BASE_SCALE) };
}

export async function startContest(tx: Tx, terms: ContestTerms, actorId: number): Promise<Contest> {
  await drawIfDue(tx);
  if ((await contestStatus(tx)) === 'running') {
    throw conflict('contest_running', {
      ru: 'Сначала завершите идущий конкурс',
      en: 'End the running contest first',
    });
  }
  await tx.db.updateTable('contests').set({ shown: false }).execute();
  const contest = await tx.db
    .insertInto('contests')
    .values({ ...columnsOf(tx, terms), startsAt: tx.now, shown: true })
    .returningAll()
    .executeTakeFirstOrThrow();
  await recordContestChange(tx, contest.id, 'contest.started', actorId, terms);
  return present(tx, contest);
}

async function findContest({ db }: View, id: number): Promise<ContestRow> {
  const contest = await db.selectFrom('contests').selectAll().where('id', '=', id).executeTakeFirst();
  if (!contest) throw notFound({ ru: 'Такого конкурса нет', en: 'There is no such contest' });
  return contest;
}

function requireRunning({ now }: View, contest: ContestRow): ContestRow {
  if (statusOf(contest, now) === 'running') return contest;
  throw conflict('wrong_status', { ru: 'Этот конкурс уже не идёт', en: 'This contest is no longer running' });
}

/** Runs a manager's action and answers with the contest. */
function byManager(
  { service, params }: { service: Service; params: { id: number } },
  act: (tx: Tx, contest: ContestRow) => Promise<void>,
): Promise<Contest> {
  return service.transact(async (tx) => {
    await drawIfDue(tx);
    await act(tx, await findContest(tx, params.id));
    return present(tx, await findContest(tx, params.id));
  });
}

export const contestHandlers = {
  'loyalty.contest': async ({ service, view, caller: { user } }) => {
    await catchUpContest(service);
    const { db } = view;
    const current = await shownContest(db);
    if (!current) return { current: null, previous: null, myEntries: null };
    const previous = await db
      .selectFrom('contests')
      .selectAll()
      .where('id', '<', current.id)
      .where('drawnAt', 'is not', null)
      .orderBy('id', 'desc')
      .limit(1)
      .executeTakeFirst();
    const entries = db.selectFrom('contestEntries').where('contestId', '=', current.id);
    return {
      current: await presentMasked(view, current),
      previous: await presentMasked(view, previous),
      myEntries: user && (await countOf(entries.where('userId', '=', user.id))),
    };
  },

  'office.contests': async ({ service, view, query }) => {
    await catchUpContest(service);
    const page = await readPage(view.db.selectFrom('contests').selectAll().orderBy('id', 'desc'), query);
    return { ...page, results: await Promise.all(page.results.map((contest) => present(view, contest))) };
  },

  'office.startContest': ({ tx, user, body }) => startContest(tx, body, user.id),

  'office.changeContest': (request) =>
    byManager(request, async (tx, contest) => {
      const { id } = requireRunning(tx, contest);
      const { shown, ...terms } = request.body;
      const before = await present(tx, contest);
      requireShown(shown, before, Object.keys(terms));
      await tx.db.updateTable('contests').set(columnsOf(tx, terms)).where('id', '=', id).execute();
      await recordContestChange(tx, id, 'contest.changed', request.user.id, terms, before);
    }),

  'office.drawContest': (request) =>
    byManager(request, (tx, contest) => draw(tx, requireRunning(tx, contest), request.user.id)),

  'office.closeContest': (request) =>
    byManager(request, async (tx, { id }) => {
      await tx.db.updateTable('contests').set({ shown: false }).where('id', '=', id).execute();
      await recordContestChange(tx, id, 'contest.closed', request.user.id);
    }),
} satisfies Handlers;
