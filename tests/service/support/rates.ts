import { onTestFinished } from 'vitest';
import { FeedServer } from './feed-server';
import type { TestOffice } from './office';

export const USDT_RUB = { from: 'USDTTRC20', to: 'SBERRUB' };
export const RUB_USDT = { from: 'SBERRUB', to: 'USDTTRC20' };

/** Sends a direction back with some of its terms changed. */
export async function change(office: TestOffice, params: typeof USDT_RUB, changes: any) {
  const { rate, source, followsMarket, ...terms } = await office.manager.call('office.direction', { params });
  const origin =
    changes.rate || changes.source || changes.followsMarket
      ? { followsMarket: false }
      : source
        ? { source }
        : followsMarket
          ? { followsMarket }
          : { rate };
  return office.manager.send('office.setDirection', { params, body: { ...terms, ...origin, ...changes } });
}

/** What a guest is offered for one unit, or undefined while the direction is closed. */
export async function offered(office: TestOffice, params: typeof USDT_RUB) {
  const { status, body } = await office.guest.send('calculator.pair', { params });
  return status === 200 ? `${body.in}:${body.out}` : undefined;
}

export async function healthOf(office: TestOffice, feed: string) {
  return (await office.manager.call('office.feeds')).find(({ id }) => id === feed)!.health;
}

/** A feed of the office's, served on loopback. */
export async function addFeed(office: TestOffice, id: string, kind: any, terms = {}) {
  const server = await new FeedServer().start();
  onTestFinished(() => server.stop());
  await office.manager.call('office.setFeed', { params: { id }, body: { kind, url: server.url, ...terms } });
  const refresh = () => office.manager.send('office.refreshFeed', { params: { id } });
  return Object.assign(server, {
    refresh,
    publish(body: string | Buffer) {
      server.serve(body);
      return refresh();
    },
  });
}

/** Leaves the office with no discount but this one, which takes that share off the margin. */
export async function allowRelief(office: TestOffice, percent: string) {
  await office.service.transact((tx) => tx.db.updateTable('promocodes').set({ enabled: false }).execute());
  await office.manager.call('office.changeSettings', {
    body: { tiers: percent === '0' ? [] : [{ turnover: '1000', discount: percent }] },
  });
}
