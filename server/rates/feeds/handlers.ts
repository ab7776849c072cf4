import type { Localized } from '#shared/i18n/language';
import { feedInput, type Feed, type FeedRate } from '#shared/rates/feed-calls';
import { isMisdated, secondsBetween } from '../../clock';
import type { Handlers } from '../../http/handler';
import { requireShown } from '../../office/shown';
import type { View } from '../../office/transact';
import { notFound, Refusal } from '../../refusal';
import { FeedFailure } from './failure';
import { findFeed, presentFeed, removeFeed, setFeed, type FeedRow } from './feeds';
import { poll } from './poll';

async function feedNamed(view: View, id: string): Promise<FeedRow> {
  const feed = await findFeed(view, id);
  if (!feed) throw notFound({ ru: `Источника ${id} нет`, en: `There is no feed ${id}` });
  return feed;
}

function feedFailed(reason: Localized, retryAfterSeconds?: number): Refusal {
  return new Refusal(502, 'feed_failed', reason, { retryAfterSeconds });
}

function presentRate({ base, quote, price }: FeedRate): FeedRate {
  return { base, quote, price };
}

export const feedHandlers = {
  'office.feeds': async ({ view, caller }) => {
    const feeds = await view.db.selectFrom('feeds').selectAll().orderBy('id').execute();
    return feeds.map((feed) => presentFeed(view, feed, caller.language));
  },

  'office.setFeed': ({ service, params, body, user, caller }) =>
    service.transact(async (tx) => {
      const present = (feed: FeedRow): Feed => presentFeed(tx, feed, caller.language);
      const before = await findFeed(tx, params.id);
      if (before) requireShown(body.shown, present(before), Object.keys(feedInput.shape));
      return present(await setFeed(tx, params.id, body, user.id));
    }),

  'office.removeFeed': ({ service, params, user }) =>
    service.transact(async (tx) => {
      await removeFeed(tx, (await feedNamed(tx, params.id)).id, user.id);
      return {};
    }),

  'office.feedRates': async ({ view, params }) => {
    const { asOf, rates } = await feedNamed(view, params.id);
    return { asOf, rates: rates.map(presentRate) };
  },

  'office.refreshFeed': async ({ service, view, params }) => {
    const feed = await feedNamed(view, params.id);
    const wait = feed.notBefore ? Math.ceil(secondsBetween(view.now, feed.notBefore)) : 0;
    if (wait > 0 && !isMisdated(feed.scheduledAt, view.now)) {
      return feedFailed(
        {
          ru: `Источник попросил не обращаться к нему ещё ${wait} с.`,
          en: `The feed has asked not to be called for another ${wait} s.`,
        },
        wait,
      );
    }
    const outcome = await poll(service, feed);
    return outcome instanceof FeedFailure
      ? feedFailed(outcome.reason)
      : { asOf: outcome.asOf, rates: outcome.rates.map(presentRate) };
  },
} satisfies Handlers;
