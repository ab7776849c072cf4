import { audit } from '../audit/audit';
import { storageFault } from '../db/faults';
import type { Handlers } from '../http/handler';
import { spendLimit } from '../limits/limits';
import { reasonOf } from '../office/reason';
import { attempt } from '../office/routine';
import { conflict, Refusal } from '../refusal';
import { backUp } from './back-up';
import { BACKUP } from './daily';
import { listBackups, backupsFolderOf } from './files';
import { readSecondFolder, setSecondFolder } from './second-folder';

const BY_BUTTON = { key: 'backups', max: 10, seconds: 3600 };

export const backupHandlers = {
  'office.backups': async ({ service: { folder }, view }) => ({
    folder: backupsFolderOf(folder),
    backups: await listBackups(folder),
    secondFolder: await readSecondFolder(view.db),
  }),

  'office.setSecondBackupFolder': async ({ service, user, body }) => ({
    secondFolder: await setSecondFolder(service, body.folder, user.id),
  }),

  'office.backUp': async ({ service, user, watcher: { key } }) => {
    await service.transact((tx) => spendLimit(tx, BY_BUTTON));
    // Without the watcher's signal: a backup is worth finishing for a caller who has hung up.
    const backup = await attempt(service, BACKUP, () => backUp(service, 'manual', { key })).catch(
      (err: Error) => {
        if (err instanceof Refusal || storageFault(err)) throw err;
        service.log.error({ err }, 'A backup failed');
        throw conflict('backup_failed', reasonOf(err));
      },
    );
    await service.transact((tx) =>
      audit(tx, { actorId: user.id, action: 'backup.made', subject: 'backups', details: backup }),
    );
    return backup;
  },
} satisfies Handlers;
