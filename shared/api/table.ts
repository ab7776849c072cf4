import type { z } from 'zod';
import { accountCalls } from '../accounts/calls';
import { secondFactorCalls } from '../accounts/second-factor-calls';
import { tokenCalls } from '../accounts/token-calls';
import { auditCalls } from '../audit/calls';
import { backupCalls } from '../backups/calls';
import { restoreCalls } from '../backups/restore-calls';
import { blockCalls } from '../blocks/calls';
import { bulletinCalls } from '../bulletins/calls';
import { calculatorCalls } from '../calculator/calls';
import { cardCalls } from '../cards/calls';
import { archiveCalls } from '../catalogue/archive-calls';
import { branchCalls } from '../catalogue/branch-calls';
import { currencyCalls } from '../catalogue/currency-calls';
import { chatCalls } from '../chat/calls';
import { claimCalls } from '../claims/calls';
import { hintCalls } from '../claims/hint-calls';
import { claimListCalls } from '../claims/list-calls';
import { queueCalls } from '../claims/queue-calls';
import { staffClaimCalls } from '../claims/staff-calls';
import { unpaidCalls } from '../claims/unpaid-calls';
import { visitCalls } from '../claims/visit-calls';
import { contentCalls } from '../content/calls';
import { customerCalls } from '../customers/calls';
import { demoCalls } from '../demo/calls';
import { approvalCalls } from '../desk/approval-calls';
import { deskCalls } from '../desk/calls';
import { orderCalls } from '../desk/order-calls';
import { transitCalls } from '../desk/transit-calls';
import { vaultCalls } from '../desk/vault-calls';
import { exportCalls } from '../exports/calls';
import { foundingCalls } from '../first-start/calls';
import { healthCalls } from '../health/calls';
import { lookCalls } from '../look/calls';
import { loyaltyCalls } from '../loyalty/calls';
import { mailCalls } from '../mail/calls';
import { paymentCalls } from '../payments/calls';
import { keyCalls } from '../payments/key-calls';
import { paymentOrderCalls } from '../payments/order-calls';
import { reconcileCalls } from '../payments/reconcile-calls';
import { statementCalls } from '../payments/statement-calls';
import { watchCalls } from '../payments/watch-calls';
import { peopleCalls } from '../people/calls';
import { privacyCalls } from '../privacy/calls';
import { rateCalls } from '../rates/calls';
import { reportCalls } from '../reports/calls';
import { moneyAccountCalls } from '../reserves/account-calls';
import { bookingCalls } from '../reserves/booking-calls';
import { reserveCalls } from '../reserves/calls';
import { settingsCalls } from '../settings/settings';
import { taskCalls } from '../tasks/calls';
import { verificationCalls } from '../verification/calls';
import { gateCalls } from '../verification/gate-calls';
import { serviceCalls } from './calls';

/** Every call of the API. Routing, validation, OpenAPI, the bridge and the typed client come from here. */
export const calls = {
  ...accountCalls,
  ...secondFactorCalls,
  ...auditCalls,
  ...backupCalls,
  ...restoreCalls,
  ...healthCalls,
  ...bookingCalls,
  ...moneyAccountCalls,
  ...archiveCalls,
  ...branchCalls,
  ...bulletinCalls,
  ...calculatorCalls,
  ...cardCalls,
  ...chatCalls,
  ...claimCalls,
  ...claimListCalls,
  ...contentCalls,
  ...demoCalls,
  ...currencyCalls,
  ...deskCalls,
  ...approvalCalls,
  ...orderCalls,
  ...transitCalls,
  ...vaultCalls,
  ...exportCalls,
  ...foundingCalls,
  ...lookCalls,
  ...loyaltyCalls,
  ...mailCalls,
  ...paymentCalls,
  ...hintCalls,
  ...keyCalls,
  ...paymentOrderCalls,
  ...peopleCalls,
  ...customerCalls,
  ...rateCalls,
  ...reportCalls,
  ...reserveCalls,
  ...serviceCalls,
  ...settingsCalls,
  ...queueCalls,
  ...staffClaimCalls,
  ...statementCalls,
  ...taskCalls,
  ...tokenCalls,
  ...unpaidCalls,
  ...visitCalls,
  ...verificationCalls,
  ...blockCalls,
  ...gateCalls,
  ...privacyCalls,
  ...watchCalls,
  ...reconcileCalls,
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
