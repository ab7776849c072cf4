import { describe, expect, test } from 'vitest';
import { jobs } from '#server/wiring/jobs';
import { leftBy } from '#shared/claims/left-by';
import { checkOf } from '../health/support';
import { lettersTo } from '../support/accounts';
import { CARD, openShift, payOut, place, receive, TRON_ADDRESS } from '../support/claims';
import { openOffice, type TestOffice } from '../support/office';

const OTHER_CARD = '4111111111111111';
const reference = 'sent-1';

async function funded(office: TestOffice, wish?: Parameters<typeof place>[1]) {
  const claim = await place(office.guest, wish);
  await receive(office, claim);
  return claim;
}

/** Roubles are owed back, to `account` if the customer has named one. */
async function owedBack(office: TestOffice, account?: string) {
  const claim = await funded(office, { from: 'SBERRUB', to: 'USDTTRC20', give: '20000' });
  await claim.owner.call('claims.requestRefund', { params: claim.params, body: { account } });
  return claim;
}

const list = ({ manager }: TestOffice, value = CARD) =>
  manager.call('office.addBlock', { body: { kind: 'card', value, reason: 'Stolen' } });

describe('what the cashier saw', () => {
  test("an SBP refund keeps the recipient's bank, and is refused if another was seen", async () => {
    const office = await openOffice();
    const { params, owner } = await funded(office, { from: 'SBPRUB', to: 'USDTTRC20', give: '20000' });
    const account = '+79161234567';
    await owner.call('claims.requestRefund', { params, body: { account, memo: 'First' } });
    await owner.call('claims.setRefundAccount', { params, body: { account, memo: 'Second' } });
    const { refund } = await office.cashier.call('desk.take', { params });
    expect(refund).toMatchObject({ account, memo: 'Second' });
    const body = { account, reference, seen: { amount: refund!.amount, account, memo: 'First' } };
    expect((await office.cashier.refusal('desk.refund', { params, body })).code).toBe('details_changed');
    const taken = await office.cashier.call('desk.take', { params, body: { account, memo: 'Third' } });
    expect(taken.refund?.memo).toBe('Third');
  });

  test('a payout is refused if its sum, account, holder or memo is not what was seen', async () => {
    const office = await openOffice();
    const { params, get } = await funded(office, { payout: { account: CARD, holder: 'ANNA' } });
    const seen = { amount: get, account: CARD, holder: 'ANNA', memo: null };
    for (const stale of [{ amount: '1' }, { account: OTHER_CARD }, { holder: null }, { memo: '7' }]) {
      const body = { reference, seen: { ...seen, ...stale } };
      expect((await office.cashier.refusal('desk.payOut', { params, body })).code).toBe('details_changed');
    }
    const paid = await office.cashier.call('desk.payOut', { params, body: { reference, seen } });
    expect(paid.status).toBe('completed');
  });

  test('a refund is refused once more money has come', async () => {
    const office = await openOffice();
    const claim = await owedBack(office, CARD);
    await receive(office, claim, '500');
    const body = { account: CARD, reference, seen: { amount: '20000', account: CARD } };
    expect((await office.cashier.refusal('desk.refund', { params: claim.params, body })).code).toBe(
      'details_changed',
    );
  });

  test('an approval holds only for the details that were checked', async () => {
    const office = await openOffice();
    await office.manager.call('office.changeSettings', { body: { checkClaimFrom: '1000' } });
    const claim = await funded(office);
    const { params, owner, get } = claim;
    const correct = async (payout: { account: string; holder?: string }) =>
      (await owner.call('claims.correctPayout', { params, body: { payout } })).status;
    const approval = (account: string) => ({
      params,
      body: { note: 'Passport', seen: { amount: get, account } },
    });

    await correct({ account: OTHER_CARD });
    expect((await office.cashier.refusal('desk.approveCheck', approval(CARD))).code).toBe('details_changed');
    await office.cashier.call('desk.approveCheck', approval(OTHER_CARD));
    expect(await correct({ account: OTHER_CARD })).toBe('received');
    expect(await correct({ account: OTHER_CARD, holder: 'BORIS' })).toBe('verification');
    await office.cashier.call('desk.approveCheck', approval(OTHER_CARD));
    expect(await correct({ account: CARD, holder: 'BORIS' })).toBe('verification');
    await expect(payOut(office, claim)).rejects.toThrow('wrong_status');
  });
});

