import { expect, onTestFinished, test } from 'vitest';
import { claimWording } from '#server/letters/wording';
import { jobs } from '#server/wiring/jobs';
import { situationOf, situations, surplusSituationOf, type Situation } from '#shared/claims/situations';
import { lettersTo } from '../support/accounts';
import { CARD, complete, openShift, payOut, place, receive, TRON_ADDRESS } from '../support/claims';
import { openOffice, type TestOffice } from '../support/office';
import { listenForMail } from '../support/smtp';

type Placed = Awaited<ReturnType<typeof place>>;
type Step = (office: TestOffice, claim: Placed) => unknown;

const why = { reason: 'A test' };
const back = { account: TRON_ADDRESS, reference: 'back-1' };
const pay: Step = (office, claim) => receive(office, claim);
const askBack: Step = ({ cashier }, { params }) => cashier.call('desk.requestRefund', { params });
const bounce: Step = ({ manager }, { params }) => manager.call('office.bounce', { params, body: why });
const cashIn = { from: 'CASHRUB', to: 'USDTTRC20', give: '20000' };

/** The way into each situation. A new one does not compile without its own. */
const ways: Record<Situation, { wish?: Parameters<typeof place>[1]; steps: Step[] }> = {
  transfer: { steps: [] },
  bring: { wish: cashIn, steps: [] },
  checking: { steps: [(_, { owner, params }) => owner.call('claims.reportPaid', { params })] },
  decide: { steps: [(office, claim) => receive(office, claim, '500')] },
  verify: {
    steps: [({ manager }) => manager.call('office.changeSettings', { body: { checkClaimFrom: '1' } }), pay],
  },
  sending: {
    steps: [
      pay,
      payOut,
      bounce,
      (_, { owner, params }) =>
        owner.call('claims.correctPayout', { params, body: { payout: { account: CARD } } }),
    ],
  },
  bounced: { steps: [pay, payOut, bounce] },
  collect: { wish: { to: 'CASHRUB', give: '200' }, steps: [pay] },
  held: { steps: [pay, ({ manager }, { params }) => manager.call('office.freeze', { params, body: why })] },
  refund_unaddressed: { steps: [pay, askBack] },
  refund_addressed: {
    steps: [
      pay,
      (_, { owner, params }) =>
        owner.call('claims.requestRefund', { params, body: { account: TRON_ADDRESS } }),
    ],
  },
  refund_in_cash: { wish: cashIn, steps: [({ cashier }) => openShift(cashier), pay, askBack] },
  completed: { steps: [pay, payOut] },
  expired: { steps: [(office) => (office.pass(3600), jobs['overdue claims'].run(office.service))] },
  cancelled: { steps: [(_, { owner, params }) => owner.call('claims.cancel', { params })] },
  refunded: {
    steps: [pay, askBack, ({ cashier }, { params }) => cashier.call('desk.refund', { params, body: back })],
  },
  reversed: {
    steps: [pay, payOut, ({ manager }, { params }) => manager.call('office.reverse', { params, body: why })],
  },
  surplus: { steps: [pay, payOut, pay] },
  surplus_returned: {
    steps: [
      pay,
      payOut,
      pay,
      async ({ cashier }) => {
        const [payment] = (await cashier.call('desk.unmatched')).results;
        await cashier.call('desk.refundUnmatched', { params: { id: payment!.id }, body: back });
      },
    ],
  },
};

test.each(Object.keys(ways) as Situation[])(
  '%s offers what its row says, and sends its letter',
  async (name) => {
    const office = await openOffice();
    const claim = await place(office.guest, ways[name].wish);
    let earlier = 0;
    for (const step of ways[name].steps) {
      earlier = (await lettersTo(office, claim.email)).length;
      await step(office, claim);
    }
    const shown = await claim.owner.call('claims.get', { params: claim.params });
    const { offers, letter } = situations[name];
    expect([situationOf(shown), ...shown.surplus.map(surplusSituationOf)].at(-1)).toBe(name);
    expect(shown.actions).toEqual(expect.arrayContaining([...offers]));
    const sent = (await lettersTo(office, claim.email)).reverse().slice(earlier);
    expect(sent.map(({ paragraphs }) => paragraphs[0])).toEqual(letter ? [claimWording[letter].text.en] : []);
  },
);

test('whoever is asked for something is sent a letter', () => {
  expect(Object.values(situations).filter(({ asks, letter }) => asks && !letter)).toEqual([]);
});

test('a backlog sends only what is still true', async () => {
  const [office, smtp] = await Promise.all([openOffice(), listenForMail()]);
  onTestFinished(smtp.stop);
  const cancelled = await place(office.guest);
  await cancelled.owner.call('claims.cancel', { params: cancelled.params });
  const twice = await complete(office, office.guest);
  await bounce(office, twice);
  await payOut(office, twice);
  await receive(office, twice, '5');

  await office.manager.call('office.setMailServer', { body: smtp.settings });
  while ((await office.manager.call('office.outbox', { query: { state: 'waiting' } })).count > 0)
    await jobs['due letters'].run(office.service);
  const { results } = await office.manager.call('office.outbox');
  expect(results.filter(({ claimNumber }) => claimNumber! >= cancelled.number).reverse()).toMatchObject([
    { exactKind: 'cancelled', state: 'sent' },
    { exactKind: 'completed', state: 'sent' },
    { exactKind: 'surplus', kind: 'needs_decision', state: 'sent' },
  ]);
  expect(smtp.letters.filter(({ recipients }) => recipients[0] === cancelled.email)).toHaveLength(1);
});
