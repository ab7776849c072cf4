import { describe, expect, test } from 'vitest';
import { MAX_DOCUMENT_BYTES, MAX_DOCUMENTS } from '#shared/verification/rules';
import { lettersTo, newestCode, signUp } from '../support/accounts';
import { CARD, complete, newClaimOf, payOut, place, receive } from '../support/claims';
import { jpeg, pdf, png } from '../support/documents';
import { openOffice, type TestOffice } from '../support/office';

type Placed = Awaited<ReturnType<typeof place>>;

/** 2000 USDT reaches the threshold for one claim, and three claims of 1000 reach the period's. */
async function strictOffice() {
  const office = await openOffice();
  await office.manager.call('office.changeSettings', {
    body: { checkClaimFrom: '185000', checkPeriodFrom: '277500' },
  });
  return office;
}

async function underCheck(office: TestOffice) {
  const claim = await place(office.guest, { give: '2000' });
  await receive(office, claim);
  return claim;
}

async function stateOf({ owner, params }: Placed) {
  return (await owner.call('verification.get', { params })).state;
}

function upload({ owner, params }: Placed, file: Uint8Array, name = 'passport.jpg') {
  return owner.send('verification.upload', { params, query: { name }, file });
}

describe('thresholds', () => {
  test('a claim is checked from exactly the amount that the calculator is told', async () => {
    const office = await strictOffice();
    expect(await office.guest.call('verification.thresholds')).toContainEqual({
      currency: 'USDTTRC20',
      give: '2000.000000',
    });
    const [under, at] = [
      await place(office.guest, { give: '1999.999999' }),
      await place(office.guest, { give: '2000' }),
    ];
    expect([await stateOf(under), await stateOf(at)]).toEqual(['not_needed', 'expected']);
    expect((await receive(office, under)).status).toBe('received');
    expect((await receive(office, at)).status).toBe('verification');
    await expect(payOut(office, at)).rejects.toThrow('wrong_status');
  });

  test('accepting an overpayment that reaches the threshold opens a check', async () => {
    const office = await strictOffice();
    const claim = await place(office.guest);
    await receive(office, claim, '2500');
    expect((await claim.owner.call('claims.accept', { params: claim.params })).status).toBe('verification');
  });

  test("signing up with a stranger's address does not tell what they have exchanged", async () => {
    const office = await strictOffice();
    const email = 'stranger@example.org';
    await complete(office, office.guest, { email });
    await complete(office, office.guest, { email });
    const { client } = await signUp(office, email);
    const ofGuest = await office.guest.call('verification.thresholds');
    expect(await client.call('verification.thresholds')).toEqual(ofGuest);
    await office.guest.call('users.activate', { params: { code: await newestCode(office, email) } });
    expect(await client.call('verification.thresholds')).not.toEqual(ofGuest);
  });

  test("a customer's sum leaves out lapsed claims and those before the period", async () => {
    const office = await strictOffice();
    const least = async () =>
      (await office.customer.call('verification.thresholds')).find(
        ({ currency }) => currency === 'USDTTRC20',
      )!.give;
    await complete(office, office.customer);
    await place(office.customer);
    expect(await least()).toBe('1000.000000');
    office.pass(901);
    expect(await least()).toBe('2000.000000');
    await complete(office, office.guest, { email: 'customer@example.com' });
    expect(
      (await receive(office, await place(office.customer, { email: 'customer@example.com' }))).status,
    ).toBe('verification');
    office.pass(30 * 86_400);
    expect(await least()).toBe('2000.000000');
  });

  test('of claims placed together, the one that crosses the sum is checked, not those before it', async () => {
    const office = await strictOffice();
    const wish = { email: 'guest@example.com' };
    const claims = [
      await place(office.guest, wish),
      await place(office.guest, wish),
      await place(office.guest, wish),
    ];
    const statuses = [];
    for (const claim of claims) statuses.push((await receive(office, claim)).status);
    expect(statuses).toEqual(['received', 'received', 'verification']);
  });
});

