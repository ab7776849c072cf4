import type { Selectable } from 'kysely';
import type { Language } from '#shared/i18n/language';
import type { Feed, FeedInput } from '#shared/rates/feed-calls';
import { feedDefaults } from '#shared/rates/feed-kinds';
import { audit } from '../../audit/audit';
import type { Time } from '../../clock';
import { countOf } from '../../db/paging';
import type { Tables } from '../../db/tables';
import type { Tx, View } from '../../office/transact';
import { conflict, invalid } from '../../refusal';
import { readDirections } from '../direction-store';
import { followFeed } from '../follow-feeds';
import { ageOf } from './freshness';
import { feedsOf } from './market';

const MAX_FEEDS = 50;
/** By default rates stay fresh for this many polling intervals, so that one failed poll pauses nothing. */
const POLLS_PER_LIFE = 3;

export type FeedRow = Selectable<Tables['feeds']>;

export function findFeed({ db }: View, id: string): Promise<FeedRow | undefined> {
  return db.selectFrom('feeds').selectAll().where('id', '=', id).executeTakeFirst();
}

export function healthOf(feed: FeedRow, now: Time): Feed['health'] {
  if (!feed.enabled) return 'off';
  if (feed.fetchedAt && !feed.rates.some((rate) => ageOf(feed, rate, now))) return 'stale';
  if (feed.error) return 'failing';
  return feed.fetchedAt ? 'ok' : 'waiting';
}

export function presentFeed({ key, now }: View, feed: FeedRow, language: Language): Feed {
  const { id, kind, url, enabled, pollSeconds, staleSeconds, asOf, fetchedAt } = feed;
  return {
    id,
    kind,
    url: key.unseal(url),
    enabled,
    pollSeconds,
    staleSeconds,
    asOf,
    fetchedAt,
    health: healthOf(feed, now),
    nextPollAt: enabled ? feed.nextPollAt : null,
    error: feed.error?.[language] ?? null,
  };
}

function intervalsOf(input: FeedInput): Pick<FeedRow, 'pollSeconds' | 'staleSeconds'> {
  const usual = feedDefaults[input.kind];
  const staleSeconds =
    input.staleSeconds ?? Math.max(usual.staleSeconds, (input.pollSeconds ?? 0) * POLLS_PER_LIFE);
  const pollSeconds =
    input.pollSeconds ?? Math.min(usual.pollSeconds, Math.ceil(staleSeconds / POLLS_PER_LIFE));
  if (pollSeconds <= staleSeconds) return { pollSeconds, staleSeconds };
  throw invalid('staleSeconds', {
    ru: 'Курсы устареют раньше следующего опроса',
    en: 'The rates would go stale before the next poll',
  });
}

export async function setFeed(
  tx: Tx,
  id: string,
  input: FeedInput,
  actorId: number | null,
): Promise<FeedRow> {
  const { kind, enabled, url = feedDefaults[kind].url } = input;
  const before = await findFeed(tx, id);
  if (!before && (await countOf(tx.db.selectFrom('feeds'))) >= MAX_FEEDS) {
    throw invalid('id', { ru: `Источников не больше ${MAX_FEEDS}`, en: `At most ${MAX_FEEDS} feeds` });
  }
  const urlBefore = tx.key.unseal(before?.url);
  // An address that stays keeps its seal, by which a poll under way knows it.
  const sealedUrl = before && urlBefore === url ? before.url : tx.key.seal(url);
  const terms = { kind, enabled, ...intervalsOf(input) };
  const neverPolled = {
    scheduledAt: tx.now,
    nextPollAt: tx.now,
    asOf: null,
    notBefore: null,
    failures: 0,
    error: null,
  };
  const noRates = { fetchedAt: null, rates: '[]' };
  // A new address drops the wait that the feed asked for, and its last date. A new kind drops its stored rates.
  const feed = await tx.db
    .insertInto('feeds')
    .values({ id, url: sealedUrl, ...terms, ...neverPolled, ...noRates })
    .onConflict((stored) =>
      stored.column('id').doUpdateSet({
        url: sealedUrl,
        ...terms,
        ...(before?.url === sealedUrl ? { nextPollAt: before.notBefore ?? tx.now } : neverPolled),
        ...(before?.kind !== kind && { asOf: null, ...noRates }),
      }),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
  if (before) await followFeed(tx, id);
  // The rest of an address may hold a key.
  const details = { ...terms, host: new URL(url).host };
  await audit(tx, {
    actorId,
    action: 'feed.set',
    subject: `feed:${id}`,
    details,
    before: urlBefore ? { ...before, host: new URL(urlBefore).host } : undefined,
  });
  tx.notify({ topic: 'feeds', to: ['set-rates'] });
  return feed;
}

export async function removeFeed(tx: Tx, id: string, actorId: number): Promise<void> {
  const user = (await readDirections(tx)).find(({ source }) => feedsOf(source).includes(id));
  if (user) {
    throw conflict('feed_in_use', {
      ru: `Из этого источника берёт курс ${user.from} → ${user.to}. Сначала измените направление.`,
      en: `${user.from} → ${user.to} takes its rate from this feed. Change that direction first.`,
    });
  }
  const priced = [...tx.office.market.values()].find(({ source }) => feedsOf(source).includes(id));
  if (priced) {
    throw conflict('feed_in_use', {
      ru: `Из этого источника берётся рыночная цена ${priced.asset}. Сначала измените её.`,
      en: `The market price of ${priced.asset} comes from this feed. Change that first.`,
    });
  }
  await tx.db.deleteFrom('feeds').where('id', '=', id).execute();
  await audit(tx, { actorId, action: 'feed.removed', subject: `feed:${id}` });
  tx.notify({ topic: 'feeds', to: ['set-rates'] });
}
