import type { z } from 'zod';
import { accountCalls } from '../accounts/calls';
import { tokenCalls } from '../accounts/token-calls';
import { backupCalls } from '../backups/calls';
import { cardCalls } from '../cards/calls';
import { chatCalls } from '../chat/calls';
import { claimCalls } from '../claims/calls';
import { staffClaimCalls } from '../claims/staff-calls';
import { contentCalls } from '../content/calls';
import { deskCalls } from '../desk/calls';
import { ledgerCalls } from '../ledger/calls';
import { loyaltyCalls } from '../loyalty/calls';
import { mailCalls } from '../mail/calls';
import { officeCalls } from '../office/calls';
import { settingsCalls } from '../office/settings';
import { orderCalls } from '../orders/calls';
import { peopleCalls } from '../people/calls';
import { calculatorCalls } from '../rates/calculator-calls';
import { rateCalls } from '../rates/calls';
import { verificationCalls } from '../verification/calls';
import { serviceCalls } from './calls';

/** Every call of the API. Routing, validation, OpenAPI, the bridge and the typed client come from here. */
export const calls = {
  ...accountCalls,
  ...backupCalls,
  ...calculatorCalls,
  ...cardCalls,
  ...chatCalls,
  ...claimCalls,
  ...contentCalls,
  ...deskCalls,
  ...ledgerCalls,
  ...loyaltyCalls,
  ...mailCalls,
  ...officeCalls,
  ...orderCalls,
  ...peopleCalls,
  ...rateCalls,
  ...serviceCalls,
  ...settingsCalls,
  ...staffClaimCalls,
  ...tokenCalls,
  ...verificationCalls,
};

export type Calls = typeof calls;
export type CallName = keyof Calls;
export type BridgedCallName = { [N in CallName]: Calls[N] extends { mainOnly: true } ? never : N }[CallName];

export type Part = 'params' | 'query' | 'body';

type Sent<C, P extends Part> =
  C extends Record<P, infer S extends z.ZodType>
    ? Record<string, never> extends z.input<S>
      ? Partial<Record<P, z.input<S>>>
      : Record<P, z.input<S>>
    : unknown;

/** What a client sends: those of `params`, `query`, `body` and `file` that the call has. */
export type CallInput<N extends CallName> = Sent<Calls[N], 'params'> &
  Sent<Calls[N], 'query'> &
  Sent<Calls[N], 'body'> &
  (Calls[N] extends { kind: 'upload' } ? { file: Uint8Array } : unknown);

export type CallReply<N extends CallName> = z.output<Calls[N]['reply']>;
