import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backUp } from '#server/backups/back-up';
import { backupsFolderOf } from '#server/backups/files';
import { restore } from '#server/backups/restore';
import { later } from '#server/clock';
import { jobs } from '#server/wiring/jobs';
import type { Call } from '#shared/api/call';
import { calls, type CallName } from '#shared/api/table';
import { ERASED } from '#shared/privacy/erased';
import { deal, refusedDeal } from '../desk/support';
import { PASSWORD } from '../support/accounts';
import { complete, newClaimOf, openShift, payOut, place, receive, TRON_ADDRESS } from '../support/claims';
import { contentsOf } from '../support/contents';
import { pdf, png } from '../support/documents';
import { accountIn } from '../support/lines';
import { openOffice, signInEveryone, type TestOffice } from '../support/office';
import { enrol } from '../support/second-factor';
import { confirmedAccount, erase, exported, find, traces } from './support';

const EMAIL = 'zyablik@example.org';
const NAME = 'Zyablik Varvara';
const CARD = '5555555555554444';
const PASSPORT = '4599 737373';
const ID = { name: NAME, document: PASSPORT };

/** Every list, report and export that needs no input, and all that can be read of one claim. */
async function readEverything({ manager }: TestOffice, uuid: string) {
  const read = [];
  for (const [name, call] of Object.entries<Call>(calls) as [CallName, Call][]) {
    if (call.method !== 'GET' || (call.kind && call.kind !== 'file')) continue;
    if (call.path.replace('claims/{uuid}', '').includes('{')) continue;
    const query = call.kind === 'file' ? { format: 'csv' } : {};
    const { status, body } = await manager.send(name, { params: { uuid }, query });
    expect(status, name).toBeLessThan(500);
    if (status !== 200) continue;
    if (!call.kind) call.reply.parse(body);
    read.push(name);
  }
  return read;
}

/** An account, a guest and a walk-in who are one person, and have used all that the office offers. */
async function busyCustomer(office: TestOffice) {
  const { manager, cashier, guest } = office;
  await manager.call('office.changeSettings', { body: { checkClaimFrom: '50000', minWithdrawal: '0' } });
  const client = await confirmedAccount(office, EMAIL);
  await client.call('cards.save', {
    body: { currency: 'SBERRUB', account: CARD, holder: NAME, label: 'Zyablik salary' },
  });
  await client.call('chat.send', { body: { text: 'I am <b>Zyablik</b>' } });

  const wish = { email: EMAIL, payout: { account: CARD, holder: NAME } };
  const body = { ...(await newClaimOf(client, wish)), payer: { name: NAME } };
  const claim = await client.call('claims.place', { body });
  const params = { uuid: claim.uuid };
  await client.call('claims.sendSlip', { params, query: { name: 'zyablik.pdf' }, file: pdf });
  const wallet = await accountIn(office);
  const line = {
    externalId: 'line',
    payer: NAME,
    purpose: `OB-${claim.number} Zyablik`,
  };
  await wallet.post(claim.give, line);
  await client.call('verification.upload', { params, query: { name: 'zyablik.png' }, file: png });
  await cashier.call('desk.approveCheck', { params, body: { note: 'Zyablik is known', identity: ID } });
  await payOut(office, claim);

  const asGuest = await complete(office, guest, { ...wish, email: 'zyablik+guest@example.org', give: '100' });
  const talker = asGuest.owner.with({ 'x-chat-secret': randomBytes(32).toString('base64url') });
  await talker.call('chat.sendAboutClaim', { params: asGuest.params, body: { text: 'Zyablik again' } });

  const { code } = await client.call('loyalty.referral');
  await guest.call('users.signUp', {
    body: { email: 'friend@example.com', password: PASSWORD, referrer: code },
  });
  const friend = await office.signIn('friend@example.com', PASSWORD);
  await complete(office, friend, { give: '100' });

  await openShift(cashier);
  const { receipt } = await deal(cashier, { customer: ID });
  const [{ id }, ...others] = (await find(office, 'Zyablik')) as [{ id: number }];
  for (const other of others as { id: number }[])
    await manager.call('office.mergeCustomer', { params: other, body: { into: id } });
  await cashier.call('desk.addCustomerNote', { params: { id }, body: { text: 'Zyablik likes small notes' } });
  await jobs['due letters'].run(office.service);
  return {
    id,
    client,
    friend,
    params,
    receipt,
    seeLineAgain: () => wallet.post(claim.give, line).then(() => wallet.see('line', claim.give, line)),
  };
}

