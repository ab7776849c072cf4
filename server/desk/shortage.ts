import type { Arrival } from '#shared/desk/transit-calls';
import { toDecimal } from '#shared/money/amount';
import { amountText, currencyOf } from '../catalogue/currencies';
import { vaultAccount } from '../ledger/accounts';
import type { Tx } from '../office/transact';
import { conflict, invalid } from '../refusal';
import { bookDifferences, EXPLAIN } from './counts';
import { cashIn, type CashLine } from './sums';
import type { TransitRow } from './tables';

/** Takes out of the receiving vault what a shipment lacked, and returns it. */
export async function bookShortage(
  tx: Tx,
  { id, toBranchId, toTillId }: TransitRow,
  sent: CashLine[],
  { arrived, reason }: Arrival,
  actorId: number,
): Promise<CashLine[]> {
  if (toTillId !== null) {
    throw conflict('wrong_status', {
      ru: 'Передачу между кассами принимают целиком или не принимают',
      en: 'A transfer between tills is accepted whole, or declined',
    });
  }
  const missing = cashIn(tx.office, 'arrived', arrived).flatMap(({ currency, amount }, index) => {
    const due = sent.find((line) => line.currency === currency)?.amount ?? 0n;
    if (amount <= due) return amount < due ? { currency, amount: due - amount } : [];
    const most = amountText(due, currencyOf(tx.office, currency));
    throw invalid(`arrived.${index}.amount`, {
      ru: `Отправлено только ${most}. Излишек проводят пересчётом хранилища.`,
      en: `Only ${most} was sent. A surplus is booked by counting the vault.`,
    });
  });
  if (missing.length > 0 && !reason) throw invalid('reason', EXPLAIN);

  const gaps = missing.map(({ currency, amount }) => ({
    currency,
    difference: toDecimal(-amount, currencyOf(tx.office, currency).scale),
  }));
  const heading = { kind: 'transit_gap', subject: `transit:${id}`, actorId, note: reason } as const;
  await bookDifferences(tx, heading, vaultAccount(toBranchId), gaps);
  for (const { currency, amount } of missing) {
    await tx.db
      .updateTable('transitLines')
      .set({ missing: amount })
      .where('transitId', '=', id)
      .where('currency', '=', currency)
      .execute();
  }
  return missing;
}
