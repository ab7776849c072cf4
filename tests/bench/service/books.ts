import assert from 'node:assert/strict';
import { readOffice } from '#server/office/office';
import { keep, prepareKeeping } from '#server/reports/books/kept';
import { addDays } from '#shared/reports/period';
import type { Figure } from '../figure';
import { prepare } from './dealing-desk';
import { editorOf, measure } from './heavy';
import { copyDeal } from './many-deals';
import { Rig, signIn } from './rig';
import { compare, officeWith, timed } from './scale';

const SAMPLES = 101;
const many = (count: number) => count.toLocaleString('en');

/** The thirty days before today, on each of which both offices completed a thousand claims. */
async function reportsOf({ start }: Awaited<ReturnType<typeof officeWith>>) {
  const manager = await signIn((await start()).guest, 'manager');
  const { today } = await manager.call('office.bookCalendar');
  const query = { from: addDays(today, -30), to: addDays(today, -1) };
  return {
    "A month's profit": () => manager.call('office.profit', { query }),
    "A month's turnover sheet": () => manager.call('office.turnoverSheet', { query }),
    'A balance sheet': () => manager.call('office.balanceSheet', { query: { day: query.to } }),
  };
}

async function* reports(few: number, lots: number): AsyncGenerator<Figure> {
  const rig = new Rig('sqlite');
  try {
    const offices = [await officeWith(rig, few), await officeWith(rig, lots)];
    const [small, large] = [await reportsOf(offices[0]!), await reportsOf(offices[1]!)];
    const work = await Promise.all([small, large].map((read) => read["A month's profit"]()));
    assert.equal(work[0]!.exchanges, work[1]!.exchanges, "The month's work differs");
    for (const what of Object.keys(small) as (keyof typeof small)[]) {
      const named = `${what} at ${many(lots)} claims against ${many(few)}`;
      yield await compare(named, SAMPLES, timed<unknown>(small[what]), timed<unknown>(large[what]));
    }
  } finally {
    await rig.close();
  }
}

async function* journal(deals: number): AsyncGenerator<Figure> {
  const rig = new Rig('sqlite');
  try {
    const dealId = await prepare(rig);
    await editorOf(rig)(async (database) => {
      await copyDeal(database, dealId, deals);
      await database.exclusively(async (db) =>
        keep(db, await prepareKeeping({ db, office: await readOffice(db) }, Infinity)),
      );
    });
    for (const format of ['xlsx', 'hledger'] as const) {
      yield* measure(rig, `The journal as ${format}, ${many(deals)} deals`, (manager) =>
        manager.call('office.journal', { query: { format } }),
      );
    }
  } finally {
    await rig.close();
  }
}

export default async function* books(
  few = 100_000,
  lots = 1_000_000,
  deals = 100_000,
): AsyncGenerator<Figure> {
  yield* reports(few, lots);
  yield* journal(deals);
}
