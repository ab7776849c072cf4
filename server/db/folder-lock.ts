import { join } from 'node:path';
import Libsql from 'libsql';
import { makeFolder } from './open';

/** Long enough for a process that is on its way out. */
const WAIT_MS = 2000;

/**
 * Makes this process the only service on a folder's SQLite database, until the returned function is called.
 * The lock is the operating system's, so a crash leaves none behind.
 */
export function lockFolder(folder: string, waitMs = WAIT_MS): () => void {
  const lock = new Libsql(join(makeFolder(folder), 'service.lock'));
  try {
    lock.exec(`pragma busy_timeout = ${waitMs}; pragma journal_mode = memory; begin exclusive`);
  } catch (cause) {
    lock.close();
    throw new Error(`A service is running on ${folder}. Stop it first.`, { cause });
  }
  return () => {
    lock.exec('rollback');
    lock.close();
  };
}
