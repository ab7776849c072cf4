import type { HistoryEvent } from '#shared/claims/schemas';
import type { Tx, View } from '../office/transact';
import type { ClaimRow } from './tables';

/** `before` is null for a claim that has just been placed. */
export type ClaimEffect = (tx: Tx, claim: ClaimRow, before: ClaimRow | null) => Promise<void>;

declare module '../office/transact' {
  interface Hooks {
    /**
     * What else happens when a claim takes a new status, in the same transaction. A claim can leave
     * `completed` (a bounce, a reversal) and `expired` or `cancelled` (a late payment), and enter them again.
     */
    claimEffects: ClaimEffect[];
    /** The status of a claim whose money is in and agreed: `received`, unless it must wait for an identity check. */
    statusOnceFunded: (tx: Tx, claim: ClaimRow) => Promise<'received' | 'verification'>;
    /** An identity check was approved for the old payout details. Takes that back, if there was one. */
    withdrawApproval: (tx: Tx, claim: ClaimRow) => Promise<void>;
    /** Queues the letter, if any, that an event calls for. */
    tellCustomer: (tx: Tx, claim: ClaimRow, before: ClaimRow | null, event: HistoryEvent) => Promise<void>;
    /** A cashier has taken the claim, or no longer has it. Called at the end of the work. */
    followClaim: (tx: Tx, claim: ClaimRow) => Promise<void>;
    /** A claim has been paid exactly its lowered sum. Called at the end of the work. */
    followLowered: (tx: Tx, claim: ClaimRow) => Promise<void>;
    /** Unmatched money has been counted towards a claim. */
    followPayment: (tx: Tx, paymentId: number, claimNumber: number) => Promise<void>;
    /** Refuses unmatched money that the bank or the chain no longer shows as it was booked. */
    refuseIfAlarming: (view: View, paymentId: number) => Promise<void>;
    /** Refuses a payment that staff have just recorded, if the same money was seen on the account and is in the books. */
    refuseIfBookedFromLine: (tx: Tx, paymentId: number) => Promise<void>;
    /** The columns that change when a late payment finds the claim's promo code used up. */
    reliefOnReopening: (view: View, claim: ClaimRow) => Promise<Partial<ClaimRow>>;
  }
}
