import { isPermission } from '#shared/accounts/permissions';
import type { Access, Call } from '#shared/api/call';
import { type BridgedCallName, type CallName, type CallReply, calls } from '#shared/api/table';
import type { Push } from '#shared/bridge/bridge';
import type { RequestOutcome, SentRequest } from '#shared/bridge/requests';
import type { SessionUser } from '#shared/bridge/state';
import { CallFailure } from '../api/call-failure';
import { type AnyInput, replyOf, requestFor } from '../api/table-request';
import type { HttpRequest, Transport } from '../api/transport';
import { bearer } from '../auth/auth-client';
import type { Session } from '../auth/session';
import type { Store } from '../storage/store';
import type { ChatSecret } from './chat-secret';
import { digestOf } from './digest';
import { type KeyedRequest, KeyedRequests } from './keyed-requests';
import type { OwnClaims } from './own-claims';

export interface OfficeClientParts {
  transport: Transport;
  session: Session;
  claims: OwnClaims;
  chatSecret: ChatSecret;
  requests: Store<KeyedRequest[]>;
  push: (push: Push) => void;
  onClaimPlaced: () => void;
}

export function needsLogin(access: Access): boolean {
  return access === 'user' || isPermission(access);
}

function senderOf(user: SessionUser | null): string | null {
  return user && digestOf(user.id);
}

/** The table's calls as one visitor makes them: with their bearer, claim secrets and idempotency keys. */
export class OfficeClient {
  readonly #parts: OfficeClientParts;
  readonly #keyed: KeyedRequests;

  constructor(parts: OfficeClientParts) {
    this.#parts = parts;
    this.#keyed = new KeyedRequests(parts.requests);
  }

  async call<N extends CallName>(name: N, input: AnyInput = {}): Promise<CallReply<N>> {
    const call: Call = calls[name];
    const request = requestFor(call, input);
    request.headers = this.#parts.chatSecret.headerFor(name);
    const uuid = input.params?.uuid;
    if (typeof uuid === 'string' && !isPermission(call.access)) {
      request.headers['x-claim-secret'] = this.#parts.claims.secretOf(uuid);
    }
    if (call.kind === 'upload') {
      request.onProgress = (sentBytes, totalBytes) =>
        this.#parts.push({ type: 'upload-progress', name: name as BridgedCallName, sentBytes, totalBytes });
    }
    const key = call.idempotency && input.key;
    const reply = await (key
      ? this.#sendKeyed(name, key, request)
      : this.#send(call, request).then((sent) => this.#keepClaimSecret(name, null, sent)));
    return reply as CallReply<N>;
  }

  async openEvents(claims: string[], signal: AbortSignal): Promise<AsyncIterable<Buffer>> {
    const { session, transport, chatSecret } = this.#parts;
    const request = requestFor(calls['service.events'], {
      query: { claims: claims.join(',') || undefined, rates: 'by_price' },
    });
    const reply = await session.authorized(false, (access) =>
      transport.open({
        ...request,
        signal,
        headers: { ...chatSecret.headerFor('service.events'), ...bearer(access) },
      }),
    );
    return reply.body;
  }

  async unseenRequests(): Promise<SentRequest[]> {
    const { session } = this.#parts;
    await session.restored;
    const senders = [null, senderOf(await session.identify().catch(() => null))];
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
    const call: Call = { ...calls['service.settle'], access: sender ? 'user' : 'public' };
    const learned = (await this.#send(call, requestFor(call, { body: { key } }))) as RequestOutcome;
    this.#assertSender(sender);
    if (learned.outcome === 'void') return learned;
    const reply = this.#keepClaimSecret(name, sender, learned.reply);
    // The name and the stored reply may be those of an earlier release.
    const readable = (calls as Record<string, Call>)[name]?.reply.safeParse(learned.reply).success;
    return { outcome: 'done', reply: readable ? reply : undefined };
  }

  forgetRequest(key: string): void {
    this.#keyed.forget(key);
  }

  async #send(call: Call, request: HttpRequest, asGuest = false): Promise<unknown> {
    const { session, transport } = this.#parts;
    const send = async (access?: string): Promise<unknown> =>
      replyOf(call, await transport.send({ ...request, headers: { ...request.headers, ...bearer(access) } }));
    const needsNoBearer = call.access === 'public' && !(call.fullerForStaff && session.state.user?.staff);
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
    const call: Call = calls[name];
    const sender = senderOf(await this.#parts.session.identify());
    const saved = { key, name, sender, byStaff: isPermission(call.access), sentAt: new Date().toISOString() };
    const keyed = { ...request, headers: { ...request.headers, 'idempotency-key': key } };
    const asGuest = sender === null && !needsLogin(call.access);
    return this.#keyed.send(saved, async () =>
      this.#keepClaimSecret(name, sender, await this.#send(call, keyed, asGuest)),
    );
  }

  #assertSender(sender: string | null): void {
    if (sender && sender !== senderOf(this.#parts.session.state.user)) throw CallFailure.of('signed_out');
  }

  /** Keeps the secret of a claim that was placed or found, and returns the reply without it. */
  #keepClaimSecret(name: string, sender: string | null, reply: unknown): unknown {
    if (name !== 'claims.place' && name !== 'claims.findByTicket') return reply;
    const { secret, ...claim } = reply as CallReply<'claims.place'>;
    if (!secret && name === 'claims.findByTicket') return claim;
    const { uuid, number, createdAt } = claim;
    this.#parts.claims.add({ uuid, number, createdAt, secret, ofAccount: sender !== null });
    this.#parts.onClaimPlaced();
    return claim;
  }
}
