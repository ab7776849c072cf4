import { frontCalls, type FrontHandlers, type FrontName } from '#shared/bridge/front-table';
import { CallFailure } from '#shared/visit/call-failure';

/** Runs a front call that the window asks for. Neither its name nor its input is trusted. */
export async function answerFront(handlers: FrontHandlers, name: unknown, input: unknown): Promise<unknown> {
  if (typeof name !== 'string' || !Object.hasOwn(frontCalls, name)) throw CallFailure.of('forbidden');
  const { data, error } = frontCalls[name as FrontName].input.safeParse(input);
  if (error) throw CallFailure.of('invalid', { reason: error.issues[0]?.path.join('.') });
  return handlers[name as FrontName](data as never);
}
