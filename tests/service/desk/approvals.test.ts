import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { appointManager } from '#server/accounts/appoint';
import { jobs } from '#server/wiring/jobs';
import type { Approvable } from '#shared/desk/approval-calls';
import { CARD, openShift, payOut, place, receive } from '../support/claims';
import type { Client } from '../support/client';
import { accountIn } from '../support/lines';
import { openOffice, type TestOffice } from '../support/office';

const ask = (client: Client, action: Approvable) => client.call('desk.askApproval', { body: { action } });
const decision = (id: number, approved: boolean, answer = '') => ({
  params: { id },
  body: { approved, answer },
});

async function approve(office: TestOffice, action: Approvable) {
  const { id } = await ask(office.cashier, action);
  return office.manager.call('office.decideApprovalRequest', decision(id, true));
}

test("a manager's approval from afar holds for the figures that were shown, once", async () => {
  const office = await openOffice();
  const { cashier, manager } = office;
  await openShift(cashier);
  const pair = { from: 'CASHUSD', to: 'CASHRUB' };
  const rate = { in: '1', out: '93' };
  const action = { kind: 'rate', ...pair, rate, give: '100' } as const;
  const request = await ask(cashier, action);
  expect((await ask(cashier, action)).id).toBe(request.id);
  const listed = await cashier.call('calculator.quote', { body: { ...pair, give: '100' } });
  expect(await manager.call('office.approvalRequests')).toMatchObject([
    { id: request.id, action, exchanges: [{ give: '100.00', get: '9300.00' }], listedGet: listed.get },
  ]);
  await manager.call('office.decideApprovalRequest', decision(request.id, true));
  const { approvalId } = await cashier.call('desk.approvalRequest', { params: { id: request.id } });
  expect(await manager.call('office.decideApprovalRequest', decision(request.id, true))).toMatchObject({
    approvalId,
  });

  const deal = (give: string, get: string) => ({
    body: { ...pair, give, get, rate, approvalId: approvalId! },
  });
  expect(await cashier.refusal('desk.deal', deal('200', '18600'))).toMatchObject({
    code: 'approval_required',
  });
  const { id } = await cashier.call('desk.deal', deal('100', '9300'));
  expect(await cashier.refusal('desk.deal', deal('100', '9300'))).toMatchObject({
    code: 'approval_required',
  });

  const reversal = { kind: 'reversal', dealId: id } as const;
  const declined = await ask(cashier, reversal);
  expect(
    await manager.call('office.decideApprovalRequest', decision(declined.id, false, 'No')),
  ).toMatchObject({
    state: 'declined',
    answer: 'No',
    approvalId: null,
  });
  const withdrawn = await ask(cashier, reversal);
  await cashier.call('desk.withdrawApprovalRequest', { params: { id: withdrawn.id } });
  const lapsed = await ask(cashier, reversal);
  office.pass(601);
  expect(await manager.call('office.approvalRequests')).toEqual([]);
  await jobs['lapsed approvals'].run(office.service);
  for (const over of [declined, withdrawn, lapsed])
    expect(await manager.refusal('office.decideApprovalRequest', decision(over.id, true))).toMatchObject({
      status: 409,
    });
  const approved = await approve(office, reversal);
  await cashier.call('desk.reverseDeal', {
    params: { id },
    body: { reason: 'A slip', approvalId: approved.approvalId! },
  });
});

