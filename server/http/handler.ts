import type { z } from 'zod';
import type { Permission } from '#shared/accounts/permissions';
import type { CallName, CallReply, Calls, Part } from '#shared/api/table';
import type { Subscription } from '../live/streams';
import type { Service } from '../office/service';
import type { Tx, View } from '../office/transact';
import type { Refusal } from '../refusal';
import type { Watcher, WrittenFile } from '../tasks/tasks';
import type { Caller, User } from './caller';

type Parsed<C, P extends Part> =
  C extends Record<P, infer S extends z.ZodType> ? Record<P, z.output<S>> : unknown;

/**
 * A request that has passed its entry's access rule and schemas. A call with `idempotency` is
 * already inside its transaction, `tx`; any other reads through `view` and writes through `service.transact`.
 */
export type Request<N extends CallName> = { service: Service; caller: Caller } & Parsed<Calls[N], 'params'> &
  Parsed<Calls[N], 'query'> &
  Parsed<Calls[N], 'body'> &
  (Calls[N] extends { takesApiKey: true }
    ? unknown
    : Calls[N] extends { access: 'user' | Permission }
      ? { user: User }
      : unknown) &
  (Calls[N] extends { idempotency: string } ? { tx: Tx } : { view: View }) &
  (Calls[N] extends { heavy: true } ? { watcher: Watcher } : unknown) &
  (Calls[N] extends { kind: 'upload' } ? { file: Buffer } : unknown);

type Result<N extends CallName> = Calls[N] extends { kind: 'events' }
  ? Subscription
  : Calls[N] extends { kind: 'file'; heavy: true }
    ? WrittenFile
    : CallReply<N>;

/** Throwing a refusal undoes the handler's writes. Returning one keeps them, such as a count of wrong guesses. */
export type Handler<N extends CallName> = (request: Request<N>) => Promise<Refusal | Result<N>>;

export type AllHandlers = { [N in CallName]: Handler<N> };

/** A feature's share of the handlers. */
export type Handlers = Partial<AllHandlers>;
