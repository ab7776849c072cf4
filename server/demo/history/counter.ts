import { toDecimal, toMinor, type Decimal } from '#shared/money/amount';
import { quote } from '#shared/rates/pricing';
import { closeShift } from '../../desk/closing';
import { makeDeal } from '../../desk/deals';
import { orderCash } from '../../desk/movements';
import { openShift } from '../../desk/opening';
import { cashCurrencies } from '../../desk/tills';
import { tillAccount } from '../../ledger/accounts';
import { balanceOf } from '../../ledger/pools';
import type { Tx } from '../../office/transact';
import { NO_RELIEF, presentQuote, priceAsked } from '../../rates/prices';
import { inEachTill } from '../money';
import { regulars } from '../walk-ins';
import { inBoth, inTurn, type Counter, type Story } from './story';

export interface CashSum {
  currency: string;
  amount: Decimal;
}

export const CARRIER = inBoth('Демо-инкассатор', 'Demo carrier');

/** Buyers and sellers take turns, so that no till runs out. */
const walkIns = [
  { from: 'CASHUSD', to: 'CASHRUB' },
  { from: 'CASHRUB', to: 'CASHEUR' },
  { from: 'CASHRUB', to: 'CASHUSD' },
  { from: 'CASHEUR', to: 'CASHRUB' },
] as const;

/** One walk-in of so many shows an ID. */
const REGULAR_EVERY = 5;

async function cashAt(tx: Tx, { tillId, branchId }: Counter): Promise<CashSum[]> {
  const account = tillAccount({ id: tillId, branchId });
  const sums = [];
  for (const { code, scale } of cashCurrencies(tx.office))
    sums.push({ currency: code, amount: toDecimal(await balanceOf(tx, account, code), scale) });
  return sums;
}

/** Brings the till back to its usual cash, by one order with the vault. */
export async function levelTill(tx: Tx, counter: Counter): Promise<void> {
  const take: CashSum[] = [];
  const give: CashSum[] = [];
  for (const { currency, amount } of await cashAt(tx, counter)) {
    const over = Number(amount) - Number(inEachTill[currency]);
    if (over !== 0) (over > 0 ? give : take).push({ currency, amount: String(Math.abs(over)) });
  }
  if (take.length + give.length > 0) await orderCash(tx, { take, give, party: CARRIER }, counter.cashier.id);
}

/** Returns the shift's id. */
export async function openCounter(tx: Tx, counter: Counter): Promise<number> {
  const { tillId, cashier } = counter;
  return (await openShift(tx, { tillId, counts: await cashAt(tx, counter) }, cashier.id)).id;
}

/** With `isShort`, the count lacks a note of 500 roubles. */
export async function closeCounter(
  tx: Tx,
  counter: Counter,
  shiftId: number,
  isShort: boolean,
): Promise<void> {
  const counts = (await cashAt(tx, counter)).map((sum) =>
    isShort && sum.currency === 'CASHRUB' ? { ...sum, amount: String(Number(sum.amount) - 500) } : sum,
  );
  const note = isShort ? inBoth('Ошибка в сдаче', 'Wrong change given') : '';
  await closeShift(tx, shiftId, { counts, note }, counter.cashier);
}

/** A walk-in who buys or sells a round sum of foreign notes. */
export function serveWalkIn(story: Story, { cashier, branchId }: Counter, turn: number): Promise<unknown> {
  return story.step(async (tx) => {
    const pair = inTurn(walkIns, turn);
    const price = await priceAsked(tx, { ...pair, branchId }, NO_RELIEF);
    const [side, notes] =
      pair.from === 'CASHRUB' ? (['get', price.to] as const) : (['give', price.from] as const);
    const figures = quote(price, side, toMinor(String(story.between(6, 70) * 100), notes.scale));
    const { give, get } = presentQuote(price, figures);
    const customer = turn % REGULAR_EVERY === 0 ? inTurn(regulars, turn / REGULAR_EVERY) : undefined;
    return makeDeal(tx, { ...pair, give, get, customer }, cashier);
  });
}