test(
  'a customer is exported whole, and erased from every table while the money records stay',
  { timeout: 120_000 },
  async () => {
    const office = await openOffice();
    const manager = office.manager.with({ 'accept-language': 'en' });
    const { id, client, friend, params, receipt, seeLineAgain } = await busyCustomer(office);

    const html = await exported(office, id);
    for (const part of [
      EMAIL,
      CARD,
      PASSPORT,
      'small notes',
      'Zyablik again',
      'OB-1 Zyablik',
      png.toString('base64'),
      pdf.toString('base64'),
    ])
      expect(html).toContain(part);
    expect(html).not.toContain('<b>');

    const early = await manager.refusal('office.eraseCustomer', { params: { id }, body: { digest: '' } });
    expect(early).toMatchObject({
      code: 'cannot_erase',
      detail: expect.stringContaining('referral rewards'),
    });
    const { balance } = await client.call('loyalty.referral');
    const withdrawal = await client.call('loyalty.withdraw', { body: { amount: balance, account: CARD } });
    expect((await manager.call('office.erasure', { params: { id } })).obstacles[0]).toContain('is waiting');
    await manager.call('office.payWithdrawal', {
      params: { id: withdrawal.id },
      body: { reference: 'bank-77' },
    });

    const stale = await manager.call('office.erasure', { params: { id } });
    expect(stale).toMatchObject({
      obstacles: [],
      counts: { records: 2, claims: 2, deals: 1, files: 2, messages: 2 },
    });
    await client.call('chat.send', { body: { text: 'Goodbye from Zyablik' } });
    const outdated = await manager.refusal('office.eraseCustomer', {
      params: { id },
      body: { digest: stale.digest },
    });
    expect(outdated.code).toBe('preview_outdated');

    const values = ['zyablik', 'ziablik', 'varvara', CARD, PASSPORT];
    const before = await contentsOf(office.service.database);
    expect((await traces(office, values)).length).toBeGreaterThan(25);
    await erase(office, id);
    expect(await traces(office, values)).toEqual([]);
    const after = await contentsOf(office.service.database);
    for (const table of ['transactions', 'entries', 'balances', 'pools', 'holds', 'rewards', 'shifts'])
      expect(after[table]).toEqual(before[table]);
    expect(after.documentContents).toEqual([]);
    expect(after.bulletins!.join()).toContain(`customer no. ${id} were erased`);
    expect(after.audit!.join()).toContain('customer.exported');

    expect((await readEverything(office, params.uuid)).length).toBeGreaterThan(60);
    expect(await manager.call('office.checkLedger', {})).toEqual({ ok: true, problems: [] });

    expect((await client.refusal('loyalty.referral')).status).toBe(401);
    expect(await office.cashier.call('desk.claim', { params })).toMatchObject({
      status: 'completed',
      email: '',
      payout: { account: ERASED },
    });
    const reprint = await office.cashier.call('desk.printDocument', { params: { id: receipt.id } });
    expect(reprint.document).toMatchObject({
      number: receipt.number,
      deal: { ...receipt.deal, customer: null },
    });
    await seeLineAgain();
    await complete(office, friend, { give: '100' });
    expect(await traces(office, values)).toEqual([]);
    expect((await manager.call('office.erasure', { params: { id } })).obstacles).toEqual([]);
  },
);

