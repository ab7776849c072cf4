import assert from 'node:assert/strict';
import { randomInt, randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '#shared/api/fields';
import { credentialsOf, Office } from '../e2e/support/office';
import { openShift, newClaimOf } from '../service/support/claims';
import { Client } from '../service/support/client';

const SENDERS = 8;
const DAY_MS = 86_400_000;

interface Order {
  call: 'claims.place' | 'desk.deal';
  key: string;
  body: object;
}

async function everyPage<T>(read: (query: { page: number; size: number }) => Promise<Page<T>>) {
  const all: T[] = [];
  for (let page = 1; ; page++) {
    const { results } = await read({ page, size: 100 });
    if (results.length === 0) return all.reverse();
    all.push(...results);
  }
}

/** A manager at a till, and the orders that keep the service busy. */
async function prepare(office: Office) {
  const body = {
    accessTtlSeconds: 86_400,
    claimsPerMinute: 1_000_000,
    customersPerAddress: 1_000_000,
    unpaidPercentPerAddress: 100,
    bookableCashPercent: 100,
  };
  await office.call('office.changeSettings', { body }, 'manager');
  const { access } = await office.call('token.obtain', { body: credentialsOf('manager') });
  const guest = new Client(() => office.url);
  const manager = guest.with({ authorization: `Bearer ${access}` });
  const claim = await newClaimOf(guest, { give: '10' });
  const deals = [
    await newClaimOf(guest, { from: 'CASHUSD', to: 'CASHRUB', give: '20' }),
    await newClaimOf(guest, { from: 'CASHRUB', to: 'CASHUSD', give: '1900' }),
  ];
  function newOrder(): Order {
    const key = randomUUID();
    return randomInt(2) === 0
      ? { call: 'claims.place', key, body: { ...claim, email: `${key}@example.com` } }
      : { call: 'desk.deal', key, body: deals[randomInt(2)]! };
  }
  return { guest, manager, newOrder, shift: await openShift(manager) };
}

async function killRepeatedly(office: Office, kills: number, report: (kill: number) => void) {
  const { guest, manager, newOrder, shift } = await prepare(office);
  const day = (offset: number) => new Date(Date.now() + offset * DAY_MS).toISOString().slice(0, 10);
  const register = { from: day(-2), to: day(2), tillId: shift.till.id };
  const readClaims = (query = {}) => manager.call('desk.claims', { query });
  const readDocuments = (query = {}) => manager.call('desk.register', { query: { ...register, ...query } });
  const counts = async () => ({ claims: (await readClaims()).count, deals: (await readDocuments()).count });
  const before = await counts();

  const claims: string[] = [];
  const receipts: { id: number; number: number }[] = [];
  const unanswered: Order[] = [];
  const totals = { unanswered: 0, bookedUnanswered: 0 };

  async function send(order: Order) {
    const client = (order.call === 'desk.deal' ? manager : guest).with({ 'idempotency-key': order.key });
    const answer = await client.send(order.call, order).catch(() => void unanswered.push(order));
    if (!answer) return false;
    assert.equal(answer.status, 201, JSON.stringify(answer.body));
    if (order.call === 'claims.place') claims.push(answer.body.uuid);
    else receipts.push({ id: answer.body.receipt.id, number: answer.body.receiptNumber });
    return true;
  }
  const acknowledged = () => ({
    claims: before.claims + claims.length,
    deals: before.deals + receipts.length,
  });

  for (let kill = 1; kill <= kills; kill++) {
    // Counted in answers, so that a slow machine is killed under load too.
    let answersLeft = randomInt(5, 40);
    let killed: Promise<void> | undefined;
    async function keepSending() {
      while (await send(newOrder()))
        if (--answersLeft === 0) killed = sleep(randomInt(30)).then(() => office.stop());
    }
    await Promise.all(Array.from({ length: SENDERS }, keepSending));
    assert.ok(killed, 'The service stopped answering before it was killed');
    await killed;
    await office.start();

    const [found, promised] = [await counts(), acknowledged()];
    assert.ok(
      found.claims >= promised.claims && found.deals >= promised.deals,
      `Kill ${kill} lost something`,
    );
    totals.unanswered += unanswered.length;
    totals.bookedUnanswered += found.claims + found.deals - promised.claims - promised.deals;
    for (const order of unanswered.splice(0))
      assert.ok(await send(order), 'A repeated request got no answer');
    assert.deepEqual(await counts(), acknowledged());
    assert.deepEqual(await manager.call('office.checkLedger'), { ok: true, problems: [] });
    report(kill);
  }

  const storedClaims = (await everyPage(readClaims)).slice(before.claims).map(({ uuid }) => uuid);
  assert.deepEqual(storedClaims.sort(), claims.sort());
  const stored = (await everyPage(readDocuments)).filter(({ shiftId }) => shiftId === shift.id);
  const storedReceipts = stored.map(({ id, number }) => ({ id, number }));
  assert.deepEqual(
    storedReceipts,
    receipts.sort((a, b) => a.number - b.number),
  );
  const gap = stored.find(({ number }, index) => number !== stored[0]!.number + index);
  assert.equal(gap, undefined, 'The receipt numbers have a gap');
  return { claims: claims.length, deals: receipts.length, ...totals };
}

/**
 * Kills the built service with SIGKILL while it books claims and deals, again and again. What got no answer is
 * sent again under its key, as the app does. Throws unless everything is then there exactly once.
 */
export async function survive(kills: number, report: (kill: number) => void = () => {}) {
  const office = new Office(mkdtempSync(join(tmpdir(), 'obmen-crash-')));
  try {
    await office.start();
    return await killRepeatedly(office, kills, report);
  } finally {
    await office.stop();
    rmSync(office.data, { recursive: true, force: true });
  }
}
