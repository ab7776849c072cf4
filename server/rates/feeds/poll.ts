import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import { DAY_SECONDS, horizon, later, secondsBetween, type Time } from '../../clock';
import type { Tables } from '../../db/tables';
import type { Service } from '../../office/service';
import type { Tx } from '../../office/transact';
import { followFeed } from '../follow-feeds';
import { FeedFailure } from './failure';
import { findFeed, type FeedRow } from './feeds';
import type { FeedAnswer } from './formats';
import { addressToPoll, objectionToDate, ratesAfter } from './freshness';
import { proxyFor } from './proxy';

const FIRST_RETRY_SECONDS = 30;
const MAX_BACK_OFF_SECONDS = 3600;
/** Binance's longest ban. */
const MAX_RETRY_AFTER_SECONDS = 3 * DAY_SECONDS;
/** Longer than a poll can take. If its instance dies, another takes the poll after this. */
const CLAIM_SECONDS = 30;

/** The header holds a number of seconds or a date. */
function waitAskedBy(retryAfter: string | null, now: Time): number {
  const header = retryAfter?.trim() ?? '';
  const seconds = /^\d+$/.test(header) ? Number(header) : (Date.parse(header) - Date.parse(now)) / 1000;
  return seconds > 0 ? Math.min(seconds, MAX_RETRY_AFTER_SECONDS) : 0;
}

async function recordFailure(tx: Tx, feed: FeedRow, { reason, retryAfter }: FeedFailure): Promise<void> {
  const asked = waitAskedBy(retryAfter, tx.now);
  const backOff = Math.min(FIRST_RETRY_SECONDS * 2 ** feed.failures, MAX_BACK_OFF_SECONDS);
  await tx.db
    .updateTable('feeds')
    .set({
      failures: feed.failures + 1,
      error: JSON.stringify(reason),
      scheduledAt: tx.now,
      notBefore: asked > 0 ? later(tx.now, asked) : null,
      nextPollAt: later(tx.now, Math.max(asked, backOff)),
    })
    .where('id', '=', feed.id)
    .execute();
}

async function recordAnswer(
  tx: Tx,
  feed: FeedRow,
  { asOf, rates }: FeedAnswer,
  askedAt: Time,
): Promise<void> {
  await tx.db
    .updateTable('feeds')
    .set({
      asOf: asOf ?? askedAt,
      fetchedAt: askedAt,
      rates: JSON.stringify(ratesAfter(feed, rates, askedAt)),
      failures: 0,
      error: null,
      scheduledAt: askedAt,
      notBefore: null,
      nextPollAt: later(askedAt, feed.pollSeconds),
    })
    .where('id', '=', feed.id)
    .execute();
  await followFeed(tx, feed.id);
}

async function ask({ skews, key }: Service, feed: FeedRow, now: Time): Promise<FeedAnswer | FeedFailure> {
  const [{ readAnswer }, { download }] = await Promise.all([import('./formats'), import('./download')]);
  try {
    const url = addressToPoll(feed.kind, key.unseal(feed.url));
    const body = await download(url, await proxyFor(url), undefined, (headers) =>
      skews.hear(feed.id, headers),
    );
    const answer = readAnswer(feed.kind, body);
    return objectionToDate(feed, answer.asOf, now) ?? answer;
  } catch (error) {
    if (error instanceof FeedFailure) return error;
    throw error;
  }
}

/** Asks the feed, outside any transaction, and then records what came of it. */
export async function poll(service: Service, asked: FeedRow): Promise<FeedAnswer | FeedFailure> {
  const askedAt = service.clock();
  const outcome = await ask(service, asked, askedAt);
  if (outcome instanceof FeedFailure)
    service.log.warn({ feed: asked.id, code: outcome.code }, outcome.message);
  await service.transact(async (tx) => {
    const feed = await findFeed(tx, asked.id);
    // While this poll was out, a manager may have changed the feed, or a later poll may have come back.
    if (feed?.url !== asked.url || feed.kind !== asked.kind) return;
    if (feed.fetchedAt && feed.fetchedAt !== asked.fetchedAt && secondsBetween(askedAt, feed.fetchedAt) > 0)
      return;
    await (outcome instanceof FeedFailure
      ? recordFailure(tx, feed, outcome)
      : recordAnswer(tx, feed, outcome, askedAt));
    tx.notify({ topic: 'feeds', to: ['set-rates'] });
  });
  return outcome instanceof FeedFailure ? outcome : { ...outcome, asOf: outcome.asOf ?? askedAt };
}

function isDue(eb: ExpressionBuilder<Tables, 'feeds'>, now: Time): Expression<SqlBool> {
  return eb('enabled', '=', true).and(
    eb.or([eb('nextPollAt', '<=', now), eb('scheduledAt', '>', horizon(now))]),
  );
}

/** Polls the feeds whose time has come. Moving that time on claims a poll, so only one instance makes it. */
export async function pollDueFeeds(service: Service): Promise<void> {
  const due = await service.database.reader
    .selectFrom('feeds')
    .select('id')
    .where((eb) => isDue(eb, service.clock()))
    .executeTakeFirst();
  if (!due) return;
  const claimed = await service.transact(({ db, now }) =>
    db
      .updateTable('feeds')
      .set({ scheduledAt: now, notBefore: null, nextPollAt: later(now, CLAIM_SECONDS) })
      .where((eb) => isDue(eb, now))
      .returningAll()
      .execute(),
  );
  await Promise.all(claimed.map((feed) => poll(service, feed)));
}
