import type { Tx } from '../db/transact';
import { audit } from '../office/audit';
import { countDealTakings } from '../office/takings';
import { currencyOf, spell } from '../rates/currencies';
import type { DealRow } from './tables';

export interface DealEvent {
  event: 'booked' | 'reversed';
  actorId: number;
  /** The reason for a reversal. */
  note?: string;
}

export type DealEffect = (tx: Tx, deal: DealRow, happening: DealEvent) => Promise<void>;

export function dealSubject({ id }: Pick<DealRow, 'id'>): string {
  return `deal:${id}`;
}

const auditDeal: DealEffect = (tx, deal, { event, actorId, note }) =>
  audit(tx, {
    actorId,
    action: `deal.${event}`,
    subject: dealSubject(deal),
    details: {
      give: spell(deal.give, currencyOf(tx.office, deal.from)),
      get: spell(deal.get, currencyOf(tx.office, deal.to)),
      terms: deal.terms,
      approvedBy: event === 'booked' ? deal.approvedBy : deal.reversalApprovedBy,
      note,
    },
  });

/** What else happens when a deal is booked or reversed, in the same transaction. Each happens once at most. */
export const dealEffects: DealEffect[] = [auditDeal, countDealTakings];
