import { parseDate } from '@internationalized/date';
import type { Decimal } from '#shared/money/amount';
import { officeDay } from '../office/office';
import type { Tx } from '../office/transact';
import { setLowMark } from '../reserves/stocks';

const DAYS = 42;

/** On a usual day: how many exchanges, the roubles in each, and what is earned of every thousand. */
const usualDay: [from: string, to: string, exchanges: number, roubles: number, perMille: number][] = [
  ['USDTTRC20', 'SBERRUB', 14, 61_000, 15],
  ['SBPRUB', 'USDTTRC20', 9, 47_000, 17],
  ['CASHRUB', 'CASHUSD', 11, 52_000, 10],
  ['CASHEUR', 'CASHRUB', 6, 44_000, 10],
  ['BTC', 'SBERRUB', 2, 138_000, 15],
  ['USDTERC20', 'SEPAEUR', 1, 96_000, 16],
];
/** From Sunday. */
const weekdayPercents = [58, 104, 97, 101, 109, 126, 77];

const lowMarks: Record<string, Decimal> = {
  USDTTRC20: '20000',
  SBERRUB: '1500000',
  BTC: '0.25',
  CASHUSD: '10000',
};

/** Totals alone, up to yesterday, with no claims behind them: weeks of real ones would slow the first start. */
export async function seedPast(tx: Tx): Promise<void> {
  const today = parseDate(officeDay(tx.office, tx.now));
  const rows = Array.from({ length: DAYS }, (_, index) => index + 1).flatMap((ago) => {
    const day = today.subtract({ days: ago }).toString();
    const weekday = weekdayPercents[new Date(day).getUTCDay()] ?? 100;
    return usualDay.map(([from, to, usual, roubles, perMille], line) => {
      const luck = (ago * ago * 31 + line * 17 + ago * line * 7) % 53;
      const exchanges = Math.ceil((usual * weekday * (92 + luck - ago / 2)) / 11_000);
      const turnover = BigInt(exchanges * roubles * (80 + luck));
      return { day, from, to, exchanges, turnover, earnings: (turnover * BigInt(perMille)) / 1000n };
    });
  });
  await tx.db.insertInto('dailyTakings').values(rows).execute();
  for (const [code, mark] of Object.entries(lowMarks)) await setLowMark(tx, code, mark, null);
}
