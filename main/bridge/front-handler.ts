import type { z } from 'zod';
import { frontCalls, type FrontName, type FrontOutput } from '#shared/bridge/front-table';
import { CallFailure } from '../api/call-failure';

/** A handler for every front call whose name starts with `Prefix`, such as `'/front-api/kiosk/'`. */
export type FrontHandlers<Prefix extends string = string> = {
  [N in FrontName as N extends `${Prefix}${string}` ? N : never]: (
    input: z.output<(typeof frontCalls)[N]['input']>,
  ) => FrontOutput<N> | Promise<FrontOutput<N>>;
};

/** Runs a front call that the window asks for. Neither its name nor its input is trusted. */
export async function answerFront(handlers: FrontHandlers, name: unknown, input: unknown): Promise<unknown> {
  if (typeof name !== 'string' || !Object.hasOwn(frontCalls, name)) throw CallFailure.of('forbidden');
  const { data, error } = frontCalls[name as FrontName].input.safeParse(input);
  if (error) throw CallFailure.of('invalid', { reason: error.issues[0]?.path.join('.') });
  return handlers[name as FrontName](data as never);
}
