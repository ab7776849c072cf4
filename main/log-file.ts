import path from 'node:path';
import logger from 'electron-log/node';
import type { Log } from './log';

/** `logs/main.log` in the data folder. At 1 MB it replaces `main.old.log` and starts anew. */
export function openLog(data: string): Log {
  // Without a name it looks for a package.json in the working folder, and writes nothing if there is none.
  logger.transports.file.setAppName('Obmen');
  logger.transports.file.resolvePathFn = () => path.join(data, 'logs', 'main.log');
  logger.transports.console.level = 'warn';
  // A launcher may close its end of the pipes. Logging that failure to them would fail again, without end.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  // The stack alone: an error's other properties can hold a whole request.
  const crash = (error: unknown): void => logger.error(error instanceof Error ? error.stack : String(error));
  process.on('uncaughtException', crash).on('unhandledRejection', crash);
  return logger;
}
