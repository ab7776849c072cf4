import type { z } from 'zod';
import { frontCalls, type FrontName, type FrontOutput } from '#shared/bridge/front-table';
import { Refusal } from '../api/refusal';

/** A feature's share is `FrontHandlers<'/front-api/feature/'>`. The compiler sees to it that none is missing. */
export type FrontHandlers<Prefix extends string = string> = {
  [N in FrontName as N extends `${Prefix}${string}` ? N : never]: (
    input: z.output<(typeof frontCalls)[N]['input']>,
  ) => FrontOutput<N> | Promise<FrontOutput<N>>;
};

/** Runs a front call that the window asks for. Neither its name nor its input is trusted. */
export async function answerFront(handlers: FrontHandlers, name: unknown, input: unknown): Promise<unknown> {
  if (typeof name !== 'string' || !Object.hasOwn(frontCalls, name)) throw Refusal.of('forbidden');
  const { data, error } = frontCalls[name as FrontName].input.safeParse(input);
  if (error) throw Refusal.of('invalid', { reason: error.issues[0]?.path.join('.') });
  return handlers[name as FrontName](data as never);
}
