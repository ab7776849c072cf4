import Big from 'big.js';
import { expect, test } from 'vitest';
import { provenProfit } from '../reports/support';
import { place } from '../support/claims';
import { countsOf, openDesk, SECOND_BRANCH, SELL_200_USD } from './support';

test('profit adds up after a joint receipt, a served booking, a shipment and a count of the vault', async () => {
  const { office, cashier, manager } = await openDesk();
  const { id: toBranchId } = await manager.call('office.addBranch', { body: SECOND_BRANCH });
  let last = await provenProfit(office, {});
  /** What the margin and the costs have grown by since the last look. */
  async function growth() {
    const [before, now] = [last, await provenProfit(office, {})];
    last = now;
    return (['margin', 'costs'] as const).map((figure) =>
      new Big(now[figure]).minus(before[figure]).toNumber(),
    );
  }

  // A dollar is worth 92.50.
  const buy100 = { from: 'CASHRUB', to: 'CASHUSD', give: '9343', get: '100' };
  const joint = await cashier.call('desk.jointDeal', { body: { lines: [SELL_200_USD, buy100] } });
  expect(await growth()).toEqual([185 + 93, 0]);
  const [first, second] = joint.joint!.parts.map(({ deal }) => deal!.id);
  await manager.call('desk.reverseDeal', {
    params: { id: first! },
    body: { reason: 'Left', alongWith: [second!] },
  });
  expect(await growth()).toEqual([-278, 0]);

  const order = { from: 'CASHRUB', to: 'CASHUSD', give: '100000', branchId: 1 };
  const { params, number, give, get, pickupCode } = await place(office.guest, order);
  await cashier.call('desk.serveVisit', { params, body: { give, get, pickupCode, tendered: '100000' } });
  expect(await growth()).toEqual([99_965 - 98_975, 0]);
  await manager.call('desk.reverseVisit', { params: { number }, body: { reason: 'Left' } });
  expect(await growth()).toEqual([-990, 0]);

  const shipment = await manager.call('office.shipCash', {
    params: { id: 1 },
    body: { toBranchId, cash: countsOf({ CASHUSD: '5000' }), party: 'Courier' },
  });
  expect(await growth()).toEqual([0, 0]);
  const arrival = { arrived: countsOf({ CASHUSD: '4900' }), reason: 'A torn bag' };
  await manager.call('desk.receiveShipment', { params: { id: shipment.id }, body: arrival });
  expect(await growth()).toEqual([0, 9250]);

  const [vault, counts] = [{ id: toBranchId }, countsOf({ CASHUSD: '4950' })];
  const { lines } = await manager.call('office.previewVaultCount', { params: vault, body: { counts } });
  await manager.call('office.countVault', { params: vault, body: { counts, shown: lines, note: 'Found' } });
  expect(await growth()).toEqual([0, -4625]);
});
