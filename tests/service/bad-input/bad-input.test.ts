import { randomUUID } from 'node:crypto';
import { Socket } from 'node:net';
import { inspect } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { isPermission, may } from '#shared/accounts/permissions';
import { API_BASE, type Call } from '#shared/api/call';
import { calls, type CallName } from '#shared/api/table';
import { openOffice, type TestOffice } from '../support/office';
import { badRequests, plausibleRequests, type Input } from './requests';
import { setScene } from './scene';
import { LONE_SURROGATE } from './values';

/** What a schema refuses all takes one path through the service, so only every so many of those are sent. */
const REFUSED_STRIDE = 29;
const MAX_ADDRESS_FIELD = 3000;
/** Not the service's own failures: each names its cause. */
const EXPLAINED = ['chain_failed', 'feed_failed', 'mail_failed', 'maintenance', 'telegram_failed'];

type Caller = 'customer' | 'cashier' | 'manager';
type Attempt = Input & { by: Caller };

/** The cashier has a shift open, and the manager has none. */
function callersOf({ access }: Call): Caller[] {
  if (!isPermission(access)) return ['customer'];
  return may({ staff: 'cashier', branchIds: [] }, access) ? ['cashier', 'manager'] : ['manager'];
}

function inAddress(value: unknown) {
  if (value === LONE_SURROGATE) return 'a%ED%A0%80b';
  return encodeURIComponent(
    (typeof value === 'string' ? value : (JSON.stringify(value) ?? '')).slice(0, MAX_ADDRESS_FIELD),
  );
}

/** A call that is added later may name an address in a field that this test does not know. */
function keepToLoopback() {
  const strays: unknown[] = [];
  // oxlint-disable-next-line typescript/unbound-method -- it is applied to the same socket
  const { connect } = Socket.prototype;
  const spy = vi.spyOn(Socket.prototype, 'connect').mockImplementation(function (
    this: Socket,
    ...args: any[]
  ) {
    const [first, second] = args.flat();
    const host = first.host ?? second;
    if (host === '127.0.0.1') return connect.apply(this, args as never);
    strays.push(host);
    throw new Error('This test talks to loopback only');
  });
  onTestFinished(() => spy.mockRestore());
  return strays;
}

/** Until it is restored, every write is made and then rolled back, so each request meets the same objects. */
function forgetWrites({ service: { database } }: TestOffice) {
  const exclusively = database.exclusively.bind(database);
  return vi
    .spyOn(database, 'exclusively')
    .mockImplementation((work) =>
      exclusively(async (db) => Promise.reject({ undone: await work(db) })).catch((thrown) =>
        'undone' in thrown ? thrown.undone : Promise.reject(thrown),
      ),
    );
}

test('no bad input to any call makes the service fail', { timeout: 400_000 }, async () => {
  const strays = keepToLoopback();
  const office = await openOffice();
  const samplesFor = await setScene(office);
  const failures = new Map<string, string>();

  async function isAccepted(name: CallName, input: Attempt, what: string) {
    const call: Call = calls[name];
    const path = call.path.replace(/\{(\w+)\}/g, (_, key) => inAddress(input.params?.[key]));
    const query = Object.entries(input.query ?? {}).map(([key, value]) => `${key}=${inAddress(value)}`);
    const response = await fetch(`${office.running.url}${API_BASE}${path}?${query.join('&')}`, {
      method: call.method,
      headers: {
        ...office[input.by].headers,
        'idempotency-key': randomUUID(),
        'content-type': input.file ? 'application/octet-stream' : 'application/json',
      },
      body: input.file ? new Uint8Array(input.file) : JSON.stringify(input.body),
    });
    const text =
      call.kind === 'events' && response.ok ? await response.body?.cancel() : await response.text();
    const failed = response.status >= 500 && !EXPLAINED.includes(JSON.parse(text!).code);
    // The app would turn such a reply away, and the page that needs it could never be opened again.
    const misfit = response.ok && !call.kind && call.reply.safeParse(JSON.parse(text!)).error;
    if (failed || misfit) {
      const sent = inspect(input, {
        depth: 4,
        maxStringLength: 40,
        maxArrayLength: 2,
        breakLength: Infinity,
      });
      failures.set(`${name} ${what}`, `${sent}: ${misfit ? z.prettifyError(misfit) : office.logged.at(-1)}`);
    }
    return response.ok;
  }

  const names = Object.keys(calls) as CallName[];
  const good = new Map<CallName, Attempt>();
  const neverAccepted: CallName[] = [];
  const oddButAccepted = new Map<string, [CallName, Attempt]>();
  let refused = 0;
  const forgetting = forgetWrites(office);
  for (const name of names) {
    const call: Call = calls[name];
    const candidates = [...plausibleRequests(call, samplesFor(name))].flatMap((input) =>
      callersOf(call).map((by) => ({ ...input, by })),
    );
    for (const input of candidates)
      if (!good.has(name) && (await isAccepted(name, input, 'unspoiled'))) good.set(name, input);
    if (!good.has(name)) neverAccepted.push(name);

    for (const { path, input, passes } of badRequests(
      call,
      good.get(name) ?? candidates[0]!,
      samplesFor(name),
    )) {
      if (!passes && ++refused % REFUSED_STRIDE !== 0) continue;
      if ((await isAccepted(name, input, path)) && call.method !== 'GET')
        oddButAccepted.set(`${name} ${path}`, [name, input]);
    }
  }
  forgetting.mockRestore();

  // An odd value may do its harm only when it is read back, or used by a later call.
  for (const [what, [name, input]] of oddButAccepted) await isAccepted(name, input, `${what}, kept`);
  forgetWrites(office);
  for (const [name, input] of good) await isAccepted(name, input, 'after odd values were kept');

  expect(Object.fromEntries(failures)).toEqual({});
  expect(strays).toEqual([]);
  expect(neverAccepted.length, `Never accepted: ${neverAccepted.join(', ')}`).toBeLessThan(names.length / 5);
});
