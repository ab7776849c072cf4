import { randomInt } from 'node:crypto';
import type { AuditAction } from '#shared/audit/actions';
import type { ContestStatus } from '#shared/loyalty/contest-calls';
import { audit } from '../audit/audit';
import type { ClaimRow } from '../claims/tables';
import type { Time } from '../clock';
import type { Db } from '../db/database';
import { countOf } from '../db/paging';
import type { Service } from '../office/service';
import type { Tx, View } from '../office/transact';
import type { ContestRow } from './tables';

/** Starting a contest takes the last one off show, so there is at most one. */
export function shownContest(db: Db): Promise<ContestRow | undefined> {
  return db.selectFrom('contests').selectAll().where('shown', '=', true).executeTakeFirst();
}

export function statusOf(contest: ContestRow | undefined, now: Time): ContestStatus {
  if (!contest?.shown) return 'off';
  return contest.drawnAt === null && now < contest.endsAt ? 'running' : 'finished';
}

export async function contestStatus({ db, now }: View): Promise<ContestStatus> {
  return statusOf(await shownContest(db), now);
}

/** The status travels with the calculator's settings. */
export async function recordContestChange(
  tx: Tx,
  id: number,
  action: AuditAction,
  actorId: number | null,
  details = {},
  before?: object,
): Promise<void> {
  await audit(tx, { actorId, action, subject: `contest:${id}`, details, before });
  tx.notify({ topic: 'settings', to: ['everyone'] });
}

export async function addToEntries(tx: Tx, contestId: number, change: number): Promise<void> {
  await tx.db
    .updateTable('contests')
    .set((eb) => ({ entries: eb('entries', '+', change) }))
    .where('id', '=', contestId)
    .execute();
  tx.notify({ topic: 'contest', to: ['everyone'] });
}

/** A completed claim is one entry, in one contest, if it has an e-mail. Entries that have been drawn from stay as they were. */
export async function keepContestEntries(tx: Tx, claim: ClaimRow, before: ClaimRow | null): Promise<void> {
  if (claim.status !== 'completed' && before?.status !== 'completed') return;
  const contest = await shownContest(tx.db);
  if (!contest || contest.drawnAt !== null) return;
  const { number: claimNumber, userId, email } = claim;
  if (claim.status !== 'completed') {
    const { numDeletedRows } = await tx.db
      .deleteFrom('contestEntries')
      .where('claimNumber', '=', claimNumber)
      .where('contestId', '=', contest.id)
      .executeTakeFirstOrThrow();
    if (numDeletedRows > 0n) await addToEntries(tx, contest.id, -1);
  } else if (email && tx.now < contest.endsAt && claim.baseValue >= contest.minValue) {
    const entered = await tx.db
      .insertInto('contestEntries')
      .values({ claimNumber, contestId: contest.id, userId, email })
      .onConflict((row) => row.doNothing())
      .returning('claimNumber')
      .executeTakeFirst();
    if (entered) await addToEntries(tx, contest.id, 1);
  }
}

/** Every entry is equally likely. A winner's other entries leave the draw, so nobody takes two places. */
export async function draw(tx: Tx, contest: ContestRow, actorId: number | null): Promise<void> {
  let left = tx.db.selectFrom('contestEntries').selectAll().where('contestId', '=', contest.id);
  const drawn = [];
  for (let place = 1; place <= contest.places; place++) {
    const tickets = await countOf(left);
    if (tickets === 0) break;
    const ticket = randomInt(tickets) + 1;
    const { claimNumber, email, userId } = await left
      .orderBy('claimNumber')
      .limit(1)
      .offset(ticket - 1)
      .executeTakeFirstOrThrow();
    const winner = { place, claimNumber, ticket, tickets };
    await tx.db
      .insertInto('contestWinners')
      .values({ ...winner, contestId: contest.id, email })
      .execute();
    drawn.push(winner);
    left = left.where('email', '!=', email);
    if (userId !== null)
      left = left.where((eb) => eb.or([eb('userId', 'is', null), eb('userId', '!=', userId)]));
  }
  const endsAt = contest.endsAt < tx.now ? contest.endsAt : tx.now;
  await tx.db.updateTable('contests').set({ drawnAt: tx.now, endsAt }).where('id', '=', contest.id).execute();
  await recordContestChange(tx, contest.id, 'contest.drawn', actorId, { drawn });
}

async function dueContest(db: Db, now: Time): Promise<ContestRow | undefined> {
  const contest = await shownContest(db);
  return contest?.drawnAt === null && contest.endsAt <= now ? contest : undefined;
}

export async function drawIfDue(tx: Tx): Promise<void> {
  const contest = await dueContest(tx.db, tx.now);
  if (contest) await draw(tx, contest, null);
}

/** Draws a contest that has ended. It takes the write lock only when there is one. */
export async function catchUpContest(service: Service): Promise<void> {
  if (await dueContest(service.database.reader, service.clock())) await service.transact(drawIfDue);
}
