import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Engine } from '#server/db/database';
import { median, percentile, type Figure } from '../figure';
import { Rig, signIn } from './rig';

const CLIENTS = 1000;
const CHANGES = 9;

async function connect(url: string) {
  const [response] = (await once(get(url, { agent: false }), 'response')) as [IncomingMessage];
  return response.resume();
}

function hearsRates(stream: IncomingMessage) {
  return new Promise<number>((resolve) => {
    stream.on('data', function listener(bytes: Buffer) {
      if (!bytes.includes('"type":"rates"')) return;
      stream.off('data', listener);
      resolve(performance.now());
    });
  });
}

/** From sending a manager's change to the first instance until 99% of the clients, on all instances, have the new rate. */
export async function events(engine: Engine, instances: number, label: string): Promise<Figure> {
  const rig = new Rig(engine);
  const streams: IncomingMessage[] = [];
  try {
    const url = await rig.database();
    const guests = [];
    for (let index = 0; index < instances; index++)
      guests.push((await rig.serve(`instance-${index}`, url)).guest);
    const manager = await signIn(guests[0]!, 'manager');
    for (let index = 0; index < CLIENTS; index++)
      streams.push(await connect(guests[index % instances]!.urlOf('service.events')));

    const delays = [];
    for (let change = 1; change <= CHANGES; change++) {
      await sleep(100);
      const heard = streams.map(hearsRates);
      const sent = performance.now();
      await manager.call('office.setDirection', {
        params: { from: 'USDTTRC20', to: 'SBERRUB' },
        body: {
          rate: { in: '1', out: `92.4${change}` },
          margin: '1.5',
          fee: '30',
          min: '10',
          max: '50000',
          enabled: true,
        },
      });
      delays.push(percentile(await Promise.all(heard), 0.99) - sent);
    }
    const measured = `${CHANGES} changes, the slowest ${Math.round(Math.max(...delays))} ms`;
    return {
      what: `A rate change reaches 99% of 1,000 clients${label}`,
      measured,
      value: median(delays),
      unit: 'ms',
      target: { atMost: 250 },
    };
  } finally {
    for (const stream of streams) stream.destroy();
    await rig.close();
  }
}