describe('documents', () => {
  test('a file is judged by its content, not its name', async () => {
    const claim = await underCheck(await strictOffice());
    for (const file of [
      Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'),
      Buffer.from('GIF89a......'),
      png.subarray(0, 10),
    ]) {
      expect(await upload(claim, file)).toMatchObject({
        status: 400,
        body: { fields: { file: [expect.stringContaining('JPEG, PNG or PDF')] } },
      });
    }
    await upload(claim, jpeg, 'scan.txt');
    await upload(claim, png);
    expect((await upload(claim, pdf)).body).toMatchObject({
      state: 'submitted',
      documents: [{ type: 'image/jpeg' }, { type: 'image/png' }, { type: 'application/pdf' }],
    });
  });

  test('10 MB comes back byte for byte after a restart, and a byte more is refused', async () => {
    const office = await strictOffice();
    const claim = await underCheck(office);
    const largest = Buffer.concat([pdf], MAX_DOCUMENT_BYTES);
    const [{ id }] = (await upload(claim, largest)).body.documents;
    await office.restart();
    const { bytes } = await office.cashier.call('desk.openDocument', { params: { id } });
    expect(largest.equals(bytes)).toBe(true);
    expect((await upload(claim, Buffer.concat([pdf], MAX_DOCUMENT_BYTES + 1))).status).toBe(413);
  });

  test('a retry adds nothing, and a claim takes a bounded number of documents', async () => {
    const claim = await underCheck(await strictOffice());
    for (let extra = 0; extra < MAX_DOCUMENTS; extra++)
      await upload(claim, Buffer.concat([pdf], pdf.length + extra));
    expect((await upload(claim, pdf)).body.documents).toHaveLength(MAX_DOCUMENTS);
    expect((await upload(claim, png)).body.code).toBe('too_many_documents');
  });

  test('knowing the uuid is not enough to see or add a document', async () => {
    const office = await strictOffice();
    const claim = await underCheck(office);
    for (const [stranger, status] of [
      [office.guest, 401],
      [office.customer, 403],
    ] as const) {
      expect((await stranger.send('verification.get', { params: claim.params })).status).toBe(status);
      expect((await upload({ ...claim, owner: stranger }, png)).status).toBe(status);
    }
  });

  test('only staff open a document, and each opening is audited', async () => {
    const office = await strictOffice();
    const claim = await underCheck(office);
    const params = { id: (await upload(claim, png)).body.documents[0].id };
    expect((await claim.owner.send('desk.openDocument', { params })).status).toBe(401);
    expect((await office.customer.send('desk.openDocument', { params })).status).toBe(403);
    await office.cashier.call('desk.openDocument', { params });
    await office.manager.call('desk.openDocument', { params });
    const openings = await office.service.database.reader
      .selectFrom('audit')
      .innerJoin('users', 'users.id', 'audit.actorId')
      .select('email')
      .where('action', '=', 'document.opened')
      .orderBy('audit.id')
      .execute();
    expect(openings).toEqual([{ email: 'cashier@example.com' }, { email: 'manager@example.com' }]);
  });

  test('a claim that is not being checked takes no document', async () => {
    const { guest } = await strictOffice();
    expect((await upload(await place(guest), png)).body.code).toBe('wrong_status');
  });
});

describe('decisions', () => {
  test('staff ask again, then approve, and a bounce does not undo the approval', async () => {
    const office = await strictOffice();
    const claim = await underCheck(office);
    const { params } = claim;
    await upload(claim, png);
    await office.cashier.call('desk.askAgain', { params, body: { reason: 'Too dark' } });
    expect(await claim.owner.call('verification.get', { params })).toMatchObject({
      state: 'awaiting',
      note: 'Too dark',
    });
    const letters = await lettersTo(office, claim.email);
    expect(letters.filter(({ subject }) => subject.includes('identity check'))).toHaveLength(2);
    expect((await upload(claim, png)).status).toBe(400);
    await upload(claim, jpeg);
    expect((await office.cashier.call('desk.checks')).results).toMatchObject([
      { cause: 'amount', state: 'submitted' },
    ]);
    await office.cashier.call('desk.approveCheck', { params });
    await payOut(office, claim);
    expect(
      (await office.manager.call('office.bounce', { params, body: { reason: 'Sent back' } })).status,
    ).toBe('received');
    await receive(office, claim, '5');
    expect((await claim.owner.call('claims.accept', { params })).status).toBe('received');
    expect((await office.cashier.call('desk.checks')).count).toBe(0);
  });

  test('an approval with no document must say what was seen at the desk', async () => {
    const office = await strictOffice();
    const { params } = await underCheck(office);
    expect((await office.cashier.refusal('desk.approveCheck', { params })).fields).toHaveProperty('note');
    const { claim } = await office.cashier.call('desk.approveCheck', {
      params,
      body: { note: 'Passport, in person' },
    });
    expect(claim.status).toBe('received');
  });

  test('a rejection gives its reason, owes the money back and frees the reserve', async () => {
    const office = await strictOffice();
    const { owner, params } = await underCheck(office);
    await office.cashier.call('desk.rejectCheck', { params, body: { reason: 'Another name' } });
    expect(await owner.call('verification.get', { params })).toMatchObject({
      state: 'rejected',
      note: 'Another name',
      claim: { status: 'refund_due' },
    });
    expect(await office.reserve('SBERRUB')).toBe('18000000.00');
    expect(
      await office.cashier.refusal('desk.approveCheck', { params, body: { note: 'Seen' } }),
    ).toMatchObject({ code: 'wrong_status' });
  });

  test('a frozen claim is not decided', async () => {
    const office = await strictOffice();
    const { params } = await underCheck(office);
    await office.manager.call('office.freeze', { params, body: { reason: 'A complaint' } });
    expect(
      await office.cashier.refusal('desk.approveCheck', { params, body: { note: 'Seen' } }),
    ).toMatchObject({ code: 'claim_frozen' });
  });
});

