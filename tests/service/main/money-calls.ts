import type { CallInput } from '#shared/api/table';
import type { MoneyCallName } from '#shared/bridge/requests';
import { SECOND_BRANCH } from '../desk/support';
import { CARD, complete, newClaimOf, openShift, place, receive, TRON_ADDRESS } from '../support/claims';
import { plan } from '../support/founding';
import { accountIn } from '../support/lines';
import type { TestOffice } from '../support/office';

/** Readies an office for one call, and returns an input that will be accepted. A manager sends staff's calls. */
type Case<N extends MoneyCallName> = (office: TestOffice) => Promise<CallInput<N>>;

const reason = 'A mistake';
const expense = { kind: 'expense', paid: { currency: 'SBERRUB', amount: '100' }, note: 'Paper' } as const;
const withdrawal = { amount: '1000', account: CARD };
const transfer = { currency: 'SBERRUB', amount: '5000', reference: 'PAY-1' };

async function walkIn({ manager }: TestOffice) {
  const { id } = await openShift(manager);
  const pair = { from: 'CASHUSD', to: 'CASHRUB' };
  const { give, get } = await manager.call('calculator.quote', { body: { ...pair, give: '100' } });
  return { shiftId: id, body: { ...pair, give, get } };
}

async function cashOnItsWay({ cashier, manager }: TestOffice) {
  await openShift(cashier);
  const { till } = await openShift(manager, 1);
  const sum = { currency: 'CASHUSD', amount: '5000' };
  await cashier.call('desk.moveCash', {
    body: { ...sum, kind: 'transfer', toTillId: till.id, inTransit: true },
  });
  return { params: { id: (await manager.call('desk.transits'))[0]!.id } };
}

async function shipment({ manager }: TestOffice) {
  const to = await manager.call('office.addBranch', { body: SECOND_BRANCH });
  const body = { toBranchId: to.id, cash: [{ currency: 'CASHUSD', amount: '100' }], party: 'Courier' };
  return { params: { id: 1 }, body };
}

async function paidClaim(office: TestOffice) {
  const claim = await place(office.guest);
  return { params: claim.params, paid: await receive(office, claim) };
}

async function unmatched({ manager }: TestOffice) {
  return { id: (await manager.call('desk.recordUnmatched', { body: transfer })).id };
}

async function seenPayment(office: TestOffice) {
  return { params: { id: (await (await accountIn(office)).post('77')).id } };
}

async function completed(office: TestOffice) {
  return { params: (await complete(office, office.guest)).params, body: { reason } };
}

