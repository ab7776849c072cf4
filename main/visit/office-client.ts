import type { Access, Call } from '#shared/api/call';
import { type BridgedCallName, type CallName, type CallReply, calls } from '#shared/api/table';
import type { Push } from '#shared/bridge/bridge';
import type { SessionUser } from '#shared/bridge/state';
import { isDefinite, CallFailure } from '../api/call-failure';
import { type AnyInput, checked, replyOf, requestFor } from '../api/table-request';
import type { HttpRequest, Transport } from '../api/transport';
import { bearer } from '../auth/auth-client';
import type { Session } from '../auth/session';
import type { Store } from '../storage/store';
import type { ChatSecret } from './chat-secret';
import { digestOf, type KeyedRequest, KeyedRequests, type RequestOutcome } from './keyed-requests';
import type { OwnClaims } from './own-claims';

/** Long enough for a slow request to finish on its own, instead of being voided. */
const ASK_OUTCOME_AFTER_MS = 3000;

export interface OfficeClientParts {
  transport: Transport;
  session: Session;
  claims: OwnClaims;
  chatSecret: ChatSecret;
  requests: Store<KeyedRequest[]>;
  push: (push: Push) => void;
  onClaimPlaced: () => void;
}

function isForStaff(access: Access): boolean {
  return access === 'staff' || access === 'manager';
}

export function needsLogin(access: Access): boolean {
  return access === 'user' || isForStaff(access);
}

function senderOf(user: SessionUser | null): string | null {
  return user && digestOf(user.id);
}

/** The table's calls as one visitor makes them: with their bearer, claim secrets and idempotency keys. */
export class OfficeClient {
  readonly #parts: OfficeClientParts;
  readonly #keyed: KeyedRequests;
  #outcomeTimer?: NodeJS.Timeout;

  constructor(parts: OfficeClientParts) {
    this.#parts = parts;
    this.#keyed = new KeyedRequests({
      store: parts.requests,
      askOutcome: (request) => this.#askOutcome(request),
      onOutcome: ({ name }, learned) =>
        parts.push({ type: 'outcome', name: name as BridgedCallName, ...learned }),
    });
  }

  async call<N extends CallName>(name: N, input: AnyInput = {}): Promise<CallReply<N>> {
    const call: Call = calls[name];
    const request = requestFor(call, input);
    request.headers = this.#parts.chatSecret.headerFor(name);
    const uuid = input.params?.uuid;
    if (typeof uuid === 'string' && !isForStaff(call.access)) {
      request.headers['x-claim-secret'] = this.#parts.claims.secretOf(uuid);
    }
    if (call.kind === 'upload') {
      request.onProgress = (sentBytes, totalBytes) =>
        this.#parts.push({ type: 'upload-progress', name: name as BridgedCallName, sentBytes, totalBytes });
    }
    const reply = await (call.idempotency ? this.#sendOnce(name, input, request) : this.#send(call, request));
    return reply as CallReply<N>;
  }

  async openEvents(claims: string[], signal: AbortSignal): Promise<AsyncIterable<Buffer>> {
    const { session, transport, chatSecret } = this.#parts;
    const request = requestFor(calls['service.events'], { query: { claims: claims.join(',') || undefined } });
    const reply = await session.authorized(false, (access) =>
      transport.open({
        ...request,
        signal,
        headers: { ...chatSecret.headerFor('service.events'), ...bearer(access) },
      }),
    );
    return reply.body;
  }

  /** Tells the window what became of the requests that it never got an answer to. */
  askOutcomes(): Promise<void> {
    return this.#keyed.askOutcomes([null, senderOf(this.#parts.session.state.user)]);
  }

  forgetAccount(): void {
    this.#keyed.forgetAnswered();
  }

  async #send(call: Call, request: HttpRequest, asGuest = false): Promise<unknown> {
    const { session, transport } = this.#parts;
    const send = async (access?: string): Promise<unknown> =>
      replyOf(call, await transport.send({ ...request, headers: { ...request.headers, ...bearer(access) } }));
    if (asGuest || call.access === 'public') return send();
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

  async #sendOnce(name: CallName, input: AnyInput, request: HttpRequest): Promise<unknown> {
    const call: Call = calls[name];
    const user = await this.#parts.session.identify();
    // A captcha counts once, so a retry brings another, and is the same request all the same.
    const body = { ...(input.body as object), captcha: undefined };
    const file = input.file && digestOf(Buffer.from(input.file).toString('base64'));
    const digestFrom = (who: string | null): string => digestOf([who, name, request.url, body, file]);
    // A guest who signs in and tries again still means the first request, whose key holds for a guest alone.
    const sender = this.#keyed.expectsRetry(digestFrom(null)) ? null : senderOf(user);
    const digest = digestFrom(sender);
    try {
      return await this.#keyed.send(
        { digest, name, sender, byStaff: isForStaff(call.access) },
        async (key) => {
          this.#assertSender(sender);
          const keyed = { ...request, headers: { ...request.headers, 'idempotency-key': key } };
          const asGuest = sender === null && !needsLogin(call.access);
          return this.#keepClaimSecret(name, sender, await this.#send(call, keyed, asGuest));
        },
      );
    } catch (error) {
      if (!isDefinite(error)) {
        clearTimeout(this.#outcomeTimer);
        this.#outcomeTimer = setTimeout(() => void this.askOutcomes(), ASK_OUTCOME_AFTER_MS).unref();
      }
      throw error;
    }
  }

  async #askOutcome({ key, name, sender }: KeyedRequest): Promise<RequestOutcome> {
    this.#assertSender(sender);
    // Never as a guest by accident: a guest could be told `void` about an account's request that was booked.
    const call: Call = { ...calls['service.settle'], access: sender ? 'user' : 'public' };
    const learned = (await this.#send(call, requestFor(call, { body: { key } }))) as RequestOutcome;
    if (learned.outcome === 'void') return learned;
    const reply = checked(calls[name as CallName].reply, learned.reply);
    return { outcome: 'done', reply: this.#keepClaimSecret(name, sender, reply) };
  }

  #assertSender(sender: string | null): void {
    if (sender && sender !== senderOf(this.#parts.session.state.user)) throw CallFailure.of('signed_out');
  }

  /** Keeps a new claim's secret, and returns the reply without it. */
  #keepClaimSecret(name: string, sender: string | null, reply: unknown): unknown {
    if (name !== 'claims.place') return reply;
    const { secret, ...claim } = reply as CallReply<'claims.place'>;
    const { uuid, number, createdAt } = claim;
    this.#parts.claims.add({ uuid, number, createdAt, secret, ofAccount: sender !== null });
    this.#parts.onClaimPlaced();
    return claim;
  }
}
