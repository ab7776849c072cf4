import type { Call } from '#shared/api/call';
import { type LiveEvent, liveEvent } from '#shared/api/events';
import { type CallName, calls } from '#shared/api/table';
import { BaseVisit, type BaseVisitParts } from '#shared/visit/base-visit';
import { CallFailure } from '#shared/visit/call-failure';
import { EventStream } from '#shared/visit/event-stream';
import type { Wire } from '#shared/visit/parts';
import type { HttpRequest } from '#shared/visit/request';
import { callInput, replyOf } from '../api/table-request';
import { jsonOf, type Transport } from '../api/transport';
import { type AuthClient, bearer } from '../auth/auth-client';
import { Session } from '../auth/session';
import { digestOf } from './digest';
import type { VisitStorage } from './storage';

export interface VisitParts extends Omit<
  BaseVisitParts<Session>,
  'wire' | 'digest' | 'makeLogin' | 'makeStream'
> {
  /** The browser partition of the visitor's window. */
  partition: string;
  storage: VisitStorage;
  transport: Transport;
  auth: AuthClient;
}

/** The service may be of another release, so all that it sends is checked against the table. */
function wireOver(transport: Transport): Wire {
  const signed = (request: HttpRequest, access?: string): HttpRequest => ({
    ...request,
    headers: { ...request.headers, ...bearer(access) },
  });
  return {
    endpoints: calls,
    send: async (name, request, access) =>
      replyOf(calls[name as CallName], await transport.send(signed(request, access))),
    open: async (request, access) => (await transport.open(signed(request, access))).body,
    canRead: (name, reply) => Boolean((calls as Record<string, Call>)[name]?.reply.safeParse(reply).success),
    eventOf(data) {
      const event = jsonOf(data);
      return liveEvent.safeParse(event).success ? (event as LiveEvent) : undefined;
    },
  };
}

/** The visit of whoever is at the app's window. */
export class Visit extends BaseVisit<Session> {
  readonly partition: string;
  readonly storage: VisitStorage;

  constructor({ partition, transport, auth, ...parts }: VisitParts) {
    const { keychain, deviceMarks } = parts.storage;
    super({
      ...parts,
      wire: wireOver(transport),
      digest: digestOf,
      makeLogin: (listener) => new Session({ auth, keychain, deviceMarks, ...listener }),
      makeStream: (streamParts) => new EventStream(streamParts),
    });
    this.partition = partition;
    this.storage = parts.storage;
  }

  /** Neither argument is trusted. */
  override async call(name: unknown, input: unknown): Promise<unknown> {
    if (typeof name !== 'string') throw CallFailure.of('forbidden');
    const { data, error } = callInput.safeParse(input);
    if (error) throw CallFailure.of('invalid', { reason: error.issues[0]?.path.join('.') });
    return super.call(name, data);
  }

  /** Stops all pushes and replies, and ends the login, as when a kiosk's visitor leaves. */
  async end(): Promise<void> {
    this.close();
    await this.session.logout();
  }
}
