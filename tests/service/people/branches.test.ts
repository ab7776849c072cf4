import { expect, test } from 'vitest';
import { deal, openDesk, SECOND_BRANCH } from '../desk/support';
import { openShift, place, receive } from '../support/claims';
import { listen } from '../support/events';
import { openOffice } from '../support/office';
import { hire } from './support';

const PICKUP = { to: 'CASHUSD', payout: undefined };

/** The cashier works in the first branch, and `there` is a second one with a till. */
async function twoBranches() {
  const desk = await openDesk();
  const { id } = await desk.manager.call('office.addBranch', { body: SECOND_BRANCH });
  await desk.manager.call('office.addTill', { params: { id }, body: { name: 'Окно' } });
  return { ...desk, there: id };
}

test("tied staff are shown their own branches' work, and the online claims", async () => {
  const { office, cashier, manager, there, shift } = await twoBranches();
  const { day } = (await cashier.call('desk.ownShift')).shift!;
  await deal(cashier);
  await cashier.call('desk.recordUnmatched', { body: { currency: 'CASHUSD', amount: '100' } });
  const pickup = await place(office.guest, { ...PICKUP, branchId: 1 });
  const online = await place(office.guest);
  const tied = await hire(office, 'manager', [there]);
  const own = await openShift(tied);

  expect((await tied.call('desk.tills')).map(({ branchId }) => branchId)).toEqual([there]);
  expect((await tied.call('office.branches')).map(({ id }) => id)).toEqual([there]);
  expect(await tied.call('desk.shifts')).toMatchObject({ count: 1, results: [{ id: own.id }] });
  expect((await tied.call('desk.unmatched')).results.map(({ currency }) => currency)).not.toContain(
    'CASHUSD',
  );
  expect((await tied.call('desk.unpaid')).filter(({ branchId }) => branchId)).toEqual([]);
  const period = { query: { from: day, to: day } };
  expect((await manager.call('desk.register', period)).count).toBeGreaterThan(0);
  expect((await tied.call('desk.register', period)).count).toBe(0);

  const queue = await tied.call('desk.claims', { query: { size: 100 } });
  expect(queue.results.map(({ uuid }) => uuid)).toContain(online.uuid);
  expect(queue.results.filter(({ branchId }) => branchId)).toEqual([]);
  expect(queue.count).toBe(queue.results.length);
  const file = String((await tied.call('office.exportClaims', { query: {} })).bytes);
  expect([file.includes(online.email), file.includes(pickup.email)]).toEqual([true, false]);

  const cash = [{ currency: 'CASHUSD', amount: '100' }];
  const { id } = await manager.call('office.shipCash', {
    params: { id: 1 },
    body: { toBranchId: there, cash, party: 'Courier' },
  });
  expect((await tied.refusal('desk.recallTransit', { params: { id } })).code).toBe('other_branch');
  await tied.call('desk.receiveShipment', { params: { id }, body: { arrived: cash } });
  expect((await tied.call('office.turnoverSheet')).rows).toMatchObject([{ account: `vault:${there}` }]);
  const entriesOf = (account: string) =>
    tied.send('office.figureEntries', { query: { figure: 'account', account, currency: 'CASHUSD' } });
  expect((await entriesOf(`vault:${there}`)).body.count).toBe(1);
  for (const account of ['vault:1', 'reserve']) expect((await entriesOf(account)).status).toBe(403);

  for (const [name, input] of [
    ['office.figureEntries', { query: { figure: 'margin' } }],
    ['office.savePriceList', { body: { rows: [] } }],
    ['office.savePriceList', { body: { branchId: 1, rows: [] } }],
    ['desk.openShift', { body: { tillId: shift.till.id, counts: [] } }],
    ['desk.releaseUnpaid', { body: { claims: [{ uuid: pickup.uuid, status: pickup.status }] } }],
  ] as const)
    expect((await tied.refusal(name, input)).code, name).toBe('other_branch');
  await tied.call('office.savePriceList', { body: { branchId: there, rows: [] } });
});

