import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { kioskStorage } from '#main/visit/storage';
import { type Call, fillPath } from '#shared/api/call';
import { calls } from '#shared/api/table';
import type { MoneyCallName } from '#shared/bridge/requests';
import { lostRequests } from '../../../renderer/data/lost-requests';
import { gate, temporaryFolder } from '../../unit/main/support/loopback';
import { eventually, openVisit, silentLog, type VisitOptions } from '../../unit/main/support/visit';
import { CARD } from '../support/claims';
import { emptyOffice } from '../support/founding';
import { openOffice } from '../support/office';
import { type Fault, flakyProxy, loseReply, loseRequest } from './flaky-proxy';
import { moneyCalls } from './money-calls';
import { openForm, openWindow } from './window';

const SETTLE = calls['service.settle'].path;
const offline = { status: 0, code: 'offline' };
const gatewayTimeout: Fault = (pass) => pass().then(() => new Response('', { status: 504 }));

const demo = (name: string) => ({ email: `${name}@example.com`, password: 'demo-password' });

function senderOf(name: MoneyCallName) {
  if (name === 'founding.found') return { email: 'owner@example.com', password: 'a long password' };
  const { access }: Call = calls[name];
  return access === 'visitor' ? undefined : demo(access === 'user' ? 'customer' : 'manager');
}

/** The window's data layer, main's visit, a flaky network and a real service, ready for one call. */
async function setUp(name: MoneyCallName, options?: VisitOptions) {
  const office = await (name === 'founding.found' ? emptyOffice() : openOffice());
  const prepare = moneyCalls[name];
  if (!prepare) throw new Error(`${name} needs a case in money-calls.ts`);
  const input: { params?: Record<string, unknown>; body?: any } = await prepare(office);
  const proxy = await flakyProxy(office.running.url);
  const app = await openVisit(proxy.url, options);
  const sender = senderOf(name);
  if (sender) await app.session.login(sender, true);
  await openWindow(app.visit);

  const succeeded = async () =>
    (
      await office.service.database.reader
        .selectFrom('requests')
        .select('key')
        .where('status', '<', 400)
        .execute()
    ).length;
  const before = await succeeded();
  const route = fillPath(calls[name].path, input.params);
  const newForm = () => openForm({ ...input.body }, (body, send) => send(name, { ...input, body } as never));
  return {
    ...app,
    ...newForm(),
    office,
    proxy,
    input,
    newForm,
    spoil: (...faults: Fault[]) => proxy.spoil(route, ...faults),
    keysSent: () => proxy.to(route).map(({ headers }) => headers['idempotency-key']),
    booked: async () => (await succeeded()) - before,
    /** A request of a page that is gone before the answer comes. */
    sendAndLeave: () => app.visit.call(name, { ...input, key: randomUUID() }),
  };
}

function filesIn(folder: string) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.json'))
    .map((name) => path.join(folder, name));
}

const everythingIn = (folder: string) =>
  filesIn(folder)
    .map((file) => readFileSync(file, 'utf8'))
    .join();

const names = Object.entries<Call>(calls)
  .filter(([, call]) => call.idempotency === 'required')
  .map(([name]) => name as MoneyCallName);

test.for(names)('%s: a form learns of a lost request and of a lost answer, and books once', async (name) => {
  const { form, replies, pressImpatiently, spoil, proxy, booked, visit } = await setUp(name);
  let arriveLate!: () => Promise<Response>;
  spoil(async (pass) => void (arriveLate = pass), loseReply);

  proxy.spoil(SETTLE, loseReply);
  expect(await pressImpatiently()).toBe(false);
  expect(form.error).toContain('nothing was booked');
  expect([(await arriveLate()).status, await booked()]).toEqual([409, 0]);

  proxy.spoil(SETTLE, loseRequest, loseReply);
  expect([await pressImpatiently(), form.error]).toEqual([true, undefined]);
  expect([replies.length, await booked()]).toEqual([1, 1]);
  expect(calls[name].reply.safeParse(replies[0]).error).toBeUndefined();
  expect(await visit.office.unseenRequests()).toEqual([]);
});

describe('an open form', () => {
  test('finds out by itself, also after an error of a gateway', async () => {
    const { form, replies, spoil, booked } = await setUp('desk.payOut');
    spoil(gatewayTimeout);
    expect(await form.submit()).toBe(true);
    expect([replies[0].status, await booked()]).toEqual(['completed', 1]);
  });

  test('sends nothing more, whatever is typed, until it knows', async () => {
    const { form, replies, untilUnanswered, spoil, keysSent } = await setUp('desk.recordUnmatched');
    spoil(loseReply);
    const presses = [form.submit(), form.submit()];
    await untilUnanswered();
    form.set('amount', '6000');
    presses.push(form.submit());
    form.intention.askNow();
    expect(await Promise.all(presses)).toEqual([true, false, false]);
    expect([replies[0].amount, keysSent().length]).toEqual(['5000.00', 1]);
  });

  test('books a second deal of the same sum right after a recovered one', async () => {
    const { pressImpatiently, replies, spoil } = await setUp('desk.deal');
    spoil(loseReply);
    await pressImpatiently();
    await pressImpatiently();
    expect(replies.map(({ receiptNumber }) => receiptNumber)).toEqual([1, 2]);
  });

  test('takes a new key after a refusal, which the service has stored under the old one', async () => {
    const { office, form, input, booked } = await setUp('desk.payOut');
    const params = input.params as { uuid: string };
    await office.manager.call('office.freeze', { params, body: { reason: 'A check' } });
    expect(await form.submit()).toBe(false);
    await office.manager.call('office.unfreeze', { params, body: { reason: 'Checked' } });
    expect([await form.submit(), await booked()]).toEqual([true, 1]);
  });

  test('gets the claim of a guest who has signed in meanwhile, and never its secret', async () => {
    const { form, replies, untilUnanswered, spoil, session, visit } = await setUp('claims.place');
    spoil(loseReply);
    const done = form.submit();
    await untilUnanswered();
    await session.login(demo('customer'), true);
    form.intention.askNow();
    expect(await done).toBe(true);
    expect(replies[0]).not.toHaveProperty('secret');
    expect(visit.claims.secretOf(replies[0].uuid)).toEqual(expect.any(String));
  });
});

