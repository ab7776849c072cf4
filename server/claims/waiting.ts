import type { AliasableExpression, ExpressionBuilder } from 'kysely';
import type { Time } from '../clock';
import type { Tables } from '../db/tables';

/**
 * When the claim came to wait for staff: for a check of a reported payment, or for a transfer. Null while the next
 * move is someone else's, as with cash to be collected or a refund with no account.
 */
export function waitingSince(eb: ExpressionBuilder<Tables, 'claims'>): AliasableExpression<Time | null> {
  const waits = eb.and([
    eb('claims.frozen', '=', false),
    eb.or([
      eb('claims.status', '=', 'paid_reported'),
      eb('claims.status', '=', 'received').and('claims.payoutAccount', 'is not', null),
      eb('claims.status', '=', 'refund_due').and('claims.refundAccount', 'is not', null),
    ]),
  ]);
  const lastInAnotherStatus = eb
    .selectFrom('claimEvents as earlier')
    .select((earlier) => earlier.fn.max('earlier.id').as('id'))
    .whereRef('earlier.claimNumber', '=', 'claims.number')
    .whereRef('earlier.status', '!=', 'claims.status');
  const enteredStatus = eb
    .selectFrom('claimEvents')
    .select((events) => events.fn.min('claimEvents.at').as('at'))
    .whereRef('claimEvents.claimNumber', '=', 'claims.number')
    .where('claimEvents.id', '>', lastInAnotherStatus);
  return eb.case().when(waits).then(enteredStatus.$asScalar()).end();
}
