import type { Localized } from '#shared/i18n/language';
import type { OfficeLock } from '#shared/sealing/lock';

type FromApp =
  | { type: 'stop' }
  | { type: 'read-key'; key: string | null }
  | { type: 'write-key'; kept: boolean }
  | { type: 'unlock'; recoveryKey?: string }
  | { type: 'proxy'; origin: string; proxy: string | null }
  | { type: 'first-manager'; email: string; password: string };

type ToApp =
  | { type: 'listening'; url: string }
  | { type: 'failed'; message: string; problem?: Localized }
  | { type: 'read-key'; id: string }
  | { type: 'write-key'; id: string; key: string }
  | { type: 'locked'; lock: OfficeLock; problem?: Localized }
  | { type: 'proxy'; origin: string }
  | { type: 'first-manager'; problem?: Localized };

/** The channel to the app, when the app runs the service in a utility process. */
export interface ParentPort {
  postMessage(message: ToApp): void;
  on(event: 'message', listener: (event: { data: FromApp }) => void): void;
  off(event: 'message', listener: (event: { data: FromApp }) => void): void;
}

export const parent = (process as { parentPort?: ParentPort }).parentPort;

/** The app's next message of one of these types. */
export function nextFrom<T extends FromApp['type']>(
  app: ParentPort,
  ...types: T[]
): Promise<FromApp & { type: T }> {
  return new Promise((resolve) => {
    function hear({ data }: { data: FromApp }): void {
      if (!types.includes(data.type as T)) return;
      app.off('message', hear);
      resolve(data as FromApp & { type: T });
    }
    app.on('message', hear);
  });
}
