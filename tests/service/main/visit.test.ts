import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { calculatorInit } from '#main/visit/calculator-init';
import { ClaimNotices, type Notice } from '#main/visit/claim-notices';
import { eventually, openVisit, type VisitOptions } from '../../unit/main/support/visit';
import { newClaimOf, place, receive } from '../support/claims';
import { openOffice } from '../support/office';
import { flakyProxy, loseReply, loseRequest } from './flaky-proxy';

const offline = { status: 0, code: 'offline' };

const account = (name: string) => ({ email: `${name}@example.com`, password: 'demo-password' });

async function setUp(options?: VisitOptions) {
  const office = await openOffice();
  const proxy = await flakyProxy(office.running.url);
  const app = await openVisit(proxy.url, options);
  await eventually(() => app.pushed('live').length).toBeGreaterThan(0);
  const body = await newClaimOf(office.guest);
  return {
    ...app,
    office,
    proxy,
    body,
    order: () => app.visit.office.call('claims.place', { body, key: crypto.randomUUID() }),
  };
}

function everythingIn(folder: string) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.json'),
  );
  return names.map((name) => readFileSync(path.join(folder, name), 'utf8')).join();
}

describe('claims of a visit', () => {
  test('a guest finds and owns their claim after a restart, and the window never sees its secret', async () => {
    const { order, restart } = await setUp();
    const claim = await order();
    expect(claim).not.toHaveProperty('secret');
    const { visit } = await restart();
    expect(visit.claims.list()).toEqual([
      { uuid: claim.uuid, number: claim.number, createdAt: claim.createdAt },
    ]);
    expect(await visit.call('claims.cancel', { params: { uuid: claim.uuid } })).toMatchObject({
      status: 'cancelled',
    });
  });

  test("after logout nothing of the account is left, and a guest's claims stay", async () => {
    const { order, session, visit, data, keytar } = await setUp();
    const ofGuest = await order();
    await session.login(account('customer'), true);
    const ofAccount = await order();
    await session.logout();
    expect(visit.claims.list().map(({ uuid }) => uuid)).toEqual([ofGuest.uuid]);
    expect(everythingIn(data)).not.toContain(ofAccount.uuid);
    expect(keytar.entries.size).toBe(0);
    expect(await visit.call('claims.get', { params: { uuid: ofAccount.uuid } })).toMatchObject({
      owned: false,
    });
  });

  test("a change of one's own claim is pushed, and makes one notification while the window is behind", async () => {
    const { office, visit, order, pushed } = await setUp();
    const [mine, other] = [await order(), await place(office.guest)];
    await eventually(() => pushed('live').filter(({ event }) => event.type === 'hello').length).toBe(2);
    await receive(office, mine);
    await receive(office, other);
    const event = { type: 'changed', topic: 'claim', key: mine.uuid } as const;
    await eventually(() => pushed('live').map((push) => push.event)).toContainEqual(event);

    const shown: Notice[] = [];
    let inFront = true;
    const notices = new ClaimNotices({
      isInFront: () => inFront,
      language: () => 'en',
      show: (one) => void shown.push(one),
    });
    await notices.hear(visit, event);
    expect(shown).toEqual([]);
    inFront = false;
    for (const key of [mine.uuid, mine.uuid, other.uuid]) await notices.hear(visit, { ...event, key });
    expect(shown).toEqual([
      { title: `Claim ${mine.number}`, body: 'Your payment has arrived', path: `/claim/${mine.uuid}` },
    ]);
  });
});

test('a refresh whose reply was lost keeps the login, through a day offline and a restart', async () => {
  const { office, proxy, session, restart, keytar } = await setUp();
  await session.login(account('customer'), true);
  proxy.spoil('/token/refresh/', loseReply, loseRequest);
  await expect(session.refresh()).rejects.toMatchObject(offline);
  office.pass(86_400);
  const next = await restart();
  await next.session.refresh();
  await next.session.refresh();
  expect(next.session.state).toMatchObject({ status: 'signed_in', user: { email: 'customer@example.com' } });

  // A copy of the keychain must not hold the key of a later refresh.
  const keys = proxy.to('/token/refresh/').map(({ headers }) => headers['idempotency-key']);
  expect([keys.length, new Set(keys).size, keytar.entries.has('refresh_key')]).toEqual([4, 2, false]);
});

test("calculator-init answers in one go, with the customer's own course when signed in", async () => {
  const { proxy, visit, session } = await setUp();
  const pair = { from: 'USDTTRC20', to: 'SBERRUB' };
  const init = await calculatorInit(visit, { from: 'NOSUCH' });
  expect(Object.keys(init).sort().join()).toBe('chat,currencies,directions,pair,reserves,settings,tech');
  expect(init.pair).toEqual(init.directions[0]);

  await session.login(account('customer'), false);
  expect((await calculatorInit(visit, pair)).pair).toMatchObject(pair);
  expect(proxy.to('/calculator/course/USDTTRC20/SBERRUB/')[0]!.headers.authorization).toMatch(/^Bearer /);
});
