import { makeFirstManager } from '../accounts/appoint';
import { systemClock } from '../clock';
import { lockFolder } from '../db/folder-lock';
import { openDatabase } from '../db/open';
import type { Service } from '../office/service';
import { parent } from '../parent';
import { Refusal } from '../refusal';
import { startService } from '../start';
import { openLogFile } from './log-file';
import type { Options } from './options';

function answerFirstManager(service: Service, account: { email: string; password: string }): void {
  makeFirstManager(service, account).then(
    () => parent?.postMessage({ type: 'first-manager' }),
    (error: Error) => {
      const problem = error instanceof Refusal ? error.summary : { ru: error.message, en: error.message };
      parent?.postMessage({ type: 'first-manager', problem });
    },
  );
}

export async function serve(options: Options): Promise<void> {
  // Each service keeps caches, and on SQLite nothing would tell one of another's writes.
  const unlock = options.url ? undefined : lockFolder(options.folder);
  const logFile = openLogFile(options.folder);
  const { log } = logFile;
  const database = await openDatabase(options, log);
  const { service, url, stop } = await startService({
    ...options,
    database,
    log,
    clock: systemClock,
    scheduled: true,
  });

  const stopAsked = new Promise((resolve) => {
    process.on('SIGTERM', resolve).on('SIGINT', resolve);
    parent?.on('message', ({ data }) => {
      if (data.type === 'stop') resolve(data);
      if (data.type === 'first-manager') answerFirstManager(service, data);
    });
  });
  process.stdout.write(`listening on ${url}\n`);
  parent?.postMessage({ type: 'listening', url });
  log.info({ url, engine: database.engine }, 'Listening');

  await stopAsked;
  await stop();
  log.info('Stopped');
  await logFile.close();
  unlock?.();
}
