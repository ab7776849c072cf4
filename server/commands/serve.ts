import { accessSync, constants, existsSync } from 'node:fs';
import { makeFirstManager } from '../accounts/appoint';
import { systemClock } from '../clock';
import { lockFolder } from '../db/folder-lock';
import { makeFolder, openDatabase, SQLITE_PARTS, sqliteFileOf } from '../db/open';
import { dataFolder, folderTroubles } from '../health/checks/machine';
import type { Service } from '../office/service';
import { nextFrom, parent } from '../parent';
import { Refusal } from '../refusal';
import { startService, type RunningService } from '../start';
import { whenUnlocked } from '../unlocking/recover';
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

/** SQLite opens what it may only read without a word, and the first deal would be the first to find out. */
function requireWritable(options: Options): void {
  const database = SQLITE_PARTS.map((part) => sqliteFileOf(options) + part);
  try {
    for (const path of [makeFolder(options.folder), ...database.filter(existsSync)])
      accessSync(path, constants.W_OK);
  } catch (cause) {
    const { path, code } = cause as NodeJS.ErrnoException;
    throw new Error(
      `${path} cannot be written (${code}). Give this user the right to, or name another folder with --data.`,
      { cause },
    );
  }
}

export async function serve(options: Options): Promise<void> {
  if (!options.url) requireWritable(options);
  // Each service keeps caches, and on SQLite nothing would tell one of another's writes.
  const unlock = options.url ? undefined : lockFolder(options.folder);
  const logFile = openLogFile(options.folder);
  const { log } = logFile;
  const database = await openDatabase(options, log);
  for (const trouble of Object.values(await folderTroubles(options.folder)))
    log.warn(`${trouble.en} ${dataFolder.advice.en}`);
  // Heard from now on, since listening for the key would let it pass by.
  const stoppedByApp = parent && nextFrom(parent, 'stop');
  const start = (): Promise<RunningService> =>
    startService({ ...options, database, log, clock: systemClock, scheduled: true });
  const { service, url, stop } = await (parent ? whenUnlocked(parent, options, database, start) : start());

  const stopAsked = new Promise((resolve) => {
    process.on('SIGTERM', resolve).on('SIGINT', resolve);
    void stoppedByApp?.then(resolve);
    parent?.on('message', ({ data }) => {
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