describe('when the form has gone', () => {
  test('the same thing typed into a new one is stopped until the person has been told', async () => {
    const { form, untilUnanswered, newForm, spoil, proxy, booked } = await setUp('desk.moveCash');
    spoil(loseReply);
    proxy.spoil(SETTLE, ...Array.from({ length: 100 }, () => loseRequest));
    const closed = form.submit();
    await untilUnanswered();
    form.intention.attend(false);
    expect([await closed, form.error]).toEqual([false, expect.stringContaining('Do not repeat')]);

    const again = newForm().form;
    expect([await again.submit(), again.error]).toEqual([false, expect.stringContaining('not yet known')]);
    proxy.spoil(SETTLE);
    expect([await again.submit(), again.error]).toEqual([false, expect.stringContaining('was booked')]);
    expect([lostRequests.all, await booked()]).toMatchObject([[{ outcome: 'done' }], 1]);
    expect([await again.submit(), await booked()]).toEqual([true, 2]);
  });

  test('a reloaded page waits for the request under way, and tells of it until that is dismissed', async () => {
    const { sendAndLeave, spoil, keysSent, visit } = await setUp('desk.receive');
    const network = gate();
    spoil((pass) => network.opened.then(pass));
    void sendAndLeave();
    await eventually(() => keysSent().length).toBe(1);
    const reloaded = openWindow(visit);
    await eventually(() => lostRequests.all.length).toBe(1);
    network.open();
    await reloaded;
    await openWindow(visit);
    expect(lostRequests.all).toMatchObject([{ outcome: 'done', reply: { status: 'received' } }]);
    lostRequests.dismiss();
    expect([lostRequests.all, await visit.office.unseenRequests()]).toEqual([[], []]);
  });

  test('a restart finds the claim; its key was on disk before it was sent, and its body never', async () => {
    const { sendAndLeave, spoil, keysSent, data, restart } = await setUp('claims.place');
    let saved = '';
    spoil((pass) => {
      saved = everythingIn(data);
      return loseReply(pass);
    });
    await expect(sendAndLeave()).rejects.toMatchObject(offline);
    expect(saved).toContain(keysSent()[0]);
    expect(saved).not.toContain(CARD);

    const { visit } = await restart();
    await openWindow(visit);
    const { uuid } = lostRequests.all[0]!.reply as { uuid: string };
    expect(await visit.call('claims.get', { params: { uuid } })).toMatchObject({ owned: true });
  });

  test("a kiosk keeps staff's key through a power cut, and tells only its sender", async () => {
    const kiosk = { data: temporaryFolder(), office: 'test', log: silentLog };
    const onKiosk = () => ({ storage: { keychain: undefined, ...kioskStorage(kiosk) } });
    const { office, sendAndLeave, spoil, visit } = await setUp('desk.deal', onKiosk());
    spoil(loseReply);
    await expect(sendAndLeave()).rejects.toMatchObject(offline);
    visit.close();

    const next = await openVisit(office.running.url, onKiosk());
    await next.session.login(demo('cashier'), false);
    await openWindow(next.visit);
    expect(lostRequests.all).toEqual([]);
    await next.session.logout();
    await next.session.login(demo('manager'), false);
    await openWindow(next.visit);
    expect(lostRequests.all).toMatchObject([{ name: 'desk.deal', outcome: 'done' }]);
  });

  test("a kiosk writes nothing of a visitor's request", async () => {
    const kiosk = { data: temporaryFolder(), office: 'test', log: silentLog };
    const { sendAndLeave } = await setUp('claims.place', { storage: kioskStorage(kiosk) });
    await sendAndLeave();
    expect(everythingIn(kiosk.data)).toBe('');
  });

  test('requests saved by 0.1.0 and 0.2.0 are settled, but for those that they had told of', async () => {
    const { sendAndLeave, keysSent, data, restart } = await setUp('claims.place');
    await sendAndLeave();
    const old = { digest: 'digest', name: 'claims.place', sender: null, byStaff: false };
    writeFileSync(
      filesIn(data).find((file) => file.endsWith('requests.json'))!,
      JSON.stringify([
        { ...old, key: keysSent()[0] },
        { ...old, key: randomUUID() },
        { ...old, key: randomUUID(), settledAt: 1 },
      ]),
    );
    await openWindow((await restart()).visit);
    expect(lostRequests.all.map(({ outcome }) => outcome)).toEqual(['done', 'void']);
  });
});

test('main sends no money call without a key', async () => {
  const { visit, input, keysSent } = await setUp('claims.place');
  await expect(visit.call('claims.place', input)).rejects.toMatchObject({ status: 400 });
  expect(keysSent()).toEqual([]);
});

test('a system error is named for the log, and not to the person', async () => {
  const { sendAndLeave, spoil } = await setUp('claims.place');
  spoil(loseRequest);
  const failure: any = await sendAndLeave().catch((error: unknown) => error);
  expect(failure.message).toContain('ECONNRESET');
  expect(failure.toCallError('en').detail).toBe('The exchange office cannot be reached');
});