test("tied staff hear nothing of another branch's claims and tills, and get its cash as the public does", async () => {
  const { office, cashier, there } = await twoBranches();
  const tied = await hire(office, 'cashier', [there]);
  const [heard, untied] = [await listen(tied), await listen(cashier)];
  await deal(cashier);
  const pickup = await place(office.guest, { ...PICKUP, branchId: 1 });
  const online = await place(office.guest);
  await untied.next(({ key }) => key === pickup.uuid);
  await heard.next(({ key }) => key === online.uuid);
  expect(heard.events.filter((event: any) => event.key === pickup.uuid || event.topic === 'till')).toEqual(
    [],
  );

  const inFirst = (reserves: any[]) => reserves.find(({ currency }) => currency === 'CASHRUB').branches[0];
  const forPublic = inFirst(await office.guest.call('calculator.reserves'));
  expect(inFirst(await cashier.call('calculator.reserves'))).not.toEqual(forPublic);
  expect(inFirst(await tied.call('calculator.reserves'))).toEqual(forPublic);
  expect(inFirst(((await heard.next(({ type }) => type === 'reserves')) as any).reserves)).toEqual(forPublic);
});

test('a tied manager cannot untie themselves or appoint anyone, and an untied manager always remains', async () => {
  const { office, manager, there } = await twoBranches();
  const tied = await hire(office, 'manager', [there]);
  const untie = { params: { id: tied.id }, body: { staff: 'manager', branchIds: [] as number[] } } as const;
  expect((await tied.refusal('office.changeStaff', untie)).status).toBe(403);
  expect((await tied.refusal('office.addStaff')).status).toBe(403);

  const params = { id: (await manager.call('users.me')).id };
  for (const body of [{ staff: 'manager', branchIds: [1] }, { staff: 'accountant' }, { staff: null }])
    expect((await manager.refusal('office.changeStaff', { params, body })).code).toBe('last_manager');
  expect((await manager.refusal('office.removeBranch', { params: { id: there } })).code).toBe('in_use');

  // A released app sends the role alone.
  const kept = await manager.call('office.changeStaff', { ...untie, body: { staff: 'cashier' } });
  expect(kept.branchIds).toEqual([there]);
  const stale = { ...untie, body: { ...untie.body, shown: { role: 'manager' } } };
  expect((await manager.refusal('office.changeStaff', stale)).code).toBe('changed_meanwhile');
  const unknown = { ...untie, body: { staff: 'cashier', branchIds: [99] } };
  expect((await manager.refusal('office.changeStaff', unknown)).fields).toHaveProperty('branchIds');
  await manager.call('office.changeStaff', untie);
  expect((await tied.call('users.me')).permissions).toContain('manage-staff');
});

test("a tied manager approves at their own branches' desks alone", async () => {
  const { office, cashier, there } = await twoBranches();
  const action = { kind: 'reversal', dealId: (await deal(cashier)).id };
  const approvalBy = ({ email, password }: { email: string; password: string }) =>
    cashier.send('desk.approve', { body: { email, password, action } });
  const [far, near] = [await hire(office, 'manager', [there]), await hire(office, 'manager', [1])];
  expect((await approvalBy(far)).status).toBe(400);
  expect((await approvalBy(near)).body).toHaveProperty('id');

  const params = { id: (await cashier.send('desk.askApproval', { body: { action } })).body.id };
  expect(await far.call('office.approvalRequests')).toEqual([]);
  const decision = { params, body: { approved: true } };
  expect((await far.refusal('office.decideApprovalRequest', decision)).status).toBe(404);
  expect((await near.call('office.decideApprovalRequest', decision)).state).toBe('approved');
});

test("a payment on another branch's claim is not seen, added or undone", async () => {
  const { office, manager, there } = await twoBranches();
  const claim = await place(office.guest, { ...PICKUP, branchId: 1 });
  const accountId = (await manager.call('desk.claim', claim)).depositAccountId!;
  const line = await manager.call('payments.add', {
    body: { accountId, direction: 'in', amount: claim.give, externalId: 'one', at: office.now },
  });
  expect(line.claim?.number).toBe(claim.number);
  const tied = await hire(office, 'manager', [there]);
  const undoing = { params: { id: line.id }, body: { reason: 'Mistaken' } };
  expect((await tied.refusal('desk.undoExplanation', undoing)).code).toBe('other_branch');
  const listed = async (reader: typeof manager) =>
    (await reader.call('desk.payments')).results.map(({ id }) => id);
  expect(await listed(manager)).toContain(line.id);
  expect(await listed(tied)).not.toContain(line.id);

  const next = await place(office.guest, { ...PICKUP, branchId: 1, give: '700' });
  const body = { accountId, direction: 'in', amount: next.give, externalId: 'two', at: office.now } as const;
  expect((await tied.refusal('payments.add', { body })).code).toBe('other_branch');
  expect((await manager.call('desk.claim', next)).status).toBe('awaiting_payment');
});

