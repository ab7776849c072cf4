import type { LiveEvent } from '../api/events';
import type { SessionState, SessionUser } from '../bridge/state';
import type { Endpoint, HttpRequest } from './request';

/** The login. The app keeps its tokens in the keychain; a browser has them in cookies that no script can read. */
export interface Login {
  readonly state: SessionState;
  /** Resolves once it is known whether anybody is signed in. */
  readonly restored: Promise<void>;
  /** Who is signed in, asking the service if that is not known yet. */
  identify(): Promise<SessionUser | null>;
  /** Reads the account again. Never rejects. */
  catchUp(): Promise<void>;
  /** Sends as whoever is signed in, or with no `access` as a guest; on a 401, refreshes once and retries once. */
  authorized<T>(needsLogin: boolean, send: (access: string | undefined) => Promise<T>): Promise<T>;
}

export interface LoginListener {
  onChange: () => void;
  /** The account is gone from this device: by logout, by expiry, or because another has signed in. */
  onEnd: () => void;
}

/** The way to the service. Every failure is thrown as a `CallFailure`. */
export interface Wire {
  /** The calls that can be made this way, by name. */
  endpoints: Record<string, Endpoint>;
  send(name: string, request: HttpRequest, access?: string): Promise<unknown>;
  open(request: HttpRequest, access?: string): Promise<AsyncIterable<Uint8Array>>;
  /** Whether a stored reply, which an earlier release may have asked for, can be handed to the page. */
  canRead(name: string, reply: unknown): boolean;
  /** Undefined for an event that this release does not know. */
  eventOf(data: string): LiveEvent | undefined;
}