describe('the block list', () => {
  const card = { kind: 'card', value: '2200 0000 0000 0004', reason: 'Stolen' } as const;

  test('a listed address or account places no claim, however it is spelled, until it is taken off', async () => {
    const { guest, manager } = await openOffice();
    const body = await newClaimOf(guest);
    const blocked = { status: 403, code: 'blocked' };
    expect(
      await guest.refusal('claims.place', { body: { ...body, email: 'Blocked+1@example.com' } }),
    ).toMatchObject(blocked);
    const { id } = await manager.call('office.addBlock', { body: card });
    expect(await guest.refusal('claims.place', { body })).toMatchObject(blocked);
    expect((await manager.call('office.blocks')).results[0]).toMatchObject({ id, value: CARD });
    await manager.call('office.removeBlock', { params: { id } });
    await guest.call('claims.place', { body });
  });

  test('neither a corrected payout nor a withdrawal goes to a listed account', async () => {
    const { guest, manager, customer } = await openOffice();
    await manager.call('office.addBlock', { body: card });
    const { owner, params } = await place(guest, { payout: { account: '4111111111111111' } });
    expect(
      (await owner.refusal('claims.correctPayout', { params, body: { payout: { account: CARD } } })).code,
    ).toBe('blocked');
    expect(
      (await customer.refusal('loyalty.withdraw', { body: { amount: '600', account: CARD } })).code,
    ).toBe('blocked');
  });

  test('a new entry sends claims under way to a check, even one approved before it', async () => {
    const office = await strictOffice();
    const [unpaid, approved] = [await place(office.guest), await underCheck(office)];
    const approval = { params: approved.params, body: { note: 'Seen' } };
    await office.cashier.call('desk.approveCheck', approval);
    office.pass(1);
    await office.manager.call('office.addBlock', { body: card });
    expect((await receive(office, unpaid)).status).toBe('verification');
    expect(await office.cashier.call('desk.check', { params: approved.params })).toMatchObject({
      state: 'awaiting',
      cause: 'blocked',
      blockReason: 'Stolen',
    });
    await office.cashier.call('desk.approveCheck', approval);
    expect((await payOut(office, approved)).status).toBe('completed');
  });

  test('a payout that bounces is checked before it goes again to an account listed since', async () => {
    const office = await openOffice();
    const { params } = await complete(office, office.guest);
    await office.manager.call('office.addBlock', { body: card });
    const bounced = await office.manager.call('office.bounce', { params, body: { reason: 'Returned' } });
    expect(bounced.status).toBe('verification');
  });

  test('a mistyped or repeated entry is refused', async () => {
    const { manager } = await openOffice();
    for (const mistake of [
      { value: '2200 0000 0000 0005' },
      { kind: 'email', value: 'nobody' },
      { kind: 'email', value: 'BLOCKED@example.com' },
    ]) {
      expect(
        (await manager.refusal('office.addBlock', { body: { ...card, ...mistake } })).fields,
      ).toHaveProperty('value');
    }
  });
});