test("a guest's record: a stranger's claim, a block, a repeated request and a late payment", async () => {
  const office = await openOffice();
  const { guest } = office;
  const manager = office.manager.with({ 'accept-language': 'en' });
  const placing = guest.with({ 'idempotency-key': 'own-claim' });
  const body = await newClaimOf(guest, { email: EMAIL, payout: { account: CARD, holder: NAME } });
  const own = await placing.call('claims.place', { body });
  const strangers = await place(guest, {
    email: EMAIL,
    payout: { account: '2200000000000004', holder: 'Olaf Stranger' },
  });
  const params = { id: (await find(office, EMAIL))[0]!.id };

  const html = await exported(office, params.id, [strangers.number]);
  expect([html.includes(NAME), html.includes('Stranger')]).toEqual([true, false]);
  expect((await manager.call('office.erasure', { params })).obstacles).toEqual([
    `Claims are open or frozen: no. ${own.number}, ${strangers.number}.`,
  ]);
  office.pass(3600);
  await manager.call('office.addBlock', { body: { kind: 'email', value: EMAIL, reason: 'Fraud' } });
  expect(await manager.call('office.erasure', { params })).toMatchObject({ blocked: true, guestClaims: 2 });
  await erase(office, params.id);
  const again = await guest.refusal('claims.place', { body: await newClaimOf(guest, { email: EMAIL }) });
  expect(again.code).toBe('blocked');
  expect(await placing.call('claims.place', { body })).toMatchObject({
    uuid: own.uuid,
    payout: { account: ERASED },
  });

  await receive(office, own);
  const owner = guest.with({ 'x-claim-secret': own.secret! });
  const claim = { params: { uuid: own.uuid } };
  const late = await owner.call('claims.get', claim);
  expect(late.actions).not.toContain('accept');
  const accepting = await owner.refusal('claims.accept', { ...claim, body: { get: late.offer!.get } });
  expect(accepting.status).toBe(409);
  const owed = await owner.call('claims.requestRefund', { ...claim, body: { account: TRON_ADDRESS } });
  expect(owed).toMatchObject({ status: 'refund_due', refund: { account: TRON_ADDRESS } });

  await place(office.cashier, { email: 'cashier@example.com' });
  const staff = await manager.call('office.erasure', {
    params: { id: (await find(office, 'cashier@example.com'))[0]!.id },
  });
  expect(staff.obstacles[0]).toContain('staff');
});

test('contests, a second factor, stray cash, a decision on a name and a small reward; a namesake keeps all', async () => {
  const office = await openOffice();
  const { cashier, guest } = office;
  const manager = office.manager.with({ 'accept-language': 'en' });
  await manager.call('office.changeSettings', { body: { minWithdrawal: '100000' } });
  const client = await confirmedAccount(office, EMAIL);
  const { id } = (await find(office, EMAIL))[0]!;
  const params = { id };
  const contest = async () => (await guest.call('loyalty.contest')).current!;
  const terms = { title: 'A', titleEn: 'A', prize: 'B', prizeEn: 'B', places: 1, minValue: '0' };
  const wish = { email: EMAIL, payout: { account: CARD, holder: NAME } };
  for (const _ of ['won', 'running']) {
    await manager.call('office.drawContest', { params: { id: (await contest()).id } });
    await manager.call('office.startContest', { body: { ...terms, endsAt: later(office.now, 3600) } });
    await complete(office, client, wish);
  }
  const referrer = (await client.call('loyalty.referral')).code;
  await guest.call('users.signUp', { body: { email: 'friend@example.com', password: PASSWORD, referrer } });
  await complete(office, await office.signIn('friend@example.com', PASSWORD));
  await enrol(office, client, PASSWORD);

  await openShift(cashier);
  await manager.call('office.addBlock', { body: { kind: 'name', value: 'Zeblik Varvara', reason: 'Fraud' } });
  const namesake = { name: NAME, document: '4500 000001' };
  for (const customer of [{ ...ID, id }, namesake]) {
    const { matches } = await refusedDeal(cashier, { customer });
    await cashier.call('desk.decideMatch', { body: { ticket: matches[0].ticket, verdict: 'other_person' } });
    await deal(cashier, { customer });
  }
  const stray = await cashier.call('desk.recordUnmatched', {
    body: { currency: 'CASHRUB', amount: '500', customer: ID },
  });
  expect((await manager.call('office.erasure', { params })).obstacles).toEqual([
    expect.stringContaining('unmatched money'),
  ]);
  await cashier.call('desk.refundUnmatched', { params: { id: stray.id }, body: { customer: ID } });

  expect(await manager.call('office.erasure', { params })).toMatchObject({
    obstacles: [],
    unpaidRewards: expect.stringMatching(/\d RUB$/),
  });
  await erase(office, id);
  expect(await traces(office, [EMAIL, CARD, PASSPORT])).toEqual([]);
  const { secondFactors, tillDocuments, deals } = await contentsOf(office.service.database);
  expect(secondFactors).toEqual([]);
  expect([tillDocuments!, deals!].map((rows) => rows.filter((row) => row.includes(NAME)).length)).toEqual([
    0, 1,
  ]);
  const decisions = (await manager.call('office.matchDecisions')).results;
  expect(decisions.map(({ seen }) => seen)).toEqual([NAME, ERASED]);
  expect(await find(office, 'Zyablik')).toHaveLength(1);
  expect(await guest.call('loyalty.contest')).toMatchObject({
    current: { entries: 1 },
    previous: { entries: 1 },
  });
  expect(await manager.call('office.checkLedger', {})).toEqual({ ok: true, problems: [] });
});

