import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import type { WatchKind } from '#shared/payments/watch-kinds';
import { horizon, HOUR_SECONDS, later, type Time } from '../../clock';
import type { Tables } from '../../db/tables';
import { viewOf, type Service } from '../../office/service';
import type { Tx } from '../../office/transact';
import { ChainFailure, type Reading } from './chain';
import { habits } from './known-chains';
import { depthOf, recentOf, record } from './record';
import type { WatchRow } from './tables';
import { accountOf, findWatch, otherChain } from './watches';

/** Longer than a step usually takes. If its instance dies, another takes the watch after this. */
const CLAIM_SECONDS = 120;
const MAX_BACK_OFF_SECONDS = 300;
const MAX_WAIT_SECONDS = HOUR_SECONDS;
/** After this a person gets an answer, before the app stops waiting, and the schedule reads the rest. */
const REFRESH_MILLISECONDS = 12_000;

type Outcome = Reading | ChainFailure;

async function read(service: Service, watch: WatchRow, swept?: Set<string>): Promise<Reading> {
  const { connect } = await import('./connect');
  const chain = connect(watch, service);
  const found = await chain.identify();
  if (found !== watch.chain) throw new ChainFailure(otherChain(found, watch.chain));
  const view = await viewOf(service);
  const { account } = accountOf(view, watch.accountId);
  return chain.read({ watch, account, recent: recentOf(watch), depth: depthOf(watch), swept }, view);
}

/** A fault of the service's own stops a watcher as surely as a provider's does, and must show as plainly. */
function failureOf({ log }: Service, { accountId: account }: WatchRow, error: unknown): ChainFailure {
  if (error instanceof ChainFailure) {
    log.warn({ account }, error.message);
    return error;
  }
  log.error({ account, err: error }, 'A look at a chain failed');
  return new ChainFailure({
    ru: 'Сбой в самом обменнике: подробности в журнале службы.',
    en: "A fault in the office itself: see the service's log.",
  });
}

async function recordFailure(tx: Tx, watch: WatchRow, { reason, particulars }: ChainFailure): Promise<void> {
  const backOff = Math.min(habits[watch.kind].lookSeconds * 2 ** watch.failures, MAX_BACK_OFF_SECONDS);
  const asked = Math.min(particulars.waitSeconds ?? 0, MAX_WAIT_SECONDS);
  await tx.db
    .updateTable('watches')
    .set({
      failures: watch.failures + 1,
      error: JSON.stringify(reason),
      nextLookAt: later(tx.now, Math.max(backOff, asked)),
    })
    .where('accountId', '=', watch.accountId)
    .execute();
}

/** Null if another look or a manager came first. */
function keep(service: Service, watch: WatchRow, outcome: Outcome): Promise<Outcome | null> {
  const failed = outcome instanceof ChainFailure;
  return service.transact(async (tx) => {
    if ((await findWatch(tx, watch.accountId))?.revision !== watch.revision) return null;
    if (failed) await recordFailure(tx, watch, outcome);
    else await record(tx, watch, accountOf(tx, watch.accountId).currency, outcome);
    if (failed !== watch.failures > 0) tx.notify({ topic: 'health', to: ['manage-office'] });
    return outcome;
  });
}

/** Reads the chain outside any transaction, then records what came of it. */
async function step(service: Service, watch: WatchRow, swept?: Set<string>): Promise<Outcome | null> {
  try {
    return await keep(service, watch, await read(service, watch, swept));
  } catch (error) {
    return keep(service, watch, failureOf(service, watch, error));
  }
}

/** Reads up to the present block. Resolves with what stopped it, if anything did. */
export async function lookNow(service: Service, accountId: number): Promise<ChainFailure | undefined> {
  const deadline = performance.now() + REFRESH_MILLISECONDS;
  const swept = new Set<string>();
  while (performance.now() < deadline) {
    const watch = await service.transact(async ({ db, now }) =>
      db
        .updateTable('watches')
        .set({ nextLookAt: later(now, CLAIM_SECONDS) })
        .where('accountId', '=', accountId)
        .returningAll()
        .executeTakeFirst(),
    );
    if (!watch) break;
    const outcome = await step(service, watch, swept);
    if (outcome instanceof ChainFailure) return outcome;
    if (outcome?.isCaughtUp) break;
    if (!outcome) swept.clear();
  }
  return undefined;
}

function isDue(eb: ExpressionBuilder<Tables, 'watches'>, kind: WatchKind, now: Time): Expression<SqlBool> {
  return eb('kind', '=', kind).and(
    eb.or([eb('nextLookAt', '<=', now), eb('nextLookAt', '>', horizon(now, MAX_WAIT_SECONDS))]),
  );
}

/**
 * Takes a step for each watch whose time has come, or will have within `aheadSeconds`, when the caller next asks.
 * Moving that time on claims the step, so only one instance takes it.
 */
export async function lookAtDue(service: Service, kind: WatchKind, aheadSeconds = 0): Promise<void> {
  const due = await service.database.reader
    .selectFrom('watches')
    .select('accountId')
    .where((eb) => isDue(eb, kind, later(service.clock(), aheadSeconds)))
    .executeTakeFirst();
  if (!due) return;
  const claimed = await service.transact(({ db, now }) =>
    db
      .updateTable('watches')
      .set({ nextLookAt: later(now, CLAIM_SECONDS) })
      .where((eb) => isDue(eb, kind, later(now, aheadSeconds)))
      .returningAll()
      .execute(),
  );
  await Promise.all(claimed.map((watch) => step(service, watch)));
}
