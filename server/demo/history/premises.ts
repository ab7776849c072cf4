import { addBranch, addTill } from '../../catalogue/edit-branches';
import { shipFromVault } from '../../desk/shipments';
import { acceptTransit } from '../../desk/transits';
import type { User } from '../../http/caller';
import type { Tx } from '../../office/transact';
import { adjustReserve } from '../../reserves/adjust';
import { changeSettings } from '../../settings/settings';
import { addDemoUser, demoUser, seedAccounts } from '../accounts';
import { seedCatalogue } from '../catalogue';
import { seedDirections } from '../directions';
import { seedProgramme } from '../loyalty';
import { seedMoney } from '../money';
import { CARRIER, type CashSum } from './counter';
import { setPrices } from './prices';
import { inBoth, type Counter, type Story } from './story';

export interface Premises {
  manager: User;
  /** The first branch's tills, which its cashier works in turn. */
  city: [Counter, Counter];
  station: Counter;
  /** The accounts of `SBPRUB`: the one that customers pay to, and the others. */
  sbp: [number, number, number];
}

const stationCash: CashSum[] = [
  { currency: 'CASHRUB', amount: '4000000' },
  { currency: 'CASHUSD', amount: '40000' },
  { currency: 'CASHEUR', amount: '30000' },
];

/** It takes no claims, so a program finds each currency's payments where it always has. */
async function addSpareAccount(tx: Tx, number: number, holder: string): Promise<number> {
  const { id } = await tx.db
    .insertInto('depositAccounts')
    .values({ currency: 'SBPRUB', account: `DEMO-SBPRUB-DO-NOT-PAY-${number}`, holder, enabled: false })
    .returning('id')
    .executeTakeFirstOrThrow();
  tx.notify({ topic: 'catalogue', to: ['everyone'] });
  return id;
}

/** The owner pays its cash into the first branch, from where it is carried over. */
async function openStation(story: Story, manager: User, cityId: number): Promise<Counter> {
  await story.step((tx) => changeSettings(tx, { defaultBranchId: cityId }, manager.id));
  const place = {
    name: 'Obmen Station',
    address: 'Demo Avenue, 2',
    timeZone: 'Europe/Moscow',
    hours: '24/7',
  };
  const branch = await story.step((tx) => addBranch(tx, place, manager.id));
  const till = await story.step((tx) => addTill(tx, branch.id, 'Касса 3', manager.id));
  const reason = inBoth('На второе отделение', 'For the second branch');
  for (const sum of stationCash) await story.step((tx) => adjustReserve(tx, { ...sum, reason }, manager.id));
  const shipment = { toBranchId: branch.id, cash: stationCash, party: CARRIER };
  const transit = await story.next((tx) => shipFromVault(tx, cityId, shipment, manager));
  await story.next((tx) => acceptTransit(tx, transit.id, manager));
  const cashier = await story.step((tx) => addDemoUser(tx, 'demo-cashier-2', 'cashier'));
  return { cashier, tillId: till.id, branchId: branch.id };
}

/** The plain demo's office at the prices of `daysAgo`, with a second branch and more accounts. */
export async function openPremises(story: Story, daysAgo: number): Promise<Premises> {
  for (const seed of [seedAccounts, seedCatalogue, seedDirections]) await story.step(seed);
  const manager = await story.step((tx) => demoUser(tx, 'manager'));
  const cashier = await story.step((tx) => demoUser(tx, 'cashier'));
  await story.step((tx) => setPrices(tx, daysAgo, manager.id));
  await story.step(seedMoney);
  await story.step(seedProgramme);

  const { tills, moneyAccounts } = await story.step(async ({ office }) => office);
  const [first, second] = tills.map(({ id, branchId }) => ({ cashier, tillId: id, branchId }));
  const taking = moneyAccounts.find(({ currency }) => currency === 'SBPRUB');
  if (!first || !second || !taking) throw new Error("The demo's catalogue lacks a till or an account");
  return {
    manager,
    city: [first, second],
    station: await openStation(story, manager, first.branchId),
    sbp: [
      taking.id,
      await story.step((tx) => addSpareAccount(tx, 2, inBoth('Расходы', 'Running costs'))),
      await story.step((tx) => addSpareAccount(tx, 3, inBoth('Запас', 'Savings'))),
    ],
  };
}
