import type { Localized } from '../i18n/language';
import type { OfficeLock } from '../sealing/lock';

// What the app and its embedded service say to each other.

export type FromApp =
  | { type: 'stop' }
  | { type: 'read-key'; key: string | null }
  | { type: 'write-key'; kept: boolean }
  | { type: 'unlock'; recoveryKey?: string }
  | { type: 'proxy'; origin: string; proxy: string | null }
  | { type: 'first-manager'; email: string; password: string };

export type ToApp =
  | { type: 'listening'; url: string }
  | { type: 'failed'; message: string; problem?: Localized }
  | { type: 'read-key'; id: string }
  | { type: 'write-key'; id: string; key: string }
  | { type: 'locked'; lock: OfficeLock; problem?: Localized }
  | { type: 'proxy'; origin: string }
  | { type: 'first-manager'; problem?: Localized };
