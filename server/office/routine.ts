import type { Localized } from '#shared/i18n/language';
import { DAY_SECONDS, HOUR_SECONDS, isPending, later, type Time } from '../clock';
import type { Db } from '../db/database';
import { Refusal } from '../refusal';
import { readFact, writeFact } from './facts';
import { reasonOf } from './reason';
import type { Service } from './service';
import type { Tx } from './transact';

/** Work whose last outcome the office remembers, such as the daily backup. */
export interface Routine {
  name: string;
  /** How long after a failure it is tried again. An hour, unless said. */
  retrySeconds?: number;
}

export interface RoutineState {
  dueAt: Time | null;
  succeededAt: Time | null;
  /** Why the last attempt failed. */
  failure: Localized | null;
  /** Attempts in a row that were begun and never ended. */
  unfinished: number;
}

const NEVER_RUN: RoutineState = { dueAt: null, succeededAt: null, failure: null, unfinished: 0 };
/** Once may be a computer that was switched off. */
const MAX_UNFINISHED = 2;
const KEEPS_DYING = {
  ru: 'Сервис раз за разом останавливается, не закончив эту работу.',
  en: 'The service keeps stopping before it has finished this work.',
};

export async function readRoutine(db: Db, { name }: Routine): Promise<RoutineState> {
  const stored = await readFact(db, `routine ${name}`);
  return stored ? (JSON.parse(stored) as RoutineState) : NEVER_RUN;
}

async function change(tx: Tx, routine: Routine, changes: Partial<RoutineState>): Promise<void> {
  const state = { ...(await readRoutine(tx.db, routine)), ...changes };
  await writeFact(tx.db, `routine ${routine.name}`, JSON.stringify(state));
  tx.notify({ topic: 'health', to: ['manage-office'] });
}

/** For when its settings have changed, and its past says nothing any more. */
export function resetRoutine(tx: Tx, routine: Routine): Promise<void> {
  return change(tx, routine, NEVER_RUN);
}

export function isDue({ dueAt }: RoutineState, now: Time): boolean {
  return !isPending(dueAt, now, DAY_SECONDS);
}

function retryAt({ retrySeconds = HOUR_SECONDS }: Routine, now: Time): Time {
  return later(now, retrySeconds);
}

/** Notes a success, or the reason for a failure. If the database cannot take the note, that is a trouble of its own. */
export async function noteOutcome(
  service: Service,
  routine: Routine,
  failure: Localized | null,
): Promise<void> {
  await service
    .transact((tx) => {
      const outcome = failure ? { dueAt: retryAt(routine, tx.now) } : { succeededAt: tx.now };
      return change(tx, routine, { ...outcome, failure, unfinished: 0 });
    })
    .catch((err: unknown) => service.log.error({ err, routine: routine.name }, 'An outcome was not noted'));
}

/** A task that was cancelled, or found the workers busy, has not failed. */
export function wasPutOff(error: unknown): boolean {
  return error instanceof Refusal && (error.code === 'cancelled' || error.code === 'busy');
}

/** Does the routine's work now, notes how it went, and passes on its result or its error. */
export async function attempt<T>(service: Service, routine: Routine, work: () => Promise<T>): Promise<T> {
  try {
    const result = await work();
    await noteOutcome(service, routine, null);
    return result;
  } catch (error) {
    if (!wasPutOff(error)) await noteOutcome(service, routine, reasonOf(error));
    throw error;
  }
}

/** Attempts the work once a day, on whichever instance asks first. */
export async function runDaily(
  service: Service,
  routine: Routine,
  work: () => Promise<unknown>,
): Promise<void> {
  if (!isDue(await readRoutine(service.database.reader, routine), service.clock())) return;
  const begunAt = await service.transact(async (tx) => {
    const state = await readRoutine(tx.db, routine);
    if (!isDue(state, tx.now)) return null;
    await change(tx, routine, {
      dueAt: retryAt(routine, tx.now),
      unfinished: state.unfinished + 1,
      failure: state.unfinished >= MAX_UNFINISHED ? KEEPS_DYING : state.failure,
    });
    return tx.now;
  });
  if (!begunAt) return;

  try {
    await attempt(service, routine, work);
    await service.transact((tx) => change(tx, routine, { dueAt: later(begunAt, DAY_SECONDS) }));
  } catch (err) {
    if (wasPutOff(err)) await service.transact((tx) => change(tx, routine, { dueAt: null, unfinished: 0 }));
    else service.log.error({ err, routine: routine.name }, 'Daily work failed');
  }
}
