import type { Tier } from '#shared/loyalty/settings';
import { BASE_SCALE, sum, toMinor, type Decimal } from '#shared/money/amount';
import type { Time } from '../clock';
import type { Tx, View } from '../office/transact';
import { NO_RELIEF } from '../rates/prices';
import type { CustomerRow } from './tables';

/** What a claim or a deal adds to a turnover. */
export interface Counted {
  customerId: number | null;
  baseValue: bigint;
}

async function addToTurnover(
  tx: Tx,
  { customerId, baseValue }: Counted,
  count: number,
  at: Time,
): Promise<void> {
  if (customerId === null) return;
  await tx.db
    .updateTable('customers')
    .set((eb) => ({
      exchanges: eb('exchanges', '+', count),
      turnover: eb('turnover', '+', baseValue * BigInt(count)),
      seenAt: eb.case().when('seenAt', '<', at).then(at).else(eb.ref('seenAt')).end(),
    }))
    .where('id', '=', customerId)
    .execute();
}

export function countExchange(tx: Tx, exchange: Counted, at = tx.now): Promise<void> {
  return addToTurnover(tx, exchange, 1, at);
}

export function uncountExchange(tx: Tx, exchange: Counted): Promise<void> {
  return addToTurnover(tx, exchange, -1, tx.now);
}

/** A claim counts for as long as it is completed. */
export async function keepClaimTurnover(
  tx: Tx,
  claim: Counted & { status: string },
  before: (Counted & { status: string }) | null,
): Promise<void> {
  if (before?.status === 'completed') await uncountExchange(tx, before);
  if (claim.status === 'completed') await countExchange(tx, claim);
}

/** Of all a customer's records, in hundredths of the base currency. */
export function turnoverIn(records: Pick<CustomerRow, 'turnover' | 'broughtTurnover'>[]): bigint {
  return sum(records.map(({ turnover, broughtTurnover }) => turnover + broughtTurnover));
}

export function thresholdOf(tier: Tier): bigint {
  return toMinor(tier.turnover, BASE_SCALE);
}

export function discountAt({ office }: Pick<View, 'office'>, turnover: bigint): Decimal {
  return office.settings.tiers.findLast((tier) => thresholdOf(tier) <= turnover)?.discount ?? NO_RELIEF;
}
