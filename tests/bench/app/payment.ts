import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { habits } from '#server/payments/chains/known-chains';
import { checksummed } from '#shared/requisites/addresses';
import { App } from '../../e2e/support/app';
import { openDesktop } from '../../e2e/support/desktop';
import globalSetup from '../../e2e/support/global-setup';
import { startAnvil } from '../../service/payments/chains/anvil';
import { newClaimOf } from '../../service/support/claims';
import type { Client } from '../../service/support/client';
import { median, rounded, type Figure } from '../figure';
import { raiseCaps, Rig, signIn } from '../service/rig';
import { lap } from './stopwatch';

const CURRENCY = 'USDTERC20';
const PAYMENTS = 9;
const POLL_MS = habits.evm.lookSeconds * 1000;
const ALLOWANCE_MS = 250;
/** The claim's page says here what is going on. */
const NEXT_STEP = 'main [aria-live] h2';

/** A watched account that gets all of the currency's claims. Returns its address. */
async function addWatchedAccount(manager: Client, url: string, token: string) {
  for (const { id, currency } of await manager.call('office.moneyAccounts'))
    if (currency === CURRENCY)
      await manager.call('office.changeDepositAccount', { params: { id }, body: { enabled: false } });
  const account = checksummed(randomBytes(20).toString('hex'));
  const { id } = await manager.call('office.addDepositAccount', {
    params: { code: CURRENCY },
    body: { account, holder: '' },
  });
  await manager.call('office.setWatch', {
    params: { id },
    body: { kind: 'evm', url, token, confirmations: 2 },
  });
  return account;
}

export default async function* payment(): AsyncIterable<Figure> {
  globalSetup();
  const closeDesktop = await openDesktop();
  const anvil = await startAnvil();
  const rig = new Rig('sqlite');
  const office = await rig.serve('office');
  const app = new App(join(rig.folder, 'app'), { office });
  try {
    const manager = await signIn(office.guest, 'manager');
    await raiseCaps(manager);
    const usdt = await anvil.deploy(6);
    const address = await addWatchedAccount(manager, anvil.url, usdt.address);
    await app.start();

    const times = [];
    for (let give = 101; give <= 100 + PAYMENTS; give++) {
      const body = await newClaimOf(office.guest, { from: CURRENCY, give: String(give) });
      const { uuid } = await app.call('claims.place', { body });
      await app.goto(`/claim/${uuid}`);
      await app.page.locator(NEXT_STEP).first().waitFor();
      await delay(500);
      // The first confirmation shows just after a poll, so the last one has nearly a whole poll to wait.
      await lap(app.page, NEXT_STEP, () => usdt.transfer(address, BigInt(give) * 10n ** 6n));
      let minedAt = 0;
      const { endedAt } = await lap(app.page, NEXT_STEP, () =>
        anvil.mine(1).then(() => (minedAt = Date.now())),
      );
      times.push(endedAt - minedAt);
      const { status } = await manager.call('desk.claim', { params: { uuid } });
      if (status !== 'received') throw new Error(`The page changed, but the claim is ${status}`);
    }
    yield {
      what: "The last confirmation to the customer's screen, just after a poll",
      measured: `${rounded(median(times))} ms, the slowest of ${PAYMENTS} ${rounded(Math.max(...times))} ms; a poll is ${rounded(POLL_MS)} ms`,
      value: median(times) / POLL_MS,
      unit: '×',
      target: { atMost: (POLL_MS + ALLOWANCE_MS) / POLL_MS },
    };
  } finally {
    await app.stop();
    await rig.close();
    await anvil.stop();
    closeDesktop();
  }
}
