import type { LiveEvent } from '../api/events';
import { MAX_WATCHED_CLAIMS } from '../api/stream';
import type { BridgedCallName } from '../api/table';
import type { Push } from '../bridge/bridge';
import type { FrontHandlers } from '../bridge/front-table';
import type { SessionUser } from '../bridge/state';
import { CallFailure, failedWith } from './call-failure';
import { ChatSecret } from './chat-secret';
import type { EventStream, EventStreamParts } from './event-stream';
import type { KeyedRequest } from './keyed-requests';
import { needsLogin, OfficeClient, type OfficeClientParts } from './office-client';
import { type OwnClaim, OwnClaims } from './own-claims';
import type { Login, LoginListener } from './parts';
import type { AnyInput } from './request';
import type { Store } from './store';

export interface VisitStores {
  claims: Store<OwnClaim[]>;
  chatSecret: Store<string | null>;
  requests: Store<KeyedRequest[]>;
}

type Stream = Pick<EventStream, 'reopen' | 'close'>;

export interface BaseVisitParts<L extends Login> extends Pick<OfficeClientParts, 'wire' | 'digest'> {
  storage: VisitStores;
  makeLogin: (listener: LoginListener) => L;
  makeStream: (parts: EventStreamParts) => Stream;
  log: Record<'info' | 'error', (message: string) => void>;
  push: (push: Push) => void;
  /** `online` or the session's state may have changed. */
  onChange: () => void;
  /** On a kiosk. There a guest who signs in is still the same person, but staff who do are not. */
  isShared: boolean;
  /** The place to clear whatever else the last person may have left behind. */
  onPersonChanged: () => void;
}

/** All that belongs to the person at the screen, in the app or in a browser. Once ended, it pushes nothing and hands over no reply. */
export class BaseVisit<L extends Login> {
  readonly session: L;
  readonly claims: OwnClaims;
  readonly office: OfficeClient;
  /** True until shown otherwise, so that a start does not flash "offline". */
  online = true;
  readonly #parts: BaseVisitParts<L>;
  readonly #stream: Stream;
  readonly #chatSecret: ChatSecret;
  #onScreen: string[] = [];
  /** For whom, and with which claims, the stream was last opened. */
  #streamKey?: string;
  #ended = false;
  /** Who was signed in at the last change. */
  #userId?: SessionUser['id'];

  constructor(parts: BaseVisitParts<L>) {
    const { storage, wire, digest } = parts;
    this.#parts = parts;
    this.claims = new OwnClaims(storage.claims);
    this.#chatSecret = new ChatSecret(storage.chatSecret, () => this.#updateStream());
    this.session = parts.makeLogin({ onChange: () => this.#changed(), onEnd: () => this.#forgetAccount() });
    this.office = new OfficeClient({
      wire,
      digest,
      session: this.session,
      claims: this.claims,
      chatSecret: this.#chatSecret,
      requests: storage.requests,
      push: (push) => this.#push(push),
      onClaimPlaced: () => this.#updateStream(),
    });
    this.#stream = parts.makeStream({
      open: (signal) => this.office.openEvents(this.#watched(), signal),
      onData: (data) => this.#hear(wire.eventOf(data)),
      onReach: (reachable) => this.#setOnline(reachable),
    });
    void this.#start();
  }

  /** A call that the page asks for. */
  async call(name: string, input: AnyInput): Promise<unknown> {
    const call = this.office.endpoint(name);
    if (call.mainOnly || call.kind === 'events') throw CallFailure.of('forbidden');
    try {
      const reply = await this.office.call(name as BridgedCallName, input);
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

  handlers(): FrontHandlers<`/front-api/${'claims' | 'requests'}/`> {
    return {
      '/front-api/claims/mine': () => this.claims.list(),
      '/front-api/claims/watch': ({ uuids }) => this.watch(uuids),
      '/front-api/requests/unseen': () => this.office.unseenRequests(),
      '/front-api/requests/settle': ({ key }) => this.office.settle(key),
      '/front-api/requests/seen': ({ key }) => this.office.forgetRequest(key),
    };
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

  #hear(event: LiveEvent | undefined): void {
    if (!event) return;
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
      this.#parts.log.error(`The account's traces could not be removed: ${String(error)}`);
    }
  }

  #push(push: Push): void {
    if (!this.#ended) this.#parts.push(push);
  }
}
