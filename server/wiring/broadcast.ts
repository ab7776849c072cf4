import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Reserve } from '#shared/rates/schemas';
import { readReserves, type Audience } from '../ledger/reserves';
import type { Channel } from '../live/notices';
import type { Streams } from '../live/streams';
import { viewOf, type Service } from '../office/service';
import { changesBetween, changesByPrice, type RateChanges } from '../rates/rate-events';

const RATES_PAUSE_MS = 20;
/** Every claim moves a reserve, and every client hears of it. */
const RESERVES_PAUSE_MS = 250;

/** Runs `send` at once, then at most once for all the triggers that come while it runs or pauses. */
function coalesced(
  { log }: Service,
  streams: Streams,
  pauseMs: number,
  send: () => Promise<void>,
): () => void {
  let wanted = false;
  let running = false;
  async function run(): Promise<void> {
    running = true;
    while (wanted) {
      wanted = false;
      // Once the streams are closed nobody waits for an event, and the database may be gone.
      await send().catch((err: unknown) => streams.isOpen && log.error({ err }, 'A live event was not sent'));
      await sleep(pauseMs, undefined, { ref: false });
    }
    running = false;
  }
  return () => {
    wanted = true;
    if (!running) void run();
  };
}

/** Turns notices into events. Rates and reserves travel as data, so that a change sets off no rush of requests. */
export async function broadcast(service: Service, streams: Streams): Promise<void> {
  let told = await service.rateBook.priced();

  const sendRates = coalesced(service, streams, RATES_PAUSE_MS, async () => {
    const [before, after] = [told, await service.rateBook.priced()];
    told = after;
    const tell = (channel: Channel, changesOf: () => RateChanges): void => {
      if (!streams.isHeard(channel)) return;
      const { prices, changed, removed } = changesOf();
      if (prices || changed.length + removed.length > 0)
        streams.send([channel], { type: 'rates', prices, changed, removed });
    };
    tell('rates:by_price', () => changesByPrice(before, after));
    // Lets the short events leave before the long ones are written.
    await setImmediate();
    tell('rates:by_direction', () => changesBetween(before.book, after.book));
  });

  const reservesFor = async (audience: Audience): Promise<Reserve[]> =>
    readReserves(await viewOf(service), audience);
  // An event's mere coming would tell the public of a deal, so cash sends them one only if it moves their figures.
  let shown = await reservesFor('public');
  let isPublicDue = false;

  const sendReserves = coalesced(service, streams, RESERVES_PAUSE_MS, async () => {
    const isDue = isPublicDue;
    isPublicDue = false;
    const [before, after] = [shown, await reservesFor('public')];
    shown = after;
    if (isDue || !isDeepStrictEqual(before, after))
      streams.send(['public'], { type: 'reserves', reserves: after });
    for (const channel of streams.heardStartingWith('reserves:')) {
      const branchIds = channel.match(/\d+/g)?.map(Number) ?? [];
      streams.send([channel], { type: 'reserves', reserves: await reservesFor({ branchIds }) });
    }
  });

  service.notices.subscribe(({ topic, key, to }) => {
    if (topic === 'reserves') {
      isPublicDue ||= to.includes('everyone');
      return sendReserves();
    }
    if (topic === 'rates' || topic === 'catalogue' || topic === 'market') sendRates();
    streams.send(to, { type: 'changed', topic, key });
    // The directions that follow a market price have changed with it.
    if (topic === 'market') streams.send(to, { type: 'changed', topic: 'rates' });
    if (topic === 'access') streams.endAll(to);
  });
}
