import { expect, test } from 'vitest';
import { findAccount } from '#server/accounts/accounts';
import { issueCode, ownerOfCode } from '#server/accounts/codes';
import { authenticate, forgetExpiredLogins } from '#server/accounts/logins';
import { backUpDaily } from '#server/backups/daily';
import { listBackups } from '#server/backups/files';
import { redateClaims } from '#server/claims/misdated';
import { later } from '#server/clock';
import { spendApproval } from '#server/desk/approvals/approvals';
import { approveAtDesk } from '#server/desk/approvals/at-desk';
import { afterSighting, type Trouble } from '#server/health/troubles';
import { spendLimit } from '#server/limits/limits';
import { deliverLetters } from '#server/mail/deliver';
import { queueLetter } from '#server/mail/outbox';
import { viewOf } from '#server/office/service';
import { pollDueFeeds } from '#server/rates/feeds/poll';
import { replaceStaleRates } from '#server/rates/follow-feeds';
import { checks } from '#server/wiring/checks';
import { place, receive } from './support/claims';
import { binanceAnswer } from './support/feed-server';
import { openOffice, type TestOffice } from './support/office';
import { addFeed, change, healthOf, offered, USDT_RUB } from './support/rates';

/** Does something while the clock is fast, and puts the clock right. */
async function whileFast<T>(office: TestOffice, work: () => Promise<T>, hours = 3) {
  office.pass(hours * 3600);
  const result = await work();
  office.pass(-hours * 3600);
  return result;
}

test.each([false, true])(
  'a rate read under a fast clock is stale until the next poll, which is due at once (restart: %s)',
  async (restart) => {
    const office = await openOffice();
    const feed = await addFeed(office, 'spot', 'binance');
    await whileFast(office, async () => {
      await feed.publish(binanceAnswer({ USDTRUB: '93' }));
      await change(office, USDT_RUB, { source: { feed: 'spot' }, margin: '0' });
      expect(await offered(office, USDT_RUB)).toBe('1:93');
    });
    if (restart) await office.restart();
    expect([await offered(office, USDT_RUB), await healthOf(office, 'spot')]).toEqual([undefined, 'stale']);
    expect((await office.guest.send('calculator.quote', { body: { ...USDT_RUB, give: '100' } })).status).toBe(
      400,
    );
    await replaceStaleRates(office.service);

    feed.serve(binanceAnswer({ USDTRUB: '87' }));
    await pollDueFeeds(office.service);
    expect([await offered(office, USDT_RUB), await healthOf(office, 'spot')]).toEqual(['1:87', 'ok']);
  },
);

test("a feed's Retry-After is not stretched", async () => {
  const office = await openOffice();
  const feed = await addFeed(office, 'spot', 'binance');
  feed.serve('', 429, { 'retry-after': '60' });
  await whileFast(office, feed.refresh);
  expect((await feed.publish(binanceAnswer({ USDTRUB: '93' }))).status).toBe(200);
});

test('a rate limit starts again, and still limits', async () => {
  const office = await openOffice();
  const spend = () => office.service.transact((tx) => spendLimit(tx, { key: 'test', max: 1, seconds: 60 }));
  await whileFast(office, spend);
  await spend();
  await expect(spend()).rejects.toMatchObject({ particulars: { retryAfterSeconds: 60 } });
});

test('the daily backup is not put off', async () => {
  const office = await openOffice();
  await whileFast(office, () => backUpDaily(office.service), 24 * 30);
  await backUpDaily(office.service);
  await backUpDaily(office.service);
  expect(await listBackups(office.folder)).toHaveLength(2);
});

test('letters are not held up', async () => {
  const office = await openOffice();
  const body = {
    host: '127.0.0.1',
    port: 1,
    security: 'none',
    username: '',
    sender: 'a@example.com',
  } as const;
  await office.service.transact(({ db }) => db.deleteFrom('letters').execute());
  await office.manager.call('office.setMailServer', { body });
  const queue = () =>
    office.service.transact((tx) => queueLetter(tx, 'password_changed', 'customer@example.com', 'en'));
  await whileFast(office, queue);
  await queue();
  await deliverLetters(office.service);
  const letters = await office.service.database.reader.selectFrom('letters').select('attempts').execute();
  expect(letters).toEqual([{ attempts: 1 }, { attempts: 1 }]);
});

