import type { Tx } from '../office/transact';
import type { DealRow } from './tables';

export interface DealEvent {
  event: 'booked' | 'reversed';
  actorId: number;
  /** The reason for a reversal. */
  note?: string;
}

export type DealEffect = (tx: Tx, deal: DealRow, event: DealEvent) => Promise<void>;

declare module '../office/transact' {
  interface Hooks {
    /** What else happens when a deal is booked or reversed, in the same transaction. Each happens once at most. */
    dealEffects: DealEffect[];
    /** Lets go of the claims that a cashier has taken. */
    releaseClaimsOf: (tx: Tx, cashierId: number) => Promise<void>;
  }
}
