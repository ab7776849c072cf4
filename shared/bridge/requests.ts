import { z } from 'zod';
import type { BridgedCallName, Calls } from '../api/table';
import { defineFrontCalls } from './front-call';

type NamesWith<Idempotency> = {
  [N in BridgedCallName]: Calls[N] extends { idempotency: Idempotency } ? N : never;
}[BridgedCallName];

/** The calls that take an idempotency key. */
export type KeyedCallName = NamesWith<string>;
/** The calls that are refused without one: they move money or place a claim. */
export type MoneyCallName = NamesWith<'required'>;

export const requestKey = z.uuidv4();

/** `void` is final: the key can never book anything. A `done` has no `reply` if this release cannot read it. */
const requestOutcome = z.object({ outcome: z.enum(['done', 'void']), reply: z.unknown().optional() });
export type RequestOutcome = z.infer<typeof requestOutcome>;

const sentRequest = z.object({ key: z.string(), name: z.string(), sentAt: z.string().optional() });
export type SentRequest = z.infer<typeof sentRequest>;

const byKey = z.object({ key: requestKey });

/** Main remembers a keyed request from before it is sent until the window has shown what became of it. */
export const requestFrontCalls = defineFrontCalls({
  /** The remembered requests of whoever is at the screen, oldest first. */
  '/front-api/requests/unseen': { input: z.void(), output: z.array(sentRequest) },
  /** Asks the service what became of one. If it has not arrived, it is voided. */
  '/front-api/requests/settle': { input: byKey, output: requestOutcome },
  '/front-api/requests/seen': { input: byKey, output: z.void() },
});
