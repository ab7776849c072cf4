import { expect, test } from 'vitest';
import type { BlockMatch, NewBlock } from '#shared/blocks/schemas';
import { deal, openDesk, refusedDeal, SELL_200_USD } from '../desk/support';
import { CARD, complete, place, receive, TRON_ADDRESS } from '../support/claims';
import { accountIn } from '../support/lines';
import { openOffice, type TestOffice } from '../support/office';

const BLOCKED = { status: 403, code: 'blocked' };

const list = ({ manager }: TestOffice, kind: NewBlock['kind'], value: string) =>
  manager.call('office.addBlock', { body: { kind, value, reason: 'Fraud' } });
const flags = async ({ manager }: TestOffice) => (await manager.call('office.blockFlags')).results;

test('at the desk a listed document refuses, and a like name asks once for each person', async () => {
  const { office, cashier, manager, params } = await openDesk();
  expect(await list(office, 'document', '45 10 123456')).toMatchObject({
    kind: 'text',
    personal: 'document',
  });
  await list(office, 'name', 'SEMYONOV, Pyotr Ilyich');
  const stored = await office.service.transact(({ db }) => db.selectFrom('blocks').selectAll().execute());
  expect(JSON.stringify([stored, await manager.call('office.audit')])).not.toContain('123456');

  const listed = { name: 'Олег Котов', document: 'Паспорт 4510 № 123456' };
  expect(await refusedDeal(cashier, { customer: listed })).toMatchObject(BLOCKED);
  const joint = { lines: [SELL_200_USD], customer: listed };
  expect(await cashier.refusal('desk.jointDeal', { body: joint })).toMatchObject(BLOCKED);
  const visit = await place(office.guest, { from: 'CASHUSD', to: 'CASHRUB', give: '1000' });
  const cash = { params: visit.params, body: { amount: '1000', customer: listed } };
  expect(await cashier.refusal('desk.receive', cash)).toMatchObject(BLOCKED);
  await deal(cashier);

  const asked = async (document: string) => {
    const refusal = await refusedDeal(cashier, { customer: { name: 'Пётр Семёнов', document } });
    expect(refusal.code).toBe('name_match');
    return (refusal['matches'] as BlockMatch[])[0]!;
  };
  const { ticket, ...shown } = await asked('1111 111111');
  expect(shown).toMatchObject({ seen: 'Пётр Семёнов', listed: 'SEMYONOV, Pyotr Ilyich', reason: 'Fraud' });
  await cashier.call('desk.decideMatch', { body: { ticket, verdict: 'other_person' } });
  await deal(cashier, { customer: { name: 'Семенов Петр', document: '1111111111' } });
  const late = await manager.refusal('desk.decideMatch', { body: { ticket, verdict: 'same_person' } });
  expect(late.code).toBe('already_decided');

  const namesake = { name: 'Пётр Семёнов', document: '2222 222222' };
  const confirmation = { ticket: (await asked(namesake.document)).ticket, verdict: 'same_person' } as const;
  await cashier.call('desk.decideMatch', { body: confirmation });
  expect(await refusedDeal(cashier, { customer: namesake })).toMatchObject(BLOCKED);
  const [decision] = (await manager.call('office.matchDecisions')).results;
  await manager.call('office.forgetMatchDecision', { params: { id: decision!.id } });
  await asked(namesake.document);

  const paper = { ...SELL_200_USD, reference: 'A-1', madeAt: office.now, customer: listed };
  await manager.call('office.paperDeal', { params, body: paper });
  expect(await flags(office)).toMatchObject([{ about: 'deal', reason: 'Fraud' }]);
  const [flag] = await flags(office);
  await manager.call('office.reviewBlockFlag', { params: { id: flag!.id }, body: { reason: 'Reported' } });
  expect(await flags(office)).toEqual([]);
});

test("a listed payer's money is recorded, and neither paid out nor refunded until a person says so", async () => {
  const office = await openOffice();
  const { cashier, manager } = office;
  const wallet = await accountIn(office);
  await list(office, 'tron', TRON_ADDRESS);
  const { params, give, owner } = await place(office.guest);
  await wallet.see('one', give, { payerAccount: 'first input', otherSenders: ['second', TRON_ADDRESS] });
  expect(await cashier.call('desk.claim', { params })).toMatchObject({
    status: 'verification',
    received: give,
  });
  expect(await flags(office)).toMatchObject([{ about: 'line', claim: params.uuid }]);
  const told = [await owner.call('claims.get', { params }), await owner.call('verification.get', { params })];
  expect(JSON.stringify(told)).not.toMatch(/Fraud|block/i);

  expect(await cashier.refusal('desk.approveCheck', { params, body: { note: 'Seen' } })).toMatchObject(
    BLOCKED,
  );
  await cashier.call('desk.rejectCheck', { params, body: { reason: 'No' } });
  const account = 'TLa2f6VPqDgRE67v1736s7bJ8Ray5wYjU7';
  expect(await cashier.refusal('desk.take', { params, body: { account } })).toMatchObject(BLOCKED);
  const refund = { params, body: { account, reference: 'r-1' } };
  expect(await cashier.refusal('desk.refund', refund)).toMatchObject(BLOCKED);
  const [{ ticket }] = (await cashier.call('desk.claimMatches', { params })) as [BlockMatch];
  const waved = await cashier.refusal('desk.decideMatch', { body: { ticket, verdict: 'other_person' } });
  expect(waved.status).toBe(400);
  await manager.call('office.releaseMatch', { body: { ticket, reason: 'Agreed with the bank' } });
  expect((await cashier.call('desk.refund', refund)).status).toBe('refunded');

  // Recorded by hand and approved first; only then does its line show the sender.
  const second = await place(office.guest, { give: '1200' });
  await receive(office, second);
  await cashier.call('desk.startCheck', { params: second.params });
  await cashier.call('desk.approveCheck', { params: second.params, body: { note: 'Seen' } });
  office.pass(1);
  await wallet.post(second.give, { payer: TRON_ADDRESS });
  expect((await cashier.call('desk.claim', { params: second.params })).status).toBe('verification');

  const payer = { name: 'Анна Орлова' };
  const { id } = await cashier.call('desk.recordUnmatched', {
    body: { currency: 'SBERRUB', amount: '500', reference: 'r-2', payer },
  });
  await list(office, 'name', 'Orlova Anna');
  // The earlier money is not flagged twice.
  expect((await flags(office)).map(({ seen }) => seen === payer.name)).toEqual([true, false, false]);
  const take = { params: { id }, body: { account: CARD } };
  expect(await cashier.refusal('desk.takeUnmatched', take)).toMatchObject(BLOCKED);
  const [match] = (await cashier.call('desk.unmatched')).results[0]!.matches!;
  await cashier.call('desk.decideMatch', { body: { ticket: match!.ticket, verdict: 'other_person' } });
  await cashier.call('desk.takeUnmatched', take);
});

