import { CompiledQuery } from 'kysely';
import type { Clock, Time } from '../clock';
import type { Database, Db } from '../db/database';
import { timedOut } from '../db/waits';
import { distinct, type Notice, type Notices } from '../live/notices';
import type { OfficeKey } from '../sealing/office-key';
import { changesOffice, currentOffice, reviseOffice, type Office } from './office';

/**
 * Functions of higher features that lower ones must call. The lower feature declares each one in its
 * `hooks.ts`, and `wiring/hooks.ts` supplies them all.
 */
export interface Hooks {}

/** What a read needs. */
export interface View {
  db: Db;
  now: Time;
  office: Office;
  hooks: Hooks;
  key: OfficeKey;
}

/** What a write needs. */
export interface Tx extends View {
  /** Published once the transaction has committed, and never if it fails. */
  notify: (notice: Notice) => void;
  /** Runs when the rest of the work is done, as part of it: it sees all that was written, and its failure undoes all. */
  atEnd: (step: () => Promise<void>) => void;
}

/**
 * Carries every write: all of `work` is durable when the promise resolves, and none of it if it rejects,
 * unless it is the commit's answer that was lost. Work whose turn does not come in time is never begun.
 */
export type Transact = <T>(work: (tx: Tx) => Promise<T>) => Promise<T>;

interface Job {
  /** Stops the wait for its turn. False if the caller has already been told that it was too long. */
  begin(): boolean;
  /** Does the work, and returns how to answer once it is committed. */
  run(tx: Tx): Promise<() => void>;
  fail(error: unknown): void;
}

const MAX_JOBS_PER_COMMIT = 100;
const SAVEPOINT = CompiledQuery.raw('savepoint job');
const RELEASE = CompiledQuery.raw('release savepoint job');
const UNDO = CompiledQuery.raw('rollback to savepoint job');

/**
 * Writers run one after another. Those that queue up while the disk is busy share the next commit,
 * each inside a savepoint of its own, so a crowd costs one sync of the disk and not one each.
 */
export function createTransact(
  database: Database,
  clock: Clock,
  notices: Notices,
  lent: Pick<View, 'hooks' | 'key'>,
): Transact {
  const waiting: Job[] = [];
  let draining = false;
  let office: Office | undefined;

  async function runAll(db: Db, jobs: Job[]): Promise<{ answers: (() => void)[]; news: Notice[] }> {
    const answers: (() => void)[] = [];
    const news: Notice[] = [];
    office = await currentOffice(db, office);
    for (const job of jobs) {
      if (!job.begin()) continue;
      const own: Notice[] = [];
      const lastSteps: (() => Promise<void>)[] = [];
      await db.executeQuery(SAVEPOINT);
      try {
        const answer = await job.run({
          db,
          now: clock(),
          office,
          ...lent,
          notify: (notice) => own.push(notice),
          atEnd: (step) => lastSteps.push(step),
        });
        for (const step of lastSteps) await step();
        if (own.some(changesOffice)) office = await reviseOffice(db, own);
        answers.push(answer);
        news.push(...own);
      } catch (error) {
        // A full disk takes the whole transaction with it; its error says more than the missing savepoint's.
        await db.executeQuery(UNDO).catch(() => Promise.reject(error));
        answers.push(() => job.fail(error));
      }
      await db.executeQuery(RELEASE);
    }
    await database.relay?.send(db, distinct(news));
    return { answers, news: distinct(news) };
  }

  async function drain(): Promise<void> {
    const jobs = waiting.splice(0, MAX_JOBS_PER_COMMIT);
    try {
      const { answers, news } = await database.exclusively((db) => runAll(db, jobs));
      notices.publish(news);
      for (const answer of answers) answer();
    } catch (error) {
      for (const job of jobs) job.fail(error);
    }
    draining = waiting.length > 0;
    if (draining) setImmediate(() => void drain());
  }

  return (work) =>
    new Promise((resolve, reject) => {
      let late = false;
      const timer = setTimeout(() => {
        late = true;
        reject(timedOut('A write waited too long for its turn'));
      }, database.waits.turnMs);
      waiting.push({
        begin() {
          clearTimeout(timer);
          return !late;
        },
        run: (tx) => work(tx).then((result) => () => resolve(result)),
        fail(error) {
          clearTimeout(timer);
          reject(error);
        },
      });
      if (!draining) setImmediate(() => void drain());
      draining = true;
    });
}
