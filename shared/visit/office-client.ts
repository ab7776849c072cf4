import type { Access } from '../api/call';
import type { BridgedCallName, CallName, CallReply } from '../api/table';
import type { Push } from '../bridge/bridge';
import type { RequestOutcome, SentRequest } from '../bridge/requests';
import type { SessionUser } from '../bridge/state';
import { isForCustomers } from '../site/calls';
import { CallFailure } from './call-failure';
import type { ChatSecret } from './chat-secret';
import { type KeyedRequest, KeyedRequests } from './keyed-requests';
import type { OwnClaims } from './own-claims';
import type { Login, Wire } from './parts';
import { type AnyInput, type Endpoint, type HttpRequest, requestFor } from './request';
import type { Store } from './store';

export interface OfficeClientParts {
  wire: Wire;
  session: Login;
  /** What a saved request names its sender by. */
  digest: (userId: SessionUser['id']) => string;
  claims: OwnClaims;
  chatSecret: ChatSecret;
  requests: Store<KeyedRequest[]>;
  push: (push: Push) => void;
  onClaimPlaced: () => void;
}

export function needsLogin(access: Access): boolean {
  return access === 'user' || !isForCustomers(access);
}

/** The table's calls as one visitor makes them: with their bearer, claim secrets and idempotency keys. */
export class OfficeClient {
  readonly #parts: OfficeClientParts;
  readonly #keyed: KeyedRequests;

  constructor(parts: OfficeClientParts) {
    this.#parts = parts;
    this.#keyed = new KeyedRequests(parts.requests);
  }

  endpoint(name: string): Endpoint {
    const { endpoints } = this.#parts.wire;
    const endpoint = Object.hasOwn(endpoints, name) && endpoints[name];
    if (!endpoint) throw CallFailure.of('forbidden');
    return endpoint;
  }

  async call<N extends CallName>(name: N, input: AnyInput = {}): Promise<CallReply<N>> {
    const call = this.endpoint(name);
    const request = requestFor(call, input);
    request.headers = this.#parts.chatSecret.headerFor(name);
    const uuid = input.params?.uuid;
    if (typeof uuid === 'string' && isForCustomers(call.access)) {
      request.headers['x-claim-secret'] = this.#parts.claims.secretOf(uuid);
    }
    if (call.kind === 'upload') {
      request.onProgress = (sentBytes, totalBytes) =>
        this.#parts.push({ type: 'upload-progress', name: name as BridgedCallName, sentBytes, totalBytes });
    }
    const key = call.idempotency && input.key;
    const reply = await (key
      ? this.#sendKeyed(name, key, request)
      : this.#send(name, call.access, request).then((sent) => this.#keepClaimSecret(name, null, sent)));
    return reply as CallReply<N>;
  }

  async openEvents(claims: string[], signal: AbortSignal): Promise<AsyncIterable<Uint8Array>> {
    const { session, wire, chatSecret } = this.#parts;
    const request = requestFor(this.endpoint('service.events'), {
      query: { claims: claims.join(',') || undefined, rates: 'by_price' },
    });
    const headers = chatSecret.headerFor('service.events');
    return session.authorized(false, (access) => wire.open({ ...request, signal, headers }, access));
  }

  /** Takes on the claim of a link, if the service knows the secret. */
  async adoptClaim(uuid: string, secret: string): Promise<void> {
    const request = requestFor(this.endpoint('claims.get'), { params: { uuid } });
    request.headers = { 'x-claim-secret': secret };
    const claim = (await this.#parts.wire.send('claims.get', request)) as CallReply<'claims.get'>;
    if (claim.owned) this.#keepClaimSecret('claims.place', null, { ...claim, secret });
  }

  async unseenRequests(): Promise<SentRequest[]> {
    const { session } = this.#parts;
    await session.restored;
    const senders = [null, this.#senderOf(await session.identify().catch(() => null))];
    return this.#keyed
      .list()
      .filter(({ sender }) => senders.includes(sender))
      .map(({ key, name, sentAt }) => ({ key, name, sentAt }));
  }

  async settle(key: string): Promise<RequestOutcome> {
    const request = await this.#keyed.find(key);
    // A request is saved before it is sent, so this one never left.
    if (!request) return { outcome: 'void' };
    const { name, sender } = request;
    this.#assertSender(sender);
    // Never as a guest by accident: a guest could be told `void` about an account's request that was booked.
    const access = sender ? 'user' : 'public';
    const asking = requestFor(this.endpoint('service.settle'), { body: { key } });
    const learned = (await this.#send('service.settle', access, asking)) as RequestOutcome;
    this.#assertSender(sender);
    if (learned.outcome === 'void') return learned;
    const reply = this.#keepClaimSecret(name, sender, learned.reply);
    const readable = this.#parts.wire.canRead(name, learned.reply);
    return { outcome: 'done', reply: readable ? reply : undefined };
  }

  forgetRequest(key: string): void {
    this.#keyed.forget(key);
  }

  async #send(name: CallName, access: Access, request: HttpRequest, asGuest = false): Promise<unknown> {
    const { session, wire } = this.#parts;
    const call = { ...this.endpoint(name), access };
    const send = (token?: string): Promise<unknown> => wire.send(name, request, token);
    const needsNoBearer = access === 'public' && !(call.fullerForStaff && session.state.user?.staff);
    if (asGuest || needsNoBearer) return send();
    try {
      return await session.authorized(needsLogin(call.access), send);
    } catch (error) {
      // What a guest may read should not fail just because the login ended on the way.
      const loginEnded =
        error instanceof CallFailure && ['token_not_valid', 'signed_out'].includes(error.code);
      if (loginEnded && call.method === 'GET' && !needsLogin(call.access)) return send();
      throw error;
    }
  }

  async #sendKeyed(name: CallName, key: string, request: HttpRequest): Promise<unknown> {
    const call = this.endpoint(name);
    const sender = this.#senderOf(await this.#parts.session.identify());
    const saved = {
      key,
      name,
      sender,
      byStaff: !isForCustomers(call.access),
      sentAt: new Date().toISOString(),
    };
    const keyed = { ...request, headers: { ...request.headers, 'idempotency-key': key } };
    const asGuest = sender === null && !needsLogin(call.access);
    return this.#keyed.send(saved, async () =>
      this.#keepClaimSecret(name, sender, await this.#send(name, call.access, keyed, asGuest)),
    );
  }

  #senderOf(user: SessionUser | null): string | null {
    return user && this.#parts.digest(user.id);
  }

  #assertSender(sender: string | null): void {
    if (sender && sender !== this.#senderOf(this.#parts.session.state.user))
      throw CallFailure.of('signed_out');
  }

  /** Keeps the secret of a claim that was placed or found, and returns the reply without it. */
  #keepClaimSecret(name: string, sender: string | null, reply: unknown): unknown {
    if (!['claims.place', 'claims.findByTicket', 'claims.findByLetter'].includes(name)) return reply;
    const { secret, ...claim } = reply as CallReply<'claims.place'>;
    if (!secret && name === 'claims.findByTicket') return claim;
    const { uuid, number, createdAt } = claim;
    this.#parts.claims.add({ uuid, number, createdAt, secret, ofAccount: sender !== null });
    this.#parts.onClaimPlaced();
    return claim;
  }
}