test('an approval lifts no block, and a document that the customer has shown stops their claims', async () => {
  const office = await openOffice();
  const { cashier, manager } = office;
  const statusOf = async (params: { uuid: string }) => (await cashier.call('desk.claim', { params })).status;
  const paid = async () => {
    const claim = await place(office.customer, { email: 'customer@example.com' });
    await receive(office, claim);
    return claim.params;
  };
  const params = await paid();
  const identity = { name: 'Олег Котов', document: '4510 123456' };
  const approval = { params, body: { identity } };
  const typed = await list(office, 'card', CARD);
  expect(await cashier.refusal('desk.approveCheck', approval)).toMatchObject(BLOCKED);
  await manager.call('office.removeBlock', { params: { id: typed.id } });

  await list(office, 'name', 'Kotof Oleg');
  const { code, matches } = await cashier.refusal('desk.approveCheck', approval);
  expect(code).toBe('name_match');
  const clear = async ([match]: BlockMatch[]) =>
    cashier.call('desk.decideMatch', { body: { ticket: match!.ticket, verdict: 'other_person' } });
  await clear(matches as BlockMatch[]);
  expect((await cashier.call('desk.approveCheck', approval)).claim.status).toBe('received');

  const [decision] = (await manager.call('office.matchDecisions')).results;
  await manager.call('office.forgetMatchDecision', { params: { id: decision!.id } });
  expect(await statusOf(params)).toBe('verification');
  await clear(await cashier.call('desk.claimMatches', { params }));
  await cashier.call('desk.approveCheck', approval);

  await list(office, 'document', '4510123456');
  expect([await statusOf(params), await statusOf(await paid())]).toEqual(['verification', 'verification']);
  await cashier.call('desk.rejectCheck', { params, body: { reason: 'No' } });
  const refund = { params, body: { account: TRON_ADDRESS, reference: 'r-1' } };
  expect((await cashier.call('desk.refund', refund)).status).toBe('refunded');
});

test("blocking from a claim doubts what may be a stranger's, and is undone in one step", async () => {
  const office = await openOffice();
  const { guest, manager } = office;
  await complete(office, office.customer, { email: 'customer@example.com' });
  const doubts = async (params: { uuid: string }) =>
    (await manager.call('office.claimBlockOffer', { params })).items.map(({ kind, doubt }) => [kind, doubt]);
  const borrowed = await place(guest, { email: 'customer@example.com' });
  expect(await doubts(borrowed.params)).toEqual([
    ['email', 'shared'],
    ['card', 'shared'],
  ]);

  const payout = { account: '4111111111111111', holder: 'Олег Котов' };
  const claim = await place(guest, { payout });
  const { params } = claim;
  expect((await doubts(params)).map(([, doubt]) => doubt)).toEqual(['typed', 'typed', 'typed']);
  const { customerId } = await office.service.transact(({ db }) =>
    db.selectFrom('claims').select('customerId').where('uuid', '=', claim.uuid).executeTakeFirstOrThrow(),
  );
  await receive(office, claim);
  const { items } = await manager.call('office.claimBlockOffer', { params });
  const sure = items.filter(({ doubt }) => !doubt);
  expect(sure.map(({ value }) => value)).toEqual([payout.account, payout.holder]);
  const ofRecord = await manager.call('office.customerBlockOffer', { params: { id: customerId! } });
  expect(ofRecord.items).toEqual(expect.arrayContaining(items));

  const body = { keys: sure.map(({ key }) => key), reason: 'Fraud' };
  await manager.call('office.blockFromClaim', { params, body });
  const { listId } = await manager.call('office.blockFromClaim', { params, body });
  expect((await manager.call('desk.claim', { params })).status).toBe('verification');
  await expect(place(guest, { payout })).rejects.toThrow(/blocked/);
  // A name alone refuses nobody: the claim waits for a person.
  const namesake = await place(guest, { payout: { account: CARD, holder: 'OLEG KOTOV' } });
  expect((await receive(office, namesake)).status).toBe('verification');

  await manager.call('office.removeBlockList', { params: { id: listId! } });
  await place(guest, { payout });
  expect(await manager.call('desk.claimMatches', { params })).toEqual([]);
});
