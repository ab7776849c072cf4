import { join } from 'node:path';
import { multistream } from 'pino';
import { createStream } from 'rotating-file-stream';
import { createLog, type Log } from '../log';

/** JSON lines in `logs/service.log`: ten files of 10 MB at most. Warnings and errors go to stderr too. */
export function openLogFile(folder: string): { log: Log; close(): Promise<void> } {
  const file = createStream('service.log', { path: join(folder, 'logs'), size: '10M', rotate: 9 });
  // A full disk is when the service most needs to stay up and say so.
  file.on('error', (error) => process.stderr.write(`obmen: the log cannot be written: ${error.message}\n`));
  return {
    log: createLog(multistream([{ stream: file }, { level: 'warn', stream: process.stderr }])),
    close: () => new Promise((resolve) => (file.destroyed ? resolve() : file.end(resolve))),
  };
}
