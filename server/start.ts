import { seedDemo } from './demo/seed';
import { Streams } from './live/streams';
import { scrubOldRows } from './office/seal-old-rows';
import type { Service, ServiceParts } from './office/service';
import { createApp, type AppOptions } from './wiring/app';
import { broadcast } from './wiring/broadcast';
import { startJobs } from './wiring/jobs';
import { createService } from './wiring/service';

/** Long enough for a letter under way to a sound server, which would otherwise be sent again. */
const CUT_OFF_MS = 3000;

export interface StartOptions extends ServiceParts, AppOptions {
  host: string;
  port: number;
  /** A new demo office gets no history, and so one branch. */
  plainDemo: boolean;
  /** False leaves scheduled work to the caller. */
  scheduled: boolean;
}

export interface RunningService {
  url: string;
  service: Service;
  /** Finishes the requests and jobs that are under way, then closes the database. */
  stop: () => Promise<void>;
}

export async function startService({
  host,
  port,
  plainDemo,
  scheduled,
  trustProxy,
  siteFolder,
  ...parts
}: StartOptions): Promise<RunningService> {
  const cutOff = new AbortController();
  const service = await createService({ ...parts, cutOff: cutOff.signal });
  await scrubOldRows(parts.database, parts.log);
  if (parts.demo) await seedDemo(service, { plain: plainDemo });

  const streams = new Streams(service.clock);
  await broadcast(service, streams);
  const app = createApp(service, streams, { trustProxy, siteFolder });
  const url = await app.listen({ host, port });
  const stopJobs = scheduled ? startJobs(service) : undefined;

  return {
    url,
    service,
    async stop() {
      streams.close();
      setTimeout(() => cutOff.abort(), CUT_OFF_MS).unref();
      await Promise.all([app.close(), service.tasks.stop(), stopJobs?.()]);
      // Writers run in order, so this waits for those whose callers have hung up. A lost database has none to wait for.
      await service.transact(async () => undefined).catch(() => undefined);
      await service.database.close();
    },
  };
}
