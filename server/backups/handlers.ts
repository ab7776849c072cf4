import { audit } from '../audit/audit';
import type { Handlers } from '../http/handler';
import { spendLimit } from '../limits/limits';
import { backUp } from './back-up';
import { listBackups, backupsFolderOf } from './files';

const BY_BUTTON = { key: 'backups', max: 10, seconds: 3600 };

export const backupHandlers = {
  'office.backups': async ({ service: { folder } }) => ({
    folder: backupsFolderOf(folder),
    backups: await listBackups(folder),
  }),

  'office.backUp': async ({ service, user }) => {
    await service.transact((tx) => spendLimit(tx, BY_BUTTON));
    const backup = await backUp(service, 'manual');
    await service.transact((tx) =>
      audit(tx, { actorId: user.id, action: 'backup.made', subject: 'backups', details: backup }),
    );
    return backup;
  },
} satisfies Handlers;
