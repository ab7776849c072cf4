import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../package.json';
import { systemClock } from './clock';
import { openSqlite } from './db/sqlite';
import { createLog } from './log';
import { readOptions, usage, type ServeOptions } from './options';
import { parent } from './parent';
import { startService } from './start';

async function serve({ demo, folder, host, port }: ServeOptions): Promise<void> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const running = await startService({
    database: openSqlite(join(folder, 'obmen.db')),
    log: createLog(process.stderr),
    clock: systemClock,
    scheduled: true,
    demo,
    folder,
    host,
    port,
  });

  const stopAsked = new Promise((resolve) => {
    process.on('SIGTERM', resolve).on('SIGINT', resolve);
    parent?.on('message', ({ data }) => data.type === 'stop' && resolve(data));
  });
  process.stdout.write(`listening on ${running.url}\n`);
  parent?.postMessage({ type: 'listening', url: running.url });
  await stopAsked;
  await running.stop();
}

async function main(): Promise<void> {
  const options = readOptions(process.argv.slice(2));
  if (options.help || options.version) process.stdout.write(`${options.help ? usage : version}\n`);
  else await serve(options);
}

main().then(
  () => process.exit(0),
  (error: unknown) => {
    const message = error instanceof Error ? error.message : String(error);
    process.stderr.write(`obmen: ${message}\n`);
    parent?.postMessage({ type: 'failed', message });
    process.exit(1);
  },
);
