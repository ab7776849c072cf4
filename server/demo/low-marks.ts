import type { Decimal } from '#shared/money/amount';
import type { Tx } from '../office/transact';
import { setLowMark } from '../reserves/stocks';

const lowMarks: Record<string, Decimal> = {
  USDTTRC20: '20000',
  SBERRUB: '1500000',
  BTC: '0.25',
  CASHUSD: '10000',
};

export async function seedLowMarks(tx: Tx): Promise<void> {
  for (const [code, mark] of Object.entries(lowMarks)) await setLowMark(tx, code, mark, null);
}
