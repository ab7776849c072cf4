import { join } from 'node:path';
import type { Engine } from '#server/db/database';
import { openDatabase, using } from '#server/db/open';
import { createLog } from '#server/log';
import { CARD, complete, openShift, place } from '../../service/support/claims';
import type { TestOffice } from '../../service/support/office';
import { median, rounded, type Figure } from '../figure';
import { grow, marksOf } from './grow';
import { raiseCaps, Rig, signIn } from './rig';

const MODEL_CLAIMS = 100;
const SAMPLES = 101;
const STARTS = 7;

/** An office with `total` completed claims behind it, a few open ones, and a shift under way. */
export async function officeWith(rig: Rig, total: number) {
  const name = `office-${total}`;
  const where = { folder: join(rig.folder, name, 'demo'), url: await rig.database() };
  const open = () => openDatabase(where, createLog(process.stderr));
  const { guest, stop } = await rig.serve(name, where.url);
  await raiseCaps(await signIn(guest, 'manager'));
  const [customer, cashier] = [await signIn(guest, 'customer'), await signIn(guest, 'cashier')];

  const before = await using(await open(), marksOf);
  for (let index = 0; index < MODEL_CLAIMS; index++)
    await complete({ cashier } as TestOffice, index % 2 ? guest : customer, {
      give: '10',
      payout: { account: CARD, holder: 'Пётр Орлов' },
    });
  const after = await using(await open(), marksOf);

  const waiting = await Promise.all(Array.from({ length: 10 }, () => place(guest)));
  const shift = await openShift(cashier);
  const pair = { from: 'CASHUSD', to: 'CASHRUB' };
  const { give, get } = await guest.call('calculator.quote', { body: { ...pair, give: '100' } });
  for (let deal = 0; deal < 20; deal++) await cashier.call('desk.deal', { body: { ...pair, give, get } });
  await stop();
  await using(await open(), (database) => grow(database, before, after, total));
  return { start: () => rig.serve(name, where.url), shiftId: shift.id, claim: waiting[0]! };
}

async function readsOf({ start, shiftId, claim }: Awaited<ReturnType<typeof officeWith>>) {
  const { guest } = await start();
  const [customer, cashier, manager] = [
    await signIn(guest, 'customer'),
    await signIn(guest, 'cashier'),
    await signIn(guest, 'manager'),
  ];
  const queue = (...queries: object[]) =>
    Promise.all(queries.map((query) => cashier.call('desk.claims', { query })));
  return {
    'Claim lists': () =>
      Promise.all([queue({}, { status: 'open' }, { status: 'completed' }), customer.call('orders.list', {})]),
    'Desk search': () =>
      queue(...[String(claim.number), claim.email, CARD].map((search) => ({ search })), {
        search: '1',
        status: 'open',
      }),
    // Every ended claim has this sum, card and name, which is the most that a search can be made to read.
    'Desk search by a notice': () =>
      queue(...['10', '*0004', 'петр', '10 от Петр О. на карту *0004'].map((search) => ({ search }))),
    'Sorted and filtered queue': () =>
      queue(
        { status: 'open', order: 'waiting' },
        { direction: 'USDTTRC20/SBERRUB' },
        { status: 'completed', branchId: 1 },
        { status: 'completed', day: '2020-01-01' },
      ),
    Reserves: () => guest.call('calculator.reserves'),
    'X report': () => cashier.call('desk.report', { params: { id: shiftId } }),
    Overview: () => manager.call('office.overview', {}),
  };
}

/** The two take turns. */
export async function compare(
  what: string,
  samples: number,
  ...runs: (() => Promise<number>)[]
): Promise<Figure> {
  const times: number[][] = [[], []];
  for (let sample = 0; sample < samples; sample++)
    for (const [index, run] of runs.entries()) times[index]!.push(await run());
  const [small, large] = times.map(median) as [number, number];
  return {
    what,
    measured: `${rounded(large)} ms against ${rounded(small)} ms`,
    value: large / small,
    unit: '×',
    target: { atMost: 1.5 },
  };
}

export function timed<T>(work: () => Promise<T>, after?: (result: T) => Promise<void>) {
  return async () => {
    const started = performance.now();
    const result = await work();
    const took = performance.now() - started;
    await after?.(result);
    return took;
  };
}

export async function* scale(engine: Engine, label: string) {
  const rig = new Rig(engine);
  const named = (what: string) => `${what} at 1,000,000 claims against 100,000${label}`;
  try {
    const offices = [await officeWith(rig, 100_000), await officeWith(rig, 1_000_000)];
    yield await compare(
      named('Start-up'),
      STARTS,
      ...offices.map(({ start }) => timed(start, ({ stop }) => stop())),
    );
    const reads = await Promise.all(offices.map(readsOf));
    for (const what of Object.keys(reads[0]!) as (keyof (typeof reads)[0])[]) {
      yield await compare(named(what), SAMPLES, ...reads.map((read) => timed<unknown>(read[what])));
    }
  } finally {
    await rig.close();
  }
}