describe('the block list', () => {
  test('no refund is asked for, taken or recorded to a listed card', async () => {
    const office = await openOffice();
    const { params, owner } = await owedBack(office);
    await list(office);
    const body = { account: '2200 0000 0000 0004' };
    const refusals = [
      await owner.refusal('claims.setRefundAccount', { params, body }),
      await office.cashier.refusal('desk.take', { params, body }),
      await office.cashier.refusal('desk.refund', { params, body: { ...body, reference } }),
    ];
    expect(refusals.map(({ code }) => code)).toEqual(['blocked', 'blocked', 'blocked']);
    await expect(owedBack(office, CARD)).rejects.toThrow('blocked');
  });

  test('a refund whose card is listed later asks its customer for another', async () => {
    const office = await openOffice();
    const { params, owner, email } = await owedBack(office, CARD);
    await list(office);
    expect((await owner.call('claims.get', { params })).refund?.account).toBeNull();
    expect((await lettersTo(office, email))[0]?.subject).toContain('needs an account');
  });

  test('what was taken before the entry is marked as stopped, and can still be recorded', async () => {
    const office = await openOffice();
    const { cashier, manager } = office;
    const [payout, refund] = [await funded(office), await owedBack(office, CARD)];
    const { id } = await cashier.call('desk.recordUnmatched', {
      body: { currency: 'SBERRUB', amount: '700', reference: 'in-1' },
    });
    const withdrawal = await office.customer.call('loyalty.withdraw', {
      body: { amount: '600', account: CARD },
    });
    for (const { params } of [payout, refund]) await cashier.call('desk.take', { params });
    await cashier.call('desk.takeUnmatched', { params: { id }, body: { account: CARD } });
    await manager.call('office.takeWithdrawal', { params: { id: withdrawal.id } });
    await list(office);

    for (const { params } of [payout, refund])
      expect((await cashier.call('desk.claim', { params })).stopped).toBe(true);
    expect((await cashier.call('desk.unmatched')).results[0]).toMatchObject({ id, stopped: true });
    const body = { account: CARD, reference };
    expect((await payOut(office, payout)).status).toBe('completed');
    expect((await cashier.call('desk.refund', { params: refund.params, body })).status).toBe('refunded');
    expect((await cashier.call('desk.refundUnmatched', { params: { id }, body })).state).toBe('refunded');
    const paid = await manager.call('office.payWithdrawal', {
      params: { id: withdrawal.id },
      body: { reference },
    });
    expect(paid.status).toBe('wdsucc');
  });

  test('an entry made while a payout was taken applies when it is released', async () => {
    const office = await openOffice();
    const { params } = await funded(office);
    await office.cashier.call('desk.take', { params });
    await list(office);
    expect((await office.cashier.call('desk.release', { params })).status).toBe('verification');
  });

  test('unmatched money is neither taken for a listed card nor recorded to it', async () => {
    const office = await openOffice();
    const { cashier } = office;
    const { id } = await cashier.call('desk.recordUnmatched', {
      body: { currency: 'SBERRUB', amount: '700', reference },
    });
    await list(office);
    const request = { params: { id }, body: { account: CARD, reference } };
    expect((await cashier.refusal('desk.takeUnmatched', { ...request, body: { account: CARD } })).code).toBe(
      'blocked',
    );
    await cashier.call('desk.takeUnmatched', { params: { id } });
    expect((await cashier.refusal('desk.refundUnmatched', request)).code).toBe('blocked');
  });
});

