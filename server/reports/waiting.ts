import type { Waiting } from '#shared/reports/calls';
import { unpayableCurrencies } from '../catalogue/money-accounts';
import { countUnreadChats } from '../chat/messages';
import { countClaims } from '../claims/counts';
import { countOf } from '../db/paging';
import { countShipments } from '../desk/transit-list';
import type { View } from '../office/transact';
import { countOverdue } from '../payments/reconciling/open-items';

/** Each count is a running total, or reads an index of the waiting rows alone. */
export async function readWaiting(view: View): Promise<Waiting> {
  const { db } = view;
  return {
    paymentsToCheck: await countClaims(view, ['paid_reported']),
    payouts: await countClaims(view, ['received']),
    refunds: await countClaims(view, ['refund_due']),
    verifications: await countClaims(view, ['verification']),
    flags:
      (await countOf(db.selectFrom('flags').where('reviewedBy', 'is', null))) +
      (await countOf(db.selectFrom('blockFlags').where('open', '=', true))),
    unexplained: await countOf(db.selectFrom('paymentLines').where('state', '=', 'unexplained')),
    unreconciled: await countOverdue(view),
    unmatched: await countOf(db.selectFrom('receipts').where('state', '=', 'unmatched')),
    withdrawals: await countOf(db.selectFrom('withdrawals').where('status', '=', 'wdwait')),
    ...(await countShipments(view)),
    chats: await countUnreadChats(view),
    letters: await countOf(db.selectFrom('letters').where('state', '=', 'failed')),
    unpayable: (await unpayableCurrencies(view)).length,
  };
}
