import { expect, test } from 'vitest';
import { toMinor } from '#shared/money/amount';
import { place } from '../support/claims';
import { cashIn, countsOf, openDesk, SECOND_BRANCH, START } from './support';

const home = { id: 1 };
const party = 'Courier';

async function twoBranches() {
  const desk = await openDesk();
  const { manager } = desk;
  const { id: toBranchId } = await manager.call('office.addBranch', { body: SECOND_BRANCH });
  const dollars = async () =>
    (await manager.call('office.reserves'))
      .filter(({ currency }) => currency === 'CASHUSD')
      .map(({ balance }) => Number(balance));
  const [before] = await dollars();
  const spent = async () => toMinor((await manager.call('office.profit')).costs, 2);
  const spentBefore = await spent();
  return {
    ...desk,
    toBranchId,
    /** How each branch's dollars have changed. */
    moved: async () => (await dollars()).map((now, index) => (index === 0 ? now - before! : now)),
    ship: async () => {
      const body = { toBranchId, cash: countsOf({ CASHUSD: '5000', CASHEUR: '100' }), party };
      return { id: (await manager.call('office.shipCash', { params: home, body })).id };
    },
    costs: async () => {
      expect((await manager.call('office.checkLedger')).problems).toEqual([]);
      return (await spent()) - spentBefore;
    },
  };
}

test("shipped cash is in neither branch's reserve until a cashier there receives it, once", async () => {
  const { cashier, manager, params: shift, toBranchId, ship, moved, costs } = await twoBranches();
  const params = await ship();
  const whole = { params, body: { arrived: [] } };
  expect(await moved()).toEqual([-5000, 0]);
  expect(await costs()).toBe(0n);
  expect(await cashier.call('desk.transits')).toEqual([]);
  expect((await cashier.refusal('desk.receiveShipment', whole)).code).toBe('wrong_branch');

  await cashier.call('desk.closeShift', { params: shift, body: { counts: [] } });
  const till = await manager.call('office.addTill', { params: { id: toBranchId }, body: { name: 'Window' } });
  await cashier.call('desk.openShift', { body: { tillId: till.id, counts: [] } });
  expect(await cashier.call('desk.transits')).toMatchObject([{ state: 'sent', carrier: party }]);
  await cashier.call('desk.receiveShipment', whole);
  expect((await manager.refusal('desk.receiveShipment', whole)).code).toBe('wrong_status');
  expect((await manager.refusal('desk.recallTransit', { params })).code).toBe('wrong_status');
  expect(await moved()).toEqual([-5000, 5000]);
  expect(await manager.call('desk.transits')).toMatchObject([{ state: 'accepted' }]);
});

test('what does not arrive is explained, and booked as a cost; more than was sent is refused', async () => {
  const { manager, ship, moved, costs } = await twoBranches();
  const params = await ship();
  const arrival = (CASHUSD: string, reason?: string) => ({
    params,
    body: { arrived: countsOf({ CASHUSD }), reason },
  });
  expect((await manager.refusal('desk.receiveShipment', arrival('4900'))).fields).toHaveProperty('reason');
  expect((await manager.refusal('desk.receiveShipment', arrival('49000', 'Typo'))).fields).toHaveProperty([
    'arrived.0.amount',
  ]);

  await manager.call('desk.receiveShipment', arrival('4900', 'A torn bag'));
  expect(await moved()).toEqual([-5000, 4900]);
  expect(await costs()).toBe(925_000n);
  expect((await manager.call('office.shipments', { params: home, query: {} })).results).toMatchObject([
    { reason: 'A torn bag', cash: [{ amount: '5000.00', missing: '100.00' }, { amount: '100.00' }] },
  ]);
});

