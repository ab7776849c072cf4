import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import autocannon from 'autocannon';
import type { Engine } from '#server/db/database';
import { newClaimOf } from '../../service/support/claims';
import { median, rounded, type Figure } from '../figure';
import { raiseCaps, Rig, signIn } from './rig';

const CONNECTIONS = 20;
const ROUNDS = 3;
const ROUND_SECONDS = 3;

type Load = (seconds: number) => Promise<number>;

/** Requests a second, with the connections shared out among `urls`. With an `order`, each is a new claim. */
function loadOn(urls: string[], order?: object): Load {
  const setupRequest = (request: object) => ({
    ...request,
    method: 'POST',
    headers: { 'content-type': 'application/json', 'idempotency-key': randomUUID() },
    body: JSON.stringify({ ...order, email: `${randomUUID()}@example.com` }),
  });
  return async (duration) => {
    const options = {
      connections: CONNECTIONS / urls.length,
      duration,
      ...(order && { requests: [{ setupRequest }] }),
    };
    const results = await Promise.all(urls.map((url) => autocannon({ url, ...options })));
    if (results.some((result) => result.non2xx + result.errors > 0))
      throw new Error(`${urls[0]} refused some requests`);
    return results.reduce((total, result) => total + result['2xx'] / result.duration, 0);
  };
}

/** After a warm-up, the two take turns, so that a slow spell of the machine hits both. */
async function compare(
  what: string,
  product: Load,
  floor: Load,
  atLeast: number | undefined,
): Promise<Figure> {
  await product(2);
  await floor(1);
  const [ours, floors]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    floors.push(await floor(ROUND_SECONDS));
    ours.push(await product(ROUND_SECONDS));
  }
  const measured = `${rounded(median(ours))}/s against ${rounded(median(floors))}/s`;
  return {
    what,
    measured,
    value: median(ours) / median(floors),
    unit: '×',
    target: atLeast ? { atLeast } : undefined,
  };
}

export async function* throughput(engine: Engine, instances: number, label: string) {
  const rig = new Rig(engine);
  try {
    const floor = await rig.launch([
      '--import',
      'tsx',
      join(import.meta.dirname, 'floor.ts'),
      (await rig.database()) ?? join(rig.folder, 'floor.db'),
    ]);
    const url = await rig.database();
    const services = [];
    for (let index = 0; index < instances; index++) services.push(await rig.serve(`instance-${index}`, url));
    const guests = services.map(({ guest }) => guest);
    await raiseCaps(await signIn(guests[0]!, 'manager'));

    const held = engine === 'sqlite';
    const pairs = guests.map((guest) =>
      guest.urlOf('calculator.pair', { params: { from: 'USDTTRC20', to: 'SBERRUB' } }),
    );
    yield await compare(
      `GET /calculator/pair/${label}`,
      loadOn(pairs),
      loadOn([`${floor.url}/constant`]),
      held ? 0.5 : undefined,
    );
    const order = await newClaimOf(guests[0]!, { give: '10' });
    const claims = guests.map((guest) => guest.urlOf('claims.place'));
    yield await compare(
      `Claims placed${label}`,
      loadOn(claims, order),
      loadOn([`${floor.url}/commit`], order),
      held ? 0.25 : undefined,
    );
  } finally {
    await rig.close();
  }
}
