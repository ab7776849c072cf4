import { audit } from '../audit/audit';
import { currencyOf, amountText } from '../catalogue/currencies';
import type { DealEffect } from './hooks';
import type { DealRow } from './tables';

export function dealSubject({ id }: Pick<DealRow, 'id'>): `deal:${number}` {
  return `deal:${id}`;
}

export const auditDeal: DealEffect = (tx, deal, { event, actorId, note }) =>
  audit(tx, {
    actorId,
    action: `deal.${event}`,
    subject: dealSubject(deal),
    details: {
      give: amountText(deal.give, currencyOf(tx.office, deal.from)),
      get: amountText(deal.get, currencyOf(tx.office, deal.to)),
      terms: deal.terms,
      approvedBy: event === 'booked' ? deal.approvedBy : deal.reversalApprovedBy,
      note,
    },
  });
