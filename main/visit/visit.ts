import type { Call } from '#shared/api/call';
import { type LiveEvent, MAX_WATCHED_CLAIMS } from '#shared/api/events';
import { type BridgedCallName, calls } from '#shared/api/table';
import type { Push } from '#shared/bridge/bridge';
import type { SessionUser } from '#shared/bridge/state';
import { failedWith, CallFailure } from '../api/call-failure';
import { EventStream } from '../api/event-stream';
import { callInput } from '../api/table-request';
import type { Transport } from '../api/transport';
import type { AuthClient } from '../auth/auth-client';
import { Session } from '../auth/session';
import { type Log, messageOf } from '../log';
import { ChatSecret } from './chat-secret';
import { needsLogin, OfficeClient } from './office-client';
import { OwnClaims } from './own-claims';
import type { VisitStorage } from './storage';

export interface VisitParts {
  /** The browser partition of the visitor's window. */
  partition: string;
  storage: VisitStorage;
  transport: Transport;
  auth: AuthClient;
  log: Log;
  push: (push: Push) => void;
  /** `online` or the session's state may have changed. */
  onChange: () => void;
  /** On a kiosk. There a guest who signs in is still the same person, but staff who do are not. */
  isShared: boolean;
  /** The place to clear whatever else the last person may have left behind. */
  onPersonChanged: () => void;
}

/** All that belongs to the person at the screen. Once ended, it pushes nothing and hands over no reply. */
export class Visit {
  readonly partition: string;
  readonly storage: VisitStorage;
  readonly session: Session;
  readonly claims: OwnClaims;
  readonly office: OfficeClient;
  /** True until shown otherwise, so that a start does not flash "offline". */
  online = true;
  readonly #parts: VisitParts;
  readonly #stream: EventStream;
  readonly #chatSecret: ChatSecret;
  #onScreen: string[] = [];
  /** For whom, and with which claims, the stream was last opened. */
  #streamKey?: string;
  #ended = false;
  /** Who was signed in at the last change. */
  #userId?: SessionUser['id'];

  constructor(parts: VisitParts) {
    const { partition, storage, transport, auth } = parts;
    this.#parts = parts;
    this.partition = partition;
    this.storage = storage;
    this.claims = new OwnClaims(storage.claims);
    this.#chatSecret = new ChatSecret(storage.chatSecret, () => this.#updateStream());
    this.session = new Session({
      auth,
      keychain: storage.keychain,
      deviceMarks: storage.deviceMarks,
      onChange: () => this.#changed(),
      onEnd: () => this.#forgetAccount(),
    });
    this.office = new OfficeClient({
      transport,
      session: this.session,
      claims: this.claims,
      chatSecret: this.#chatSecret,
      requests: storage.requests,
      push: (push) => this.#push(push),
      onClaimPlaced: () => this.#updateStream(),
    });
    this.#stream = new EventStream({
      open: (signal) => this.office.openEvents(this.#watched(), signal),
      onEvent: (event) => this.#hear(event),
      onReach: (reachable) => this.#setOnline(reachable),
    });
    void this.#start();
  }

  /** A call that the window asks for. Neither argument is trusted. */
  async call(name: unknown, input: unknown): Promise<unknown> {
    const call: Call | undefined =
      typeof name === 'string' && Object.hasOwn(calls, name) ? calls[name as BridgedCallName] : undefined;
    if (!call || call.mainOnly || call.kind === 'events') throw CallFailure.of('forbidden');
    const { data, error } = callInput.safeParse(input);
    if (error) throw CallFailure.of('invalid', { reason: error.issues[0]?.path.join('.') });
    try {
      const reply = await this.office.call(name as BridgedCallName, data);
      if (this.#ended) throw CallFailure.of('signed_out');
      return reply;
    } catch (failure) {
      const { status } = this.session.state;
      const lacksLogin = failedWith(failure, 401) && failure.code !== 'signed_out' && status !== 'signed_in';
      if (lacksLogin && (needsLogin(call.access) || failure.code === 'token_not_valid')) {
        this.#push({ type: 'login-required', status: status === 'expired' ? 'expired' : 'unauthorized' });
      }
      throw failure;
    }
  }

  watch(uuids: string[]): void {
    this.#onScreen = uuids.map((uuid) => uuid.toLowerCase());
    this.#updateStream();
  }

  /** Stops all pushes and replies, and keeps what is stored, as when the app quits. */
  close(): void {
    this.#ended = true;
    this.#stream.close();
  }

  /** Stops all pushes and replies, and ends the login, as when a kiosk's visitor leaves. */
  async end(): Promise<void> {
    this.close();
    await this.session.logout();
  }

  async #start(): Promise<void> {
    await this.session.restored;
    if (this.session.state.status !== 'signed_in') this.#tryErasing(() => this.claims.forgetAccount());
    await this.session.catchUp();
  }

  #watched(): string[] {
    const own = this.claims.list().map(({ uuid }) => uuid);
    return [...new Set([...this.#onScreen, ...own])].slice(0, MAX_WATCHED_CLAIMS).sort();
  }

  #updateStream(): void {
    const { status, user } = this.session.state;
    if (this.#ended || status === 'restoring') return;
    const key = JSON.stringify([status, user?.id, this.#watched(), this.#chatSecret.exists]);
    if (key === this.#streamKey) return;
    this.#streamKey = key;
    this.#stream.reopen();
  }

  #hear(event: LiveEvent): void {
    if (event.type === 'hello') void this.session.catchUp();
    if (event.type === 'changed' && ['access', 'account'].includes(event.topic)) void this.session.catchUp();
    this.#push({ type: 'live', event });
  }

  #setOnline(online: boolean): void {
    if (online === this.online) return;
    this.online = online;
    this.#parts.log.info(online ? 'The office is reachable again' : 'The office is out of reach');
    this.#changed();
  }

  #changed(): void {
    this.#followPerson();
    this.#updateStream();
    if (!this.#ended) this.#parts.onChange();
  }

  #forgetAccount(): void {
    this.#onScreen = [];
    this.#tryErasing(() => this.claims.forgetAccount());
    this.#tryErasing(() => this.#chatSecret.forget());
  }

  #followPerson(): void {
    const { user } = this.session.state;
    const before = this.#userId;
    this.#userId = user?.id;
    if (before === user?.id) return;
    const displacesGuest = before === undefined && this.#parts.isShared && Boolean(user?.staff);
    if (displacesGuest) {
      this.claims.forgetAll();
      this.#forgetAccount();
    }
    // Told a moment later: when one account replaces another, the new one is signed in by then.
    if (displacesGuest || before !== undefined)
      queueMicrotask(() => this.#ended || this.#parts.onPersonChanged());
  }

  /** A full disk must not keep anyone signed in. */
  #tryErasing(write: () => void): void {
    try {
      write();
    } catch (error) {
      this.#parts.log.error(`The account's traces could not be removed: ${messageOf(error)}`);
    }
  }

  #push(push: Push): void {
    if (!this.#ended) this.#parts.push(push);
  }
}