test('a code and an approval get no longer life', async () => {
  const office = await openOffice();
  const { transact } = office.service;
  const { typed } = await whileFast(office, () => transact((tx) => issueCode(tx, 1, 'restore')));
  expect(await transact((tx) => ownerOfCode(tx, 'restore', typed, 'here'))).toMatchObject({
    code: 'invalid',
  });

  const action = { kind: 'reversal', dealId: 1 } as const;
  const view = await viewOf(office.service);
  const cashier: any = await findAccount(view, 'cashier@example.com');
  const body = { email: 'manager@example.com', password: 'demo-password', action };
  const request: any = { service: office.service, view, user: cashier, body };
  const { id }: any = await whileFast(office, () => approveAtDesk(request));
  expect(id).toBeGreaterThan(0);
  await expect(transact((tx) => spendApproval(tx, cashier, action, id))).rejects.toMatchObject({
    code: 'approval_required',
  });
});

test('a fixed rate, an offer and the time to decide last no longer than they were given', async () => {
  const office = await openOffice();
  const [unpaid, short] = await whileFast(office, async () => {
    const claims = [await place(office.guest), await place(office.guest)] as const;
    await receive(office, claims[1], '500');
    return claims;
  });
  await redateClaims(office.service);
  const read = ({ owner, params }: typeof unpaid) => owner.call('claims.get', { params });
  expect((await read(unpaid)).expiresAt).toBe(later(office.now, 900));
  expect((await read(short)).offer).toMatchObject({
    expiresAt: later(office.now, 900),
    decideBy: later(office.now, 86_400),
  });
  office.pass(900);
  expect((await read(unpaid)).status).toBe('expired');
});

test('an access token is refused, and its login goes on for no longer than its own interval', async () => {
  const office = await openOffice();
  const { guest, service } = office;
  const signIn = () =>
    guest.call('token.obtain', { body: { email: 'cashier@example.com', password: 'demo-password' } });
  const [used, idle] = await whileFast(office, async () => [await signIn(), await signIn()] as const);
  await expect(authenticate(service, used.access)).rejects.toMatchObject({ code: 'token_not_valid' });
  const { access } = await guest.call('token.refresh', { body: { refresh: used.refresh } });
  expect((await authenticate(service, access)).user.email).toBe('cashier@example.com');

  await service.transact(forgetExpiredLogins);
  office.pass((await viewOf(service)).office.settings.refreshTtlSeconds);
  expect((await guest.send('token.refresh', { body: { refresh: idle.refresh } })).status).toBe(401);
});

test("a trouble's times do not stay in the future, and its end is still told", () => {
  const now = '2026-05-01T10:00:00.000Z';
  const fast = later(now, 3 * 3600);
  const text = { ru: 'Мало места', en: 'Little room' };
  const look = (known: Trouble[], troubles: Record<string, typeof text>, at: string) =>
    afterSighting(known, { name: 'disk', check: checks.disk!, troubles, by: 'here' }, at);
  const raised = look([], { text }, fast).map((one): Trouble => ({
    ...one,
    stage: 'raised',
    told: ['mail'],
  }));
  expect(look(raised, { text }, now)).toMatchObject([{ since: now, seenAt: now }]);
  expect(look(look(raised, {}, fast), {}, now)).toMatchObject([{ stage: 'ended', goneAt: now }]);
});

test('what a feed said of the clock while it was fast is forgotten', async () => {
  const office = await openOffice();
  const date = new Date(office.now).toUTCString();
  await whileFast(office, async () => {
    office.service.skews.hear('spot', { date });
    expect(office.service.skews.least()?.aheadSeconds).toBeGreaterThan(3600);
  });
  expect(office.service.skews.least()).toBeUndefined();
});
