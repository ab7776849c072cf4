import { z } from 'zod';
import { defineCalls } from '../api/call';
import { line, time } from '../api/fields';
import { taskQuery } from '../tasks/calls';
import { MAX_TYPED_KEY_LENGTH } from './recovery-key';

/** Why a backup was made. `replaced` is what a restore wrote over. */
export const backupCause = z.enum(['manual', 'daily', 'migration', 'replaced']);
export type BackupCause = z.infer<typeof backupCause>;

export const backup = z.object({
  name: z.string(),
  cause: backupCause,
  madeAt: time,
  bytes: z.int(),
  /** The recovery key that opens it. Null if it is not encrypted. */
  keyId: z.string().nullable(),
});
export type Backup = z.infer<typeof backup>;

/** Where backups are also copied. */
const secondFolder = z.string().nullable();

const confirmedKey = z.object({ id: z.string(), confirmedAt: time });

export const backupCalls = defineCalls({
  'office.backups': {
    method: 'GET',
    path: '/office/backups/',
    summary: "The backups in this instance's folder, newest first",
    access: 'manage-backups',
    reply: z.object({
      folder: z.string(),
      backups: z.array(backup),
      secondFolder,
      recoveryKey: confirmedKey.nullable(),
      /** A key that the caller has made and not yet confirmed. */
      unconfirmedKeyId: z.string().nullable(),
    }),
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
  'office.makeRecoveryKey': {
    method: 'POST',
    path: '/office/backups/recovery-key/',
    summary: 'Make a recovery key. It is given this once, and changes nothing until it is confirmed.',
    access: 'manage-backups',
    body: z.object({ password: z.string().max(1000) }),
    status: 201,
    reply: z.object({ id: z.string(), recoveryKey: z.string() }),
  },
  'office.confirmRecoveryKey': {
    method: 'PUT',
    path: '/office/backups/recovery-key/',
    summary:
      'Type the new recovery key back, and have all backups encrypted to it. The key in force is accepted too.',
    access: 'manage-backups',
    heavy: true,
    query: taskQuery,
    body: z.object({ recoveryKey: z.string().max(MAX_TYPED_KEY_LENGTH) }),
    reply: confirmedKey,
  },
});
