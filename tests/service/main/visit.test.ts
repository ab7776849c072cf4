import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { calculatorInit } from '#main/visit/calculator-init';
import { ClaimNotices, type Notice } from '#main/visit/claim-notices';
import { kioskStorage } from '#main/visit/storage';
import { gate, temporaryFolder } from '../../unit/main/support/loopback';
import { eventually, openVisit, silentLog, type VisitOptions } from '../../unit/main/support/visit';
import { CARD, newClaimOf, place, receive } from '../support/claims';
import { openOffice } from '../support/office';
import { flakyProxy, loseReply, loseRequest } from './flaky-proxy';

const CLAIMS = '/claims/';
const OUTCOME = '/requests/settle/';
const offline = { status: 0, code: 'offline' };

const account = (name: string) => ({ email: `${name}@example.com`, password: 'demo-password' });

async function setUp(options?: VisitOptions) {
  const office = await openOffice();
  const proxy = await flakyProxy(office.running.url);
  const app = await openVisit(proxy.url, options);
  await eventually(() => app.pushed('live').length).toBeGreaterThan(0);
  const body = await newClaimOf(office.guest);
  const booked = async () =>
    (await office.cashier.call('desk.claims', { query: { search: body.email } })).count;
  return {
    ...app,
    office,
    proxy,
    body,
    booked,
    order: () => app.visit.office.call('claims.place', { body }),
  };
}

function everythingIn(folder: string) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.json'),
  );
  return names.map((name) => readFileSync(path.join(folder, name), 'utf8')).join();
}

describe('a request that moves money is booked once', () => {
  test('after a double click', async () => {
    const { order, booked } = await setUp();
    const [first, second] = await Promise.all([order(), order()]);
    expect([second.uuid, await booked()]).toEqual([first.uuid, 1]);
  });

  test('but the same request after its answer is a new one', async () => {
    const { order, booked } = await setUp();
    await order();
    await order();
    expect(await booked()).toBe(2);
  });

  test('after a lost reply and a retry; its key is on disk before it is sent, and its body never', async () => {
    const { proxy, order, booked, data } = await setUp();
    let saved = '';
    proxy.spoil(CLAIMS, (pass) => {
      saved = everythingIn(data);
      return loseReply(pass);
    });
    await expect(order()).rejects.toMatchObject(offline);
    expect(saved).toContain(proxy.to(CLAIMS)[0]!.headers['idempotency-key']);
    expect(saved).not.toContain(CARD);
    await order();
    expect(await booked()).toBe(1);
  });

  test('when a guest signs in before the retry', async () => {
    const { proxy, order, session, booked } = await setUp();
    proxy.spoil(CLAIMS, loseReply);
    await expect(order()).rejects.toMatchObject(offline);
    await session.login(account('customer'), true);
    await order();
    expect(await booked()).toBe(1);
  });

  test('when the retry brings another captcha', async () => {
    const { proxy, visit, body, booked } = await setUp();
    proxy.spoil(CLAIMS, loseReply);
    await expect(visit.call('claims.place', { body: { ...body, captcha: 'one' } })).rejects.toMatchObject(
      offline,
    );
    await visit.call('claims.place', { body: { captcha: 'two', ...body } });
    expect([await booked(), visit.claims.list().length]).toEqual([1, 1]);
  });

  test('after a crash: the next start finds the claim and its secret, and a retry gets that claim', async () => {
    const { proxy, order, restart, body, booked } = await setUp();
    proxy.spoil(CLAIMS, loseReply);
    await expect(order()).rejects.toMatchObject(offline);

    const { visit, pushed } = await restart();
    await eventually(() => pushed('outcome')).toMatchObject([{ name: 'claims.place', outcome: 'done' }]);
    expect(pushed('outcome')[0]!.reply).not.toHaveProperty('secret');
    const { uuid } = visit.claims.list()[0]!;
    expect(await visit.call('claims.get', { params: { uuid } })).toMatchObject({ owned: true });
    expect(await visit.call('claims.place', { body })).toMatchObject({ uuid });
    expect(await booked()).toBe(1);
  });

  test('when the retry comes while main is asking what became of it', async () => {
    const { proxy, visit, order, booked } = await setUp();
    const answer = gate();
    proxy.spoil(CLAIMS, loseReply);
    proxy.spoil(OUTCOME, (pass) => answer.opened.then(pass));
    await expect(order()).rejects.toMatchObject(offline);
    const both = Promise.all([visit.office.askOutcomes(), order()]);
    await eventually(() => proxy.to(OUTCOME).length).toBe(1);
    answer.open();
    await both;
    expect(await booked()).toBe(1);
  });

  test('when the first try arrives only after it was voided and retried', async () => {
    const { proxy, visit, order, booked, pushed } = await setUp();
    let arrive!: () => Promise<Response>;
    proxy.spoil(CLAIMS, async (pass) => void (arrive = pass));
    await expect(order()).rejects.toMatchObject(offline);
    await visit.office.askOutcomes();
    expect(pushed('outcome')).toEqual([{ type: 'outcome', name: 'claims.place', outcome: 'void' }]);
    await order();
    expect([(await arrive()).status, await booked()]).toEqual([409, 1]);
  });

  test('when it was voided, and that news was lost too', async () => {
    const { proxy, visit, order, booked } = await setUp();
    proxy.spoil(CLAIMS, loseRequest);
    proxy.spoil(OUTCOME, loseReply);
    await expect(order()).rejects.toMatchObject(offline);
    await visit.office.askOutcomes();
    await order();
    expect(await booked()).toBe(1);
  });

  test('an identical claim long after one that turned out done is a new claim', async () => {
    const { proxy, visit, order, booked } = await setUp();
    proxy.spoil(CLAIMS, loseReply);
    await expect(order()).rejects.toMatchObject(offline);
    await visit.office.askOutcomes();
    vi.setSystemTime(Date.now() + 16 * 60_000);
    onTestFinished(() => void vi.useRealTimers());
    await order();
    expect(await booked()).toBe(2);
  });

  test("on a kiosk a cashier's key outlives a power cut, and its outcome is told when they sign in again", async () => {
    const kiosk = { data: temporaryFolder(), office: 'test', log: silentLog };
    const onKiosk = () => ({ storage: { keychain: undefined, ...kioskStorage(kiosk) } });
    const { office, proxy, visit, session, order } = await setUp(onKiosk());
    const { uuid, give } = await order();
    expect(everythingIn(kiosk.data)).toBe('');

    await session.login(account('cashier'), true);
    expect(session.state).toMatchObject({ persistent: false, canRemember: false });
    proxy.spoil(`/desk/claims/${uuid}/receive/`, loseReply);
    const receiving = visit.call('desk.receive', {
      params: { uuid },
      body: { amount: give, reference: 'r-1' },
    });
    await expect(receiving).rejects.toMatchObject(offline);
    visit.close();

    const next = await openVisit(office.running.url, onKiosk());
    await next.session.login(account('cashier'), false);
    await eventually(() => next.pushed('outcome')).toMatchObject([
      { name: 'desk.receive', outcome: 'done', reply: { status: 'received' } },
    ]);
  });
});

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