test('a flag that spans branches is shown to tied staff with their own parts alone', async () => {
  const { office, cashier, manager, there } = await twoBranches();
  await manager.call('office.changeSettings', { body: { checkClaimFrom: '100000' } });
  await deal(cashier, { customer: { name: 'Иванов Иван', document: '4509 123456' } });
  const claim = await place(office.guest);
  const record = { params: { id: (await manager.call('desk.claim', claim)).customerId! } };
  await manager.call('office.addIdentifier', { ...record, body: { kind: 'document', value: '4509123456' } });
  await receive(office, claim);
  const tied = await hire(office, 'cashier', [there]);
  expect((await manager.call('desk.flags')).results).toMatchObject([{ parts: { length: 2 } }]);
  expect((await tied.call('desk.flags')).results).toMatchObject([
    { parts: [{ claim: { uuid: claim.uuid } }] },
  ]);
});

test('nobody is moved away from an open shift or a taken claim', async () => {
  const { office, cashier, manager, there, shift } = await twoBranches();
  const params = { id: (await cashier.call('users.me')).id };
  const change = async (body: object) => (await manager.send('office.changeStaff', { params, body })).body;
  const [elsewhere, accountant] = [{ staff: 'cashier', branchIds: [there] }, { staff: 'accountant' }];
  for (const body of [elsewhere, accountant]) expect((await change(body)).detail).toContain('shift open');
  expect(await change({ staff: 'cashier', branchIds: [1] })).toMatchObject({ branchIds: [1] });

  await cashier.call('desk.closeShift', { params: { id: shift.id }, body: { counts: shift.till.balances } });
  const claim = await place(office.guest);
  await cashier.call('desk.take', claim);
  expect(await change(elsewhere)).toMatchObject({ branchIds: [there] });
  expect((await change(accountant)).detail).toContain(`taken claims: ${claim.number}`);
  await cashier.call('desk.release', claim);
  expect(await change(accountant)).toMatchObject({ role: 'accountant' });
});

test('an accountant is named as one, but not in the lists that released apps read', async () => {
  const { manager } = await openOffice();
  const body = { email: 'books@example.org', staff: 'accountant', password: 'told in person' } as const;
  const added = await manager.call('office.addStaff', { body });
  expect(added.staff).toBe('accountant');
  expect(await manager.call('office.staff')).toContainEqual({ ...added, staff: null, role: 'accountant' });
  expect(
    (await manager.call('office.customers', { query: { search: 'books' } })).results[0]?.staff,
  ).toBeNull();
});

test("an accountant is offered no action on a claim, and sees only the end of a customer's ID", async () => {
  const { office, cashier, manager } = await openDesk();
  const accountant = await office.signIn('accountant@example.com');
  expect(await accountant.call('users.me')).toMatchObject({ staff: 'accountant', branchIds: [] });
  expect((await accountant.call('desk.claim', await place(office.guest))).actions).toEqual([]);

  const { day } = (await cashier.call('desk.ownShift')).shift!;
  await deal(cashier, { customer: { name: 'Иванов Иван', document: '4509 123456' } });
  const period = { query: { from: day, to: day, format: 'csv' } } as const;
  expect(JSON.stringify(await cashier.call('desk.register', period))).toContain('4509 123456');
  const list = JSON.stringify(await accountant.call('desk.register', period));
  for (const text of [list, String((await accountant.call('desk.exportRegister', period)).bytes)]) {
    expect(text).toContain('…3456');
    expect(text).not.toContain('123456');
  }
  const found = async (search: string) =>
    (await accountant.call('desk.register', { query: { from: day, to: day, search } })).count;
  expect([await found('3456'), await found('23456'), await found('4509')]).toEqual([1, 0, 0]);

  await manager.call('office.changeSettings', { body: { checkClaimFrom: '1' } });
  const checked = await place(office.guest);
  await receive(office, checked);
  await cashier.call('desk.approveCheck', { params: checked.params, body: { note: 'Passport 4509 123456' } });
  expect(JSON.stringify(await cashier.call('desk.claim', checked))).toContain('4509 123456');
  expect(JSON.stringify(await accountant.call('desk.claim', checked))).not.toContain('4509 123456');
});
