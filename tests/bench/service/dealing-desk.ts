import { readFileSync } from 'node:fs';
import { openShift } from '../../service/support/claims';
import type { Client } from '../../service/support/client';
import { raiseCaps, signIn, type Rig } from './rig';

const DEAL_EVERY_MS = 20;

/** Buying dollars and selling them in turn keeps the till stocked. */
export async function dealerOf(cashier: Client) {
  const asks = [
    { from: 'CASHUSD', to: 'CASHRUB', give: '100' },
    { from: 'CASHRUB', to: 'CASHUSD', get: '100' },
  ];
  const bodies = await Promise.all(
    asks.map(async (ask) => {
      const { give, get } = await cashier.call('calculator.quote', { body: ask });
      return { ...ask, give, get };
    }),
  );
  let made = 0;
  return () => cashier.call('desk.deal', { body: bodies[made++ % 2]! });
}

/** Each is sent on time whether or not the last has been answered, so a stall counts for all whom it holds. */
export async function timesDuring(work: Promise<unknown>, send: () => Promise<unknown>) {
  const times: Promise<number>[] = [];
  const sender = setInterval(() => {
    const sent = performance.now();
    times.push(send().then(() => performance.now() - sent));
  }, DEAL_EVERY_MS);
  await work.finally(() => clearInterval(sender));
  return Promise.all(times);
}

export function peakMegabytes(pid: number) {
  return Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1024;
}

/** Two open shifts: the cashier's, whose deals are timed, and the manager's, whose one deal is copied. */
export async function prepare(rig: Rig) {
  const { guest, stop } = await rig.serve('office');
  const manager = await signIn(guest, 'manager');
  await raiseCaps(manager);
  await openShift(await signIn(guest, 'cashier'));
  await openShift(manager, 1);
  const { id } = await (await dealerOf(manager))();
  await stop();
  return id;
}
