import type { Localized } from '#shared/i18n/language';

type FromApp =
  | { type: 'stop' }
  | { type: 'proxy'; origin: string; proxy: string | null }
  | { type: 'first-manager'; email: string; password: string };

type ToApp =
  | { type: 'listening'; url: string }
  | { type: 'failed'; message: string }
  | { type: 'proxy'; origin: string }
  | { type: 'first-manager'; problem?: Localized };

/** The channel to the app, when the app runs the service in a utility process. */
export interface ParentPort {
  postMessage(message: ToApp): void;
  on(event: 'message', listener: (event: { data: FromApp }) => void): void;
  off(event: 'message', listener: (event: { data: FromApp }) => void): void;
}

export const parent = (process as { parentPort?: ParentPort }).parentPort;
