import { setTimeout as sleep } from 'node:timers/promises';
import { readReserves } from '../ledger/reserves';
import type { Streams } from '../live/streams';
import { viewOf, type Service } from '../office/service';
import { changesBetween, type RateBook } from '../rates/rate-book';

const RATES_PAUSE_MS = 20;
/** Every claim moves a reserve, and every client hears of it. */
const RESERVES_PAUSE_MS = 250;

/** Runs `send` at once, then at most once for all the triggers that come while it runs or pauses. */
function coalesced(service: Service, pauseMs: number, send: () => Promise<void>): () => void {
  let wanted = false;
  let running = false;
  async function run(): Promise<void> {
    running = true;
    while (wanted) {
      wanted = false;
      await send().catch((err: unknown) => service.log.error({ err }, 'A live event was not sent'));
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
  let told: RateBook = await service.rateBook.get();

  const sendRates = coalesced(service, RATES_PAUSE_MS, async () => {
    const book = await service.rateBook.get();
    const { changed, removed } = changesBetween(told, book);
    told = book;
    if (changed.length + removed.length > 0) streams.send(['everyone'], { type: 'rates', changed, removed });
  });

  const sendReserves = coalesced(service, RESERVES_PAUSE_MS, async () => {
    if (streams.count === 0) return;
    streams.send(['everyone'], { type: 'reserves', reserves: await readReserves(await viewOf(service)) });
  });

  service.notices.subscribe(({ topic, key, to }) => {
    if (topic === 'reserves') return sendReserves();
    if (topic === 'rates' || topic === 'catalogue' || topic === 'market') sendRates();
    streams.send(to, { type: 'changed', topic, key });
    if (topic === 'access') streams.endAll(to);
  });
}
