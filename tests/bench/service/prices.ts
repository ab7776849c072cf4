import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { batchesOf } from '#server/db/batches';
import { sqliteFileOf, using } from '#server/db/open';
import { openSqlite } from '#server/db/sqlite';
import { median, percentile, rounded, type Figure } from '../figure';
import { Rig, signIn } from './rig';

const CLIENTS = 1000;
/** Of dollars and of roubles. Each is exchanged for each, both ways: 5,000 directions. */
const RAILS = 50;
const SAVES = 9;

/** Adds the rails to the demo, with directions that follow the market at a hundred different margins. */
async function widen(folder: string) {
  await using(openSqlite(sqliteFileOf({ folder })), (database) =>
    database.exclusively(async (db) => {
      const card = await db
        .selectFrom('currencies')
        .selectAll()
        .where('code', '=', 'SBERRUB')
        .executeTakeFirstOrThrow();
      const model = await db
        .selectFrom('directions')
        .selectAll()
        .where('to', '=', 'SBERRUB')
        .executeTakeFirstOrThrow();
      const [dollars = [], roubles = []] = ['USD', 'RUB'].map((asset) =>
        Array.from({ length: RAILS }, (_, index) => ({
          ...card,
          asset,
          code: `BANK${index}${asset}`,
          position: 100 + index,
        })),
      );
      for (const rail of [...dollars, ...roubles]) {
        await db.insertInto('currencies').values(rail).execute();
        await db
          .insertInto('depositAccounts')
          .values({ currency: rail.code, account: `DEMO-${rail.code}`, holder: '', enabled: true })
          .execute();
      }
      const directions = dollars
        .flatMap((one) =>
          roubles.flatMap((other) => [
            { from: one.code, to: other.code },
            { from: other.code, to: one.code },
          ]),
        )
        .map((pair, index) => ({
          ...model,
          ...pair,
          margin: `1.${index % 100}`,
          fee: 0n,
          source: null,
          heldRate: null,
          tiers: '[]',
        }));
      for (const batch of batchesOf(directions)) await db.insertInto('directions').values(batch).execute();
    }),
  );
}

/** When the last byte of the next `rates` event came, and about how many it had. */
function hearsRates(stream: IncomingMessage) {
  return new Promise<{ at: number; bytes: number }>((resolve) => {
    let bytes = 0;
    stream.on('data', function listener(chunk: Buffer) {
      if (bytes > 0 || chunk.includes('"type":"rates"')) bytes += chunk.length;
      if (bytes === 0 || chunk.at(-1) !== 0x0a) return;
      stream.off('data', listener);
      resolve({ at: performance.now(), bytes });
    });
  });
}

/** From sending a change until 99% of the clients have all of its event. */
async function timeToReach(url: string, change: (round: number) => Promise<unknown>) {
  const streams: IncomingMessage[] = [];
  try {
    while (streams.length < CLIENTS) {
      const [response] = (await once(get(url, { agent: false }), 'response')) as [IncomingMessage];
      streams.push(response.resume());
    }
    const [delays, sizes] = [[] as number[], [] as number[]];
    for (let round = 1; round <= SAVES; round++) {
      await sleep(200);
      const hearing = Promise.all(streams.map(hearsRates));
      const sent = performance.now();
      await change(round);
      const heard = await hearing;
      delays.push(
        percentile(
          heard.map(({ at }) => at),
          0.99,
        ) - sent,
      );
      sizes.push(heard[0]!.bytes);
    }
    return { ms: median(delays), slowest: Math.max(...delays), bytes: median(sizes) };
  } finally {
    for (const stream of streams) stream.destroy();
  }
}

export default async function* prices(): AsyncIterable<Figure> {
  const rig = new Rig('sqlite');
  try {
    await (await rig.serve('wide')).stop();
    await widen(join(rig.folder, 'wide', 'demo'));
    const { guest } = await rig.serve('wide');
    const manager = await signIn(guest, 'manager');
    const { directions } = await guest.call('calculator.directions');
    const following = directions.filter(
      ({ from, to, marketShare }) => marketShare && (from.endsWith('USD') || to.endsWith('USD')),
    );

    const eventsBy = (rates: string) => guest.urlOf('service.events', { query: { rates } });
    const floor = await timeToReach(eventsBy('by_price'), (round) =>
      manager.call('office.setDirection', {
        params: { from: 'BTC', to: 'SBERRUB' },
        body: {
          followsMarket: true,
          margin: `1.${round}1`,
          fee: '30',
          min: '0.001',
          max: '1',
          enabled: true,
        },
      }),
    );
    const saveList = (round: number) =>
      manager.call('office.savePriceList', {
        body: { rows: [{ asset: 'USD', buy: `91.${round}1`, sell: `93.${round}1` }] },
      });

    for (const [rates, who] of [
      ['by_price', '1,000 clients'],
      ['by_direction', '1,000 clients that need every direction, as 0.2.0 does'],
    ] as const) {
      const { ms, slowest, bytes } = await timeToReach(eventsBy(rates), saveList);
      yield {
        what: `A saved price that ${following.length.toLocaleString('en')} directions follow reaches 99% of ${who}`,
        measured: `${rounded(bytes / 1000)} kB each; the slowest of ${SAVES} took ${rounded(slowest)} ms; ${rounded(ms / floor.ms)} × the ${rounded(floor.ms)} ms of one direction's change`,
        value: ms,
        unit: 'ms',
        target: rates === 'by_price' ? { atMost: 250 } : undefined,
      };
    }
  } finally {
    await rig.close();
  }
}
