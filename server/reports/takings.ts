import type { LedgerSubject } from '#shared/ledger/subjects';
import { subjectOf } from '../claims/find';
import type { ClaimRow } from '../claims/tables';
import type { Time } from '../clock';
import type { DealRow } from '../desk/tables';
import { officeDay } from '../office/office';
import type { Tx } from '../office/transact';
import type { PriceRecord } from '../rates/valuation';

async function addToDay(tx: Tx, day: string, exchange: PriceRecord, sign: 1 | -1): Promise<void> {
  const turnover = exchange.baseValue * BigInt(sign);
  const earnings = exchange.earnings * BigInt(sign);
  await tx.db
    .insertInto('dailyTakings')
    .values({ day, from: exchange.from, to: exchange.to, exchanges: sign, turnover, earnings })
    .onConflict((row) =>
      row.columns(['day', 'from', 'to']).doUpdateSet((eb) => ({
        exchanges: eb('dailyTakings.exchanges', '+', sign),
        turnover: eb('dailyTakings.turnover', '+', turnover),
        earnings: eb('dailyTakings.earnings', '+', earnings),
      })),
    )
    .execute();
}

async function count(tx: Tx, subject: LedgerSubject, exchange: PriceRecord, at: Time): Promise<void> {
  const day = officeDay(tx.office, at);
  await tx.db.insertInto('takingDays').values({ subject, day }).execute();
  await addToDay(tx, day, exchange, 1);
}

async function uncount(tx: Tx, subject: LedgerSubject, exchange: PriceRecord): Promise<void> {
  const counted = await tx.db
    .deleteFrom('takingDays')
    .where('subject', '=', subject)
    .returning('day')
    .executeTakeFirst();
  if (counted) await addToDay(tx, counted.day, exchange, -1);
}

export async function countClaimTakings(tx: Tx, claim: ClaimRow, before: ClaimRow | null): Promise<void> {
  if (claim.status === 'completed') await count(tx, subjectOf(claim), claim, tx.now);
  else if (before?.status === 'completed') await uncount(tx, subjectOf(claim), before);
}

export async function countDealTakings(
  tx: Tx,
  deal: DealRow,
  { event }: { event: 'booked' | 'reversed' },
): Promise<void> {
  const subject = `deal:${deal.id}` as const;
  if (event === 'booked') await count(tx, subject, deal, deal.madeAt);
  else await uncount(tx, subject, deal);
}
