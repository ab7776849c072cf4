import type { CallName, CallReply } from '#shared/api/table';
import type { Caller } from '../http/caller';
import type { AllHandlers } from '../http/handler';
import type { AnyHandler } from '../http/route';
import { viewOf, type Service } from '../office/service';
import { Refusal } from '../refusal';

/** Runs a call's handler for a caller whom the site has already let in. A refusal is thrown. */
export type Ask = <N extends CallName>(name: N, caller: Caller, input?: object) => Promise<CallReply<N>>;

export function askerOf(service: Service, handlers: AllHandlers): Ask {
  return async (name, caller, input) => {
    const request = { ...input, service, caller, user: caller.user, view: await viewOf(service) };
    const reply = await (handlers[name] as AnyHandler)(request);
    if (reply instanceof Refusal) throw reply;
    return reply as never;
  };
}

/** For `catch`: a refusal means that there is no such thing, and a fault stays one. */
export function unlessRefused(error: unknown): undefined {
  if (error instanceof Refusal) return undefined;
  throw error;
}
