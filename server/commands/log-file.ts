import { join } from 'node:path';
import { multistream } from 'pino';
import { createStream, type RotatingFileStream } from 'rotating-file-stream';
import { createLog, type Log } from '../log';

/** JSON lines in `logs/service.log`: ten files of 10 MB at most. Warnings and errors go to stderr too. */
export function openLogFile(folder: string): { log: Log; close(): Promise<void> } {
  let lastComplaint: string | undefined;

  function open(): RotatingFileStream {
    const stream = createStream('service.log', { path: join(folder, 'logs'), size: '10M', rotate: 9 });
    // A full disk is when the service most needs to stay up and say so.
    return stream.on('error', ({ message }) => {
      if (message !== lastComplaint) process.stderr.write(`obmen: the log cannot be written: ${message}\n`);
      lastComplaint = message;
    });
  }
  let file = open();

  /** One failure ends a stream for good, so the next line opens another. */
  function write(line: string): void {
    const reopens = file.destroyed;
    if (reopens) file = open();
    // The failure may have cut the last line short.
    file.write(reopens ? `\n${line}` : line);
  }

  return {
    log: createLog(multistream([{ stream: { write } }, { level: 'warn', stream: process.stderr }])),
    close: () => new Promise((resolve) => (file.destroyed ? resolve() : file.end(resolve))),
  };
}
