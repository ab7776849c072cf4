import type { LiveEvent, Topic } from '#shared/api/events';
import type { BridgedCallName, CallInput, CallReply } from '#shared/api/table';
import type { Bridge, CallError, CallResult } from '#shared/bridge/bridge';
import type { FrontInput, FrontName, FrontOutput } from '#shared/bridge/front-table';
import type { MoneyCallName } from '#shared/bridge/requests';
import { t } from './texts';

declare global {
  interface Window {
    obmen: Bridge;
  }
}

/** A call of the service, or a `/front-api/…` call that main answers itself. Money moves only by an `Intention`. */
export type Name = Exclude<BridgedCallName, MoneyCallName> | FrontName;

export type Input<N extends BridgedCallName | FrontName> = N extends FrontName
  ? FrontInput<N>
  : N extends BridgedCallName
    ? CallInput<N>
    : never;

export type Reply<N extends BridgedCallName | FrontName> = N extends FrontName
  ? FrontOutput<N>
  : N extends BridgedCallName
    ? CallReply<N>
    : never;

/** The input may be left out where nothing in it is required. */
type InputArgument<N extends Name> =
  undefined extends Input<N>
    ? [input?: Input<N>]
    : Record<never, never> extends Input<N>
      ? [input?: Input<N>]
      : [input: Input<N>];

/** A call that failed. `message` and `fields` are already in the person's language. */
export class Failure extends Error {
  readonly status: number;
  readonly code: string;
  readonly fields: Record<string, string[]>;

  /** `reply` also holds an error's extra data, such as the fresh `quote` of `rate_changed`. */
  constructor(readonly reply: CallError) {
    super(reply.detail);
    this.status = reply.status;
    this.code = reply.code;
    this.fields = reply.fields ?? {};
  }

  get offline(): boolean {
    return this.code === 'offline';
  }

  /** Anything else that was thrown is a fault of ours: it is reported, and the person is told in plain words. */
  static from(thrown: unknown): Failure {
    if (thrown instanceof Failure) return thrown;
    reportError(thrown);
    return new Failure({ status: 500, code: 'unexpected', detail: t.fault });
  }
}

/** Resolves with the reply, or rejects with a `Failure`. */
export async function call<N extends Name>(name: N, ...[input]: InputArgument<N>): Promise<Reply<N>> {
  const result: CallResult<unknown> = name.startsWith('/front-api/')
    ? await window.obmen.front(name as FrontName, input as never)
    : await window.obmen.call(name as BridgedCallName, (input ?? {}) as never);
  if (!result.ok) throw new Failure(result.error);
  return result.value as Reply<N>;
}

export function onLive(listener: (event: LiveEvent) => void): () => void {
  return window.obmen.onPush((push) => {
    if (push.type === 'live') listener(push.event);
  });
}

export interface Watch {
  topics?: readonly Topic[];
  /** Leaves out changes that name another key, such as other claims. */
  key?: string;
}

/** Calls back when what is watched may be out of date: it changed, or the stream has just (re)connected. */
export function onStale({ topics = [], key }: Watch, listener: () => void): () => void {
  return onLive((event) => {
    const changed =
      event.type === 'changed' && topics.includes(event.topic) && (!key || !event.key || event.key === key);
    if (changed || event.type === 'hello') listener();
  });
}