test('a till sends cash to another branch, and calls it back', async () => {
  const { cashier, toBranchId, moved, costs } = await twoBranches();
  await cashier.call('desk.orderCash', { body: { give: countsOf({ CASHUSD: '5000' }), toBranchId, party } });
  expect(await moved()).toEqual([-5000, 0]);
  const [transit] = await cashier.call('desk.transits');
  await cashier.call('desk.recallTransit', { params: { id: transit!.id } });
  expect(await cashIn(cashier)).toEqual(START);
  expect([await moved(), await costs()]).toEqual([[0, 0], 0n]);
});

test('cash that is held for a booking cannot leave its branch', async () => {
  const { office, cashier, manager, toBranchId } = await twoBranches();
  await place(office.guest, {
    from: 'CASHRUB',
    to: 'CASHUSD',
    give: '93425',
    payout: undefined,
    branchId: 1,
  });
  const vault = await manager.call('office.vault', { params: home });
  const cash = vault.filter(({ currency }) => currency === 'CASHUSD');
  await manager.call('office.shipCash', { params: home, body: { toBranchId, cash, party } });
  await manager.call('desk.openShift', { body: { tillId: 2, counts: countsOf({ CASHUSD: '0' }) } });

  const order = (CASHUSD: string) => ({ body: { give: countsOf({ CASHUSD }), toBranchId, party } });
  expect((await cashier.refusal('desk.orderCash', order('19001'))).code).toBe('insufficient_reserve');
  await cashier.call('desk.orderCash', order('19000'));
});

test('a branch that awaits cash is neither archived nor removed', async () => {
  const { manager, toBranchId, ship } = await twoBranches();
  await ship();
  const params = { id: toBranchId };
  expect(
    (await manager.refusal('office.archiveBranch', { params, body: { archived: true } })).detail,
  ).toMatch(/в пути|under way/);
  expect((await manager.refusal('office.removeBranch', { params })).code).toBe('in_use');
});

test('a count of the vault books its explained difference, unless the vault has moved since it was shown', async () => {
  const { cashier, manager, moved, costs } = await twoBranches();
  const vault = await manager.call('office.vault', { params: home });
  const counts = countsOf({ CASHUSD: String(Number(vault[1]!.amount) - 300) });
  const { lines } = await manager.call('office.previewVaultCount', { params: home, body: { counts } });
  const count = (shown: unknown, note?: string) => ({
    params: home,
    body: { counts, shown: shown as typeof lines, note },
  });
  expect((await manager.refusal('office.countVault', count(lines))).fields).toHaveProperty('note');

  await cashier.call('desk.orderCash', { body: { take: countsOf({ CASHUSD: '200' }), party } });
  const stale = await manager.refusal('office.countVault', count(lines, 'Short'));
  expect(stale.code).toBe('books_changed');
  const booked = await manager.call(
    'office.countVault',
    count((stale as { lines?: unknown }).lines, 'Short'),
  );
  expect(booked.lines[1]).toMatchObject({ difference: '-100.00' });
  expect([await moved(), await costs()]).toEqual([[-100, 0], 925_000n]);
  expect((await manager.call('office.vaultCounts', { params: home, query: {} })).results).toEqual([booked]);
});

test('a manager is told of a shipment while it is under way, and for a day if it came short', async () => {
  const { office, manager, ship } = await twoBranches();
  const told = async () => {
    const { shipments, shortShipments } = await office.manager.call('office.waiting');
    return [shipments, shortShipments, (await office.manager.call('desk.transits')).length];
  };
  const [whole, short] = [await ship(), await ship()];
  expect(await told()).toEqual([2, 0, 2]);
  await manager.call('desk.receiveShipment', { params: whole, body: { arrived: [] } });
  const body = { arrived: countsOf({ CASHUSD: '4900' }), reason: 'A torn bag' };
  await manager.call('desk.receiveShipment', { params: short, body });
  office.pass(23 * 3600);
  expect(await told()).toEqual([0, 1, 1]);
  office.pass(2 * 3600);
  expect(await told()).toEqual([0, 0, 0]);
});