test("a chat about an open claim stays, and an erased claim's bounced payout waits for new details", async () => {
  const office = await openOffice();
  const { guest, cashier, manager } = office;
  const open = await place(guest);
  const paid = await complete(office, guest, { email: EMAIL });
  const chat = { 'x-chat-secret': randomBytes(32).toString('base64url') };
  for (const { owner, params } of [open, paid])
    await owner.with(chat).call('chat.sendAboutClaim', { params, body: { text: 'Hello' } });
  const { id } = (await find(office, EMAIL))[0]!;
  expect((await manager.call('office.erasure', { params: { id } })).obstacles[0]).toContain(
    `no. ${open.number}.`,
  );
  await open.owner.call('claims.cancel', { params: open.params });
  await erase(office, id);

  const { params } = paid;
  await manager.call('office.bounce', { params, body: { reason: 'Sent back' } });
  expect(await cashier.call('desk.bankPayouts')).toEqual([]);
  for (const name of ['desk.take', 'desk.payOut'] as const)
    expect((await cashier.refusal(name, { params, body: { reference: 'a' } })).code).toBe('details_erased');
  await manager.call('desk.correctPayout', { params, body: { payout: { account: CARD }, reason: 'Asked' } });
  await payOut(office, paid);
});

test("a courier's ID is not exported, and her own stray cash is not the customer's", async () => {
  const office = await openOffice();
  const { guest, cashier, manager } = office;
  await openShift(cashier);
  await deal(cashier, { customer: ID });
  await cashier.call('desk.recordUnmatched', { body: { currency: 'CASHRUB', amount: '500', customer: ID } });
  const { params } = await place(guest, { from: 'CASHUSD', to: 'CASHRUB', email: 'sender@example.com' });
  await cashier.call('desk.receive', { params, body: { amount: '1000', customer: ID } });
  const { id } = (await find(office, 'sender@example.com'))[0]!;
  expect(await exported(office, id)).not.toContain(PASSPORT);
  const { obstacles } = await manager.call('office.erasure', { params: { id } });
  expect(obstacles).toEqual([expect.stringContaining('Claims are open')]);
});

test('what a restore brings back is erased again', async () => {
  const office = await openOffice();
  await complete(office, office.guest, { email: EMAIL, payout: { account: CARD, holder: NAME } });
  const file = join(backupsFolderOf(office.folder), (await backUp(office.service, 'manual')).name);
  await erase(office, (await find(office, EMAIL))[0]!.id);
  await office.stop();
  await restore(office.parts, file);
  await office.start();
  await signInEveryone(office);
  expect(await find(office, EMAIL)).toHaveLength(1);
  await jobs['erasures after a restore'].run(office.service);
  expect(await traces(office, ['zyablik', CARD])).toEqual([]);
});
