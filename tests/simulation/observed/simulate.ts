import assert from 'node:assert/strict';
import { sum, toMinor } from '#shared/money/amount';
import { Dice } from '../dice';
import { Lives, type Life } from './lives';
import { scales, World, type Currency } from './world';

const CLAIMS_A_DAY = 300;

export type Outcome = Pick<Lives, 'shares' | 'tally'>;

async function balancesOf(world: World) {
  const accounts = await world.call('manager', 'office.moneyAccounts', {});
  return world.accounts.map(({ id, currency }) =>
    toMinor(accounts.find((account) => account.id === id)!.balance, scales[currency]),
  );
}

/** Takes every step of every life in the order of time. */
async function live(world: World, lives: Lives, claims: number) {
  const { dice } = world;
  const agenda: { at: number; life: Life }[] = [];
  for (let index = 0, at = world.now; index < claims; index++) {
    at += dice.below((2 * 86_400) / CLAIMS_A_DAY);
    agenda.push({ at, life: lives.customer() });
    if (dice.percent(3)) agenda.push({ at, life: lives.stranger() });
  }
  for (let next; (next = agenda.shift());) {
    world.now = next.at;
    const { done, value } = await next.life.next();
    if (done) continue;
    const at = world.now + value;
    agenda.splice(agenda.findLastIndex((one) => one.at <= at) + 1, 0, { at, life: next.life });
  }
}

/** The books must hold what truly moved: each transfer once, on its own claim and its own account. */
async function audit(world: World, { claims }: Lives, opening: bigint[]) {
  for (const transfer of world.transfers) {
    const { id, state } = await world.lineOf(transfer);
    assert.equal(state, transfer.gone ? 'dropped' : 'explained', `The state of line ${id}`);
  }
  const real = world.transfers.filter(({ gone }) => !gone);
  for (const { uuid, number, from } of claims) {
    const { received } = await world.call('cashier', 'desk.claim', { params: { uuid } });
    const paid = real.filter(({ claimNumber, direction }) => claimNumber === number && direction === 'in');
    assert.equal(
      toMinor(received, scales[from as Currency]),
      sum(paid.map(({ amount }) => amount)),
      `What claim ${number} received`,
    );
  }
  const movedOn = (id: number) =>
    sum(
      real
        .filter(({ accountId }) => accountId === id)
        .map(({ direction, amount }) => (direction === 'in' ? amount : -amount)),
    );
  assert.deepEqual(
    await balancesOf(world),
    world.accounts.map(({ id }, index) => opening[index]! + movedOn(id)),
  );
  assert.deepEqual((await world.call('manager', 'office.checkLedger', {})).problems, []);
}

/** Runs an office that sees its payments, and whose staff deal only with what is left to them. */
export async function simulateObserved(seed: number, claims: number, uniqueSums: boolean): Promise<Outcome> {
  const world = new World(new Dice(seed));
  const lives = new Lives(world);
  try {
    await world.open(uniqueSums);
    const opening = await balancesOf(world);
    await live(world, lives, claims);
    await audit(world, lives, opening);
    return { shares: lives.shares, tally: lives.tally };
  } finally {
    await world.service.discard();
  }
}