/** A case for every call with `idempotency: 'required'`. The bad-network test fails for one that has none. */
export const moneyCalls: { [N in MoneyCallName]?: Case<N> } = {
  'claims.place': async ({ guest }) => ({ body: await newClaimOf(guest) }),
  'founding.found': async () => ({ body: plan }),

  'desk.deal': async (office) => ({ body: (await walkIn(office)).body }),
  async 'desk.jointDeal'(office) {
    const { body } = await walkIn(office);
    return { body: { lines: [body, body] } };
  },
  async 'desk.reverseDeal'(office) {
    const { id } = await office.manager.call('desk.deal', { body: (await walkIn(office)).body });
    return { params: { id }, body: { reason } };
  },
  async 'office.paperDeal'(office) {
    const { shiftId, body } = await walkIn(office);
    return { params: { id: shiftId }, body: { ...body, reference: 'A-17', madeAt: office.now } };
  },
  async 'desk.moveCash'({ manager }) {
    await openShift(manager);
    return { body: { kind: 'collection', currency: 'CASHRUB', amount: '40000', party: 'Collector' } };
  },
  async 'desk.orderCash'({ manager }) {
    await openShift(manager);
    return { body: { give: [{ currency: 'CASHRUB', amount: '40000' }], party: 'Collector' } };
  },
  'office.shipCash': shipment,
  async 'desk.receiveShipment'(office) {
    const { id } = await office.manager.call('office.shipCash', await shipment(office));
    return { params: { id }, body: { arrived: [{ currency: 'CASHUSD', amount: '90' }], reason } };
  },
  async 'office.countVault'({ manager }) {
    const [params, counts] = [{ id: 1 }, [{ currency: 'CASHUSD', amount: '100' }]];
    const { lines } = await manager.call('office.previewVaultCount', { params, body: { counts } });
    return { params, body: { counts, shown: lines, note: reason } };
  },
  'desk.acceptTransit': cashOnItsWay,
  'desk.declineTransit': async (office) => ({ ...(await cashOnItsWay(office)), body: { reason } }),
  'desk.recallTransit': cashOnItsWay,

  'desk.explainPayment': async (office) => ({ ...(await seenPayment(office)), body: { as: 'unmatched' } }),
  async 'desk.undoExplanation'(office) {
    const line = await seenPayment(office);
    await office.manager.call('desk.explainPayment', { ...line, body: { as: 'unmatched' } });
    return { ...line, body: { reason } };
  },

  async 'office.voidUnseen'(office) {
    await receive(office, await place(office.guest));
    const { accountId: id, transactionId } = await office.service.database.reader
      .selectFrom('unseenEntries')
      .selectAll()
      .orderBy('transactionId', 'desc')
      .executeTakeFirstOrThrow();
    return { params: { id, transactionId }, body: { reason } };
  },

  async 'desk.receive'({ guest, manager }) {
    await openShift(manager);
    const { params } = await place(guest, { from: 'CASHRUB', to: 'USDTTRC20', give: '40000', branchId: 1 });
    return { params, body: { amount: '40000' } };
  },
  async 'desk.serveVisit'({ guest, manager }) {
    await openShift(manager);
    const { params, give, get } = await place(guest, { from: 'CASHRUB', to: 'USDTTRC20', give: '40000' });
    return { params, body: { give, get, tendered: '45000' } };
  },
  async 'desk.reverseVisit'({ guest, manager }) {
    await openShift(manager);
    const { params, number, give, get, pickupCode } = await place(guest, {
      from: 'CASHRUB',
      to: 'CASHUSD',
      give: '40000',
    });
    await manager.call('desk.serveVisit', { params, body: { give, get, pickupCode } });
    return { params: { number }, body: { reason } };
  },
  async 'desk.payOut'(office) {
    await openShift(office.manager);
    const claim = await place(office.guest, { to: 'CASHRUB', payout: undefined, branchId: 1 });
    await receive(office, claim);
    const { pickupCode } = await claim.owner.call('claims.get', { params: claim.params });
    return { params: claim.params, body: { pickupCode: pickupCode! } };
  },
  async 'desk.refund'(office) {
    const { params } = await paidClaim(office);
    await office.manager.call('desk.requestRefund', { params, body: {} });
    return { params, body: { account: TRON_ADDRESS, reference: 'cd'.repeat(32) } };
  },
  async 'office.voidReceipt'(office) {
    const { params, paid } = await paidClaim(office);
    return { params, body: { receiptId: paid.receipts[0]!.id, reason } };
  },
  'office.bounce': completed,
  'office.reverse': completed,

  'desk.recordUnmatched': async () => ({ body: transfer }),
  async 'desk.attachUnmatched'(office) {
    const { number } = await place(office.guest, { from: 'SBERRUB', to: 'USDTTRC20', give: transfer.amount });
    return { params: await unmatched(office), body: { claimNumber: number } };
  },
  'desk.refundUnmatched': async (office) => ({
    params: await unmatched(office),
    body: { account: CARD, reference: 'BACK-1' },
  }),
  'office.voidUnmatched': async (office) => ({ params: await unmatched(office), body: { reason } }),

  'office.adjustReserve': async () => ({ params: { currency: 'SBERRUB' }, body: { amount: '1000', reason } }),
  async 'office.shareOut'({ manager }) {
    const params = { currency: 'SBERRUB' };
    const { id } = await manager.call('office.addDepositAccount', {
      params: { code: 'SBERRUB' },
      body: { account: CARD },
    });
    await manager.call('office.adjustReserve', { params, body: { amount: '1000', reason } });
    return { params, body: { shares: [{ accountId: id, amount: '400' }] } };
  },
  'office.book': async () => ({ body: expense }),
  async 'office.reverseBooking'({ manager }) {
    const { id } = await manager.call('office.book', { body: expense });
    return { params: { id }, body: { reason } };
  },

  'loyalty.withdraw': async () => ({ body: withdrawal }),
  async 'office.payWithdrawal'({ customer }) {
    const { id } = await customer.call('loyalty.withdraw', { body: withdrawal });
    return { params: { id }, body: { reference: 'PAY-1' } };
  },
};