describe('over the sum', () => {
  const stopped = { status: 403, code: 'second_person_required' };
  const told = async ({ manager }: TestOffice) => (await manager.call('office.bulletins')).results;

  async function carefulOffice() {
    const office = await openOffice();
    await office.manager.call('office.changeSettings', { body: { secondPersonOver: '50000' } });
    return office;
  }

  test('whoever recorded any of the money is stopped at the take, and a colleague pays', async () => {
    const office = await carefulOffice();
    const { cashier, manager } = office;
    const small = await place(office.guest, { give: '500' });
    await receive(office, small);
    await payOut(office, small);

    const claim = await place(office.guest);
    const { params } = claim;
    expect(await receive(office, claim)).toMatchObject({ needsSecondPerson: true });
    expect(await cashier.refusal('desk.take', { params })).toMatchObject(stopped);
    expect(await cashier.refusal('desk.payOut', { params, body: { reference: 'a' } })).toMatchObject(stopped);
    expect(await cashier.call('desk.bankPayouts')).toMatchObject([
      { needsLook: true, needsSecondPerson: true },
    ]);
    expect(await manager.call('desk.payOut', { params, body: { reference: 'b' } })).toMatchObject({
      status: 'completed',
    });

    const split = await place(office.guest);
    await receive(office, split, '999');
    await manager.call('desk.receive', {
      params: split.params,
      body: { amount: '1', reference: randomUUID() },
    });
    const { action } = await manager.refusal('desk.take', { params: split.params });
    const own = await ask(manager, action);
    expect(await manager.refusal('office.decideApprovalRequest', decision(own.id, true))).toMatchObject({
      status: 403,
    });
    const body = { email: 'manager@example.com', password: 'demo-password', action };
    expect(await manager.refusal('desk.approve', { body })).toMatchObject({ status: 403 });
    await cashier.call('desk.approve', { body });
    await payOut(office, split);
    expect(await told(office)).toEqual([]);
  });

  test('an approval ends with other details, and with the payout that it was for', async () => {
    const office = await carefulOffice();
    const { cashier, manager } = office;
    const claim = await place(office.guest);
    const { params } = claim;
    await receive(office, claim);
    const approveTake = async () => approve(office, (await cashier.refusal('desk.take', { params })).action);
    expect(await approveTake()).toMatchObject({
      action: { account: CARD, amount: claim.get },
      payments: [{ amount: claim.give }],
    });
    await cashier.call('desk.take', { params });
    await cashier.call('desk.correctPayout', {
      params,
      body: { payout: { account: '4111111111111111' }, reason: 'Asked' },
    });
    await approveTake();
    office.pass(86_400);
    await payOut(office, claim);
    await manager.call('office.bounce', { params, body: { reason: 'Came back' } });
    expect(await cashier.refusal('desk.take', { params })).toMatchObject(stopped);
  });

  test('a posted line, an attached payment and a refund count, and a watcher does not', async () => {
    const office = await carefulOffice();
    const { cashier, manager } = office;
    const wallet = await accountIn(office);
    const [posted, seen, attached] = [
      await place(office.guest, { give: '1001' }),
      await place(office.guest, { give: '1002' }),
      await place(office.guest, { give: '1003' }),
    ];
    await wallet.post(posted.give);
    await wallet.see('on-chain', seen.give);
    expect(await cashier.refusal('desk.take', { params: posted.params })).toMatchObject(stopped);
    await payOut(office, seen);

    const money = { currency: 'USDTTRC20', amount: attached.give };
    const stray = await manager.call('desk.recordUnmatched', { body: { ...money, reference: randomUUID() } });
    const params = { id: stray.id };
    expect(await manager.refusal('desk.takeUnmatched', { params })).toMatchObject(stopped);
    expect(
      await manager.refusal('desk.refundUnmatched', { params, body: { account: 'a', reference: 'b' } }),
    ).toMatchObject(stopped);
    await cashier.call('desk.attachUnmatched', { params, body: { claimNumber: attached.number } });
    await cashier.call('desk.requestRefund', { params: attached.params });
    for (const staff of [cashier, manager])
      expect(await staff.refusal('desk.take', { params: attached.params })).toMatchObject({
        action: { of: 'refund' },
      });
  });

  test("a key's lines count as its maker's, and the other managers are told of the key", async () => {
    const office = await carefulOffice();
    const { manager } = office;
    await appointManager(office.service, { email: 'second@example.com', password: 'demo-password' });
    const second = await office.signIn('second@example.com');
    const { key } = await second.call('office.makeApiKey', { body: { name: 'Gateway' } });
    expect((await told(office))[0]).toMatchObject({
      title: 'A new API key',
      text: expect.stringMatching(/Gateway.*second@example\.com/),
    });
    const { params, give: amount } = await place(office.guest);
    const { id: accountId } = await accountIn(office);
    await office.guest.with({ authorization: `Bearer ${key}` }).call('payments.add', {
      body: { accountId, externalId: 'G-1', direction: 'in', amount, at: office.now },
    });
    expect(await second.refusal('desk.take', { params })).toMatchObject(stopped);
    await manager.call('desk.take', { params });
  });

  test('whoever imported the statement saves no payment order, and a later one shows what left', async () => {
    const office = await carefulOffice();
    const { cashier, manager } = office;
    const account = await accountIn(office, 'SBERRUB');
    const importLine = (amount: string, { number }: { number: number }) =>
      manager.call('office.importStatement', {
        params: { id: account.id },
        query: { columns: JSON.stringify({ titles: { date: 'Date', amount: 'Sum', purpose: 'Purpose' } }) },
        file: Buffer.from(`Date;Sum;Purpose\n${office.now.slice(0, 10)};${amount};OB-${number}`),
      });
    const bought = await place(office.guest, { from: 'SBERRUB', to: 'USDTTRC20', give: '90000' });
    await bought.owner.call('claims.reportPaid', { params: bought.params });
    await importLine(bought.give, bought);
    expect(await manager.refusal('desk.take', { params: bought.params })).toMatchObject(stopped);
    await payOut(office, bought);

    // It was taken before there was a sum.
    await manager.call('office.changeSettings', { body: { secondPersonOver: null } });
    const sold = await place(office.guest);
    await receive(office, sold);
    await cashier.call('desk.take', { params: sold.params });
    await manager.call('office.changeSettings', { body: { secondPersonOver: '50000' } });
    const body = { accountId: account.id, format: 'csv' as const, claims: [sold.params] };
    expect(await cashier.refusal('desk.saveOrders', { body })).toMatchObject(stopped);
    await importLine(`-${sold.get}`, sold);
    expect(await cashier.call('desk.claim', { params: sold.params })).toMatchObject({ status: 'completed' });
    expect(await told(office)).toMatchObject([{ title: 'Money was sent with no second person' }]);
  });

  test('a transfer that has left is recorded all the same, and the managers are told', async () => {
    const office = await carefulOffice();
    const claim = await place(office.guest);
    await receive(office, claim);
    await office.cashier.call('desk.payOut', {
      params: claim.params,
      body: { reference: 'gone', alreadySent: true },
    });
    expect(await told(office)).toMatchObject([
      { title: 'Money was sent with no second person', text: expect.stringContaining('cashier@example.com') },
    ]);
  });

  test('a cash visit says so beforehand, and stops once the cash is in', async () => {
    const office = await carefulOffice();
    const { cashier } = office;
    await openShift(cashier);
    const claim = await place(office.guest, { from: 'CASHUSD', to: 'CASHRUB', payout: undefined });
    const { params, give, get, pickupCode } = claim;
    expect(await cashier.call('desk.previewVisit', { params, body: {} })).toMatchObject({
      needsSecondPerson: true,
    });
    const served = await cashier.call('desk.serveVisit', { params, body: { give, get, pickupCode } });
    expect(served.claim).toMatchObject({ status: 'received', needsSecondPerson: true });
    const { action } = await cashier.refusal('desk.payOut', {
      params,
      body: { pickupCode, alreadySent: true },
    });
    await approve(office, action);
    expect(await payOut(office, claim)).toMatchObject({ status: 'completed' });
  });
});
