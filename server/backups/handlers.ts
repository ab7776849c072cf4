import { checkOwnPassword } from '../accounts/own-password';
import { audit } from '../audit/audit';
import { storageFault } from '../db/faults';
import type { Handlers } from '../http/handler';
import { spendLimit } from '../limits/limits';
import { reasonOf } from '../office/reason';
import { attempt } from '../office/routine';
import { conflict, Refusal } from '../refusal';
import { backUp } from './back-up';
import { BACKUP } from './daily';
import { encryptEarlierBackups } from './earlier-backups';
import { listBackups, backupsFolderOf } from './files';
import { confirmRecoveryKey, makeRecoveryKey, unconfirmedKeyOf } from './new-key';
import { readRecovery } from './recovery-key';
import { readSecondFolder, setSecondFolder } from './second-folder';

const BY_BUTTON = { key: 'backups', max: 10, seconds: 3600 };

export const backupHandlers = {
  'office.backups': async ({ service: { folder }, view: { db }, user }) => {
    const recovery = await readRecovery(db);
    return {
      folder: backupsFolderOf(folder),
      backups: await listBackups(folder),
      secondFolder: await readSecondFolder(db),
      recoveryKey: recovery ? { id: recovery.id, confirmedAt: recovery.confirmedAt } : null,
      unconfirmedKeyId: await unconfirmedKeyOf(db, user.id),
    };
  },

  'office.makeRecoveryKey': async ({ service, view, user, body }) => {
    await checkOwnPassword({ service, view, user }, 'password', body.password);
    return makeRecoveryKey(service, user.id);
  },

  'office.confirmRecoveryKey': async ({ service, user, body, watcher: { key } }) => {
    const { id, confirmedAt } = await confirmRecoveryKey(service, user.id, body.recoveryKey);
    await encryptEarlierBackups(service, { key });
    return { id, confirmedAt };
  },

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
