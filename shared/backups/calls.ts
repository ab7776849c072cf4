import { z } from 'zod';
import { defineCalls } from '../api/call';
import { line, time } from '../api/fields';
import { taskQuery } from '../tasks/calls';

/** Why a backup was made. `replaced` is what a restore wrote over. */
export const backupCause = z.enum(['manual', 'daily', 'migration', 'replaced']);
export type BackupCause = z.infer<typeof backupCause>;

export const backup = z.object({ name: z.string(), cause: backupCause, madeAt: time, bytes: z.int() });
export type Backup = z.infer<typeof backup>;

/** Where backups are also copied. */
const secondFolder = z.string().nullable();

export const backupCalls = defineCalls({
  'office.backups': {
    method: 'GET',
    path: '/office/backups/',
    summary: "The backups in this instance's folder, newest first",
    access: 'manage-backups',
    reply: z.object({ folder: z.string(), backups: z.array(backup), secondFolder }),
  },
  'office.setSecondBackupFolder': {
    method: 'PUT',
    path: '/office/backups/second-folder/',
    summary: "Have backups copied to a folder on the service's machine; null stops that",
    access: 'manage-backups',
    body: z.object({ folder: line(1000).nullable() }),
    reply: z.object({ secondFolder }),
  },
  'office.backUp': {
    method: 'POST',
    path: '/office/backups/',
    summary: 'Make a consistent backup while the office goes on working',
    access: 'manage-backups',
    heavy: true,
    query: taskQuery,
    status: 201,
    reply: backup,
  },
});
