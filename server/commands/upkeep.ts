import { join } from 'node:path';
import { appointManager } from '../accounts/appoint';
import { backUp } from '../backups/back-up';
import { backupsFolderOf } from '../backups/files';
import { moveToPostgres } from '../backups/move';
import type { Destination } from '../backups/put-in-place';
import { restore as restoreBackup } from '../backups/restore';
import { reportOfRestore } from '../backups/restore-report';
import { systemClock } from '../clock';
import { openDatabase, requireOffice, using } from '../db/open';
import { createLog } from '../log';
import { createService } from '../wiring/service';
import { askPassword } from './ask-password';
import { askRecoveryKey, givenRecoveryKey } from './ask-recovery-key';
import type { Options } from './options';

// The commands that do one thing and end. Each returns what to tell the person who ran it.

function destinationOf({ folder, url, demo, givenKey, keychain }: Options): Destination {
  return { folder, url, demo, givenKey, keychain, clock: systemClock, log: createLog(process.stderr) };
}

export async function manager(options: Options): Promise<string> {
  const { email } = options;
  if (!email) throw new Error('Name the manager with --email.');
  const password = await askPassword();
  const place = destinationOf(options);
  return using(await openDatabase(place, place.log, 'visitor'), async (database) => {
    await appointManager(await createService({ ...place, database }), { email, password });
    return `${email} is a manager of the office in ${options.url ? 'that database' : options.folder}, with the new password. Their two-step sign-in is off.`;
  });
}

export async function backup(options: Options): Promise<string> {
  const place = destinationOf(options);
  requireOffice(place);
  const { name } = await using(await openDatabase(place, place.log, 'visitor'), (database) =>
    backUp({ ...place, database }, 'manual'),
  );
  return join(backupsFolderOf(place.folder), name);
}

export async function restore(options: Options): Promise<string> {
  const [file] = options.operands;
  if (!file) throw new Error('Name the backup: obmen restore FILE');
  const place = destinationOf(options);
  const kept = await restoreBackup(place, file, {
    given: givenRecoveryKey(options),
    ask: (id) => askRecoveryKey(options, id),
  });
  const report = await using(await openDatabase(place, place.log, 'visitor'), ({ reader }) =>
    reportOfRestore(reader),
  );
  const done = kept
    ? `Restored. What it replaced is kept as ${join(backupsFolderOf(options.folder), kept)}`
    : 'Restored.';
  return `${done}\n${report}`;
}

export async function move(options: Options): Promise<string> {
  if (!options.url) throw new Error('Name the PostgreSQL database with --database.');
  const kept = await moveToPostgres(destinationOf(options));
  return `Moved. From now on start the service with --database. The SQLite office is kept as ${join(backupsFolderOf(options.folder), kept)}`;
}