describe('an abandoned take', () => {
  test('does not keep the customer from naming a refund account, though it keeps them from changing one', async () => {
    const office = await openOffice();
    const { params, owner } = await owedBack(office);
    await office.cashier.call('desk.take', { params });
    expect((await owner.call('claims.get', { params })).actions).toContain('refund-account');
    await owner.call('claims.setRefundAccount', { params, body: { account: CARD } });
    const change = await owner.refusal('claims.setRefundAccount', { params, body: { account: OTHER_CARD } });
    expect(change.code).toBe('claim_taken');
  });

  test("ends with the cashier's shift, and the next one is told who had it", async () => {
    const office = await openOffice();
    const { id, till } = await openShift(office.cashier);
    const { params } = await funded(office, {
      from: 'SBERRUB',
      to: 'USDTTRC20',
      give: '20000',
      payout: { account: TRON_ADDRESS },
    });
    const { takenBy } = await office.cashier.call('desk.take', { params });
    await office.cashier.call('desk.closeShift', { params: { id }, body: { counts: till.balances } });
    expect(leftBy(await office.manager.call('desk.take', { params }))).toMatchObject({
      email: takenBy?.email,
    });
  });

  test('that has lapsed keeps the managers alerted and the doubt alive, even once a refund is chosen', async () => {
    const office = await openOffice();
    const { cashier, manager } = office;
    const { params, owner, number } = await funded(office);
    await cashier.call('desk.take', { params });
    expect(await checkOf(office, 'unrecorded')).toMatchObject({ troubles: [] });
    office.pass(3600);
    await jobs['abandoned claims'].run(office.service);
    await owner.call('claims.requestRefund', { params, body: { account: TRON_ADDRESS } });
    expect(JSON.stringify(await checkOf(office, 'unrecorded'))).toContain(
      `cashier@example.com had claim #${number} and recorded nothing.`,
    );

    const taken = await manager.call('desk.take', { params, body: { statementChecked: true } });
    expect(leftBy(taken)).toMatchObject({ email: 'cashier@example.com' });
    expect((await manager.call('office.audit')).results).toContainEqual(
      expect.objectContaining({ action: 'claim.statement_checked', subject: `claim:${number}` }),
    );
    const body = { account: TRON_ADDRESS, reference };
    expect(leftBy(await manager.call('desk.refund', { params, body }))).toBeUndefined();
  });

  test.each([{ extra: [] }, { extra: ['5'] }])(
    'that hid a payout lets a manager book it instead of the refund (later payments: $extra)',
    async ({ extra }) => {
      const office = await openOffice();
      const { cashier, manager } = office;
      const claim = await funded(office);
      const { params, owner } = claim;
      await cashier.call('desk.take', { params });
      office.pass(3600);
      await jobs['abandoned claims'].run(office.service);
      for (const amount of extra)
        await cashier.call('desk.receive', {
          params,
          body: { amount, reference: 'ab'.repeat(32), confirm: true },
        });
      await owner.call('claims.requestRefund', { params, body: { account: TRON_ADDRESS } });
      const stock = async () =>
        (await manager.call('office.reserves')).find(({ currency }) => currency === claim.to)!;
      const before = await stock();

      const request = { params, body: { reference, insteadOfRefund: true } };
      expect((await cashier.send('desk.payOut', request)).status).toBe(403);
      expect(await manager.call('desk.payOut', request)).toMatchObject({
        status: 'completed',
        refund: null,
        received: claim.give,
      });
      expect((await manager.refusal('desk.payOut', request)).code).toBe('wrong_status');
      expect(Number(before.balance) - Number((await stock()).balance)).toBeCloseTo(Number(claim.get));
      const { surplus } = await owner.call('claims.get', { params });
      expect(surplus.map(({ amount }) => Number(amount))).toEqual(extra.map(Number));
      expect(await checkOf(office, 'unrecorded')).toMatchObject({ troubles: [] });
      const letters = office.service.database.reader.selectFrom('letters').select('kind');
      expect(await letters.where('claimNumber', '=', claim.number).execute()).toContainEqual({
        kind: 'completed',
      });
    },
  );

  test('that nobody lost gives no way to pay out a claim that is due a refund', async () => {
    const office = await openOffice();
    const { params } = await owedBack(office, CARD);
    const body = { reference, insteadOfRefund: true };
    expect((await office.manager.refusal('desk.payOut', { params, body })).code).toBe('wrong_status');
  });

  test('ends after an hour; one that was let go by its own cashier leaves no warning', async () => {
    const office = await openOffice();
    const { params, owner } = await funded(office);
    await office.cashier.call('desk.take', { params });
    expect(leftBy(await office.cashier.call('desk.release', { params }))).toBeUndefined();
    await office.cashier.call('desk.take', { params });
    const mayCorrectAfter = async (seconds: number) => {
      office.pass(seconds);
      await jobs['abandoned claims'].run(office.service);
      return (await owner.call('claims.get', { params })).actions.includes('correct-payout');
    };
    expect([await mayCorrectAfter(3500), await mayCorrectAfter(100)]).toEqual([false, true]);
  });
});
