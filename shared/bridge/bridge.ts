import type { LiveEvent } from '../api/events';
import type { ApiError } from '../api/fields';
import type { BridgedCallName, CallInput, CallReply } from '../api/table';
import type { Store } from '../visit/store';
import type { FrontInput, FrontName, FrontOutput } from './front-table';
import type { KeyedCallName, MoneyCallName } from './requests';
import type { AppState } from './state';

export const channels = { call: 'obmen:call', front: 'obmen:front', push: 'obmen:push' } as const;

/** A refusal by the service or by main. With no answer at all, `status` is 0 and `code` is `offline`. */
export type CallError = ApiError & { status: number; url?: string };

/** Errors cross the bridge as values, because Electron keeps only the message of a thrown one. */
export type CallResult<T> = { ok: true; value: T } | { ok: false; error: CallError };

/** What main tells the window unasked. */
export type Push =
  | { type: 'state'; state: AppState }
  | { type: 'live'; event: LiveEvent }
  /** From an `obmen://` link or a notification. The window goes there only if the path is in its route table. */
  | { type: 'navigate'; path: string }
  /** A call that needs a login was refused; `status` goes into the address of the login page. */
  | { type: 'login-required'; status: 'unauthorized' | 'expired' }
  /** Before a restart for an update. No answer to `/front-api/updates/answer` means "not now". */
  | { type: 'may-restart'; question: number }
  /** The site has a new build, which a reload would bring. */
  | { type: 'outdated' }
  | { type: 'upload-progress'; name: BridgedCallName; sentBytes: number; totalBytes: number };

/** The idempotency key. The form makes it, because only the form knows a repeat from a new request. */
type Key<N> = N extends MoneyCallName
  ? { key: string }
  : N extends KeyedCallName
    ? { key?: string }
    : unknown;

/** `window.obmen`: main in the app, `renderer/browser/` on the site. It adds the login, claim secrets and the language. */
export interface Bridge {
  call<N extends BridgedCallName>(name: N, input: CallInput<N> & Key<N>): Promise<CallResult<CallReply<N>>>;
  front<N extends FrontName>(name: N, input: FrontInput<N>): Promise<CallResult<FrontOutput<N>>>;
  onPush(listener: (push: Push) => void): () => void;
  /** Where the path to return to after a login is kept, if not in session storage. */
  wantedPath?: Store<string | null>;
}
