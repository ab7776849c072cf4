import { bringBackFor } from '../catalogue/archived';
import { currencyOf, amountText } from '../catalogue/currencies';
import type { MoneyAccountRow } from '../office/office';
import type { Tx, View } from '../office/transact';
import { conflict, type Refusal } from '../refusal';
import { moneyAccount, ONLINE, type Account, type Pool } from './accounts';

export async function totalsOf(
  { db }: View,
  { currency, branchId }: Pool,
): Promise<{ balance: bigint; held: bigint }> {
  const pool = await db
    .selectFrom('pools')
    .select(['balance', 'held'])
    .where('currency', '=', currency)
    .where('branchId', '=', branchId)
    .limit(1)
    .executeTakeFirst();
  return pool ?? { balance: 0n, held: 0n };
}

/** Balance less holds. It is negative after a shortage or a reversal that left too little. */
export async function availableIn(view: View, pool: Pool): Promise<bigint> {
  const { balance, held } = await totalsOf(view, pool);
  return balance - held;
}

export function tooLittle(view: View, pool: Pool, available: bigint): Refusal {
  const left = amountText(available > 0n ? available : 0n, currencyOf(view.office, pool.currency));
  return conflict('insufficient_reserve', {
    ru: `Не хватает резерва: доступно ${left}`,
    en: `The reserve is too small: ${left} is available`,
  });
}

/** For what staff do: the refusal names the exact figure. */
export async function requireAvailable(view: View, pool: Pool, amount: bigint): Promise<void> {
  const available = await availableIn(view, pool);
  if (amount > available) throw tooLittle(view, pool, available);
}

export async function balanceOf({ db }: View, account: Account, currency: string): Promise<bigint> {
  const row = await db
    .selectFrom('balances')
    .select('amount')
    .where('account', '=', account)
    .where('currency', '=', currency)
    .executeTakeFirst();
  return row?.amount ?? 0n;
}

export function moneyAccountBalance(view: View, { id, currency }: MoneyAccountRow): Promise<bigint> {
  return balanceOf(view, moneyAccount(id), currency);
}

/** Cash can be handed out only from the till or vault where it lies. */
export async function requireCash(
  view: View,
  account: Account,
  currency: string,
  amount: bigint,
): Promise<void> {
  const balance = await balanceOf(view, account, currency);
  if (amount <= balance) return;
  const cash = currencyOf(view.office, currency);
  const there = amountText(balance, cash);
  // A till's balance is not named, since its cashier counts it blind.
  const detail = account.startsWith('till')
    ? { ru: `В кассе не хватает ${cash.asset}`, en: `The till has too little ${cash.asset}` }
    : { ru: `В хранилище только ${there}`, en: `The vault has only ${there}` };
  throw conflict('insufficient_reserve', detail);
}

export async function changePool(
  tx: Tx,
  { currency, branchId }: Pool,
  total: 'balance' | 'held',
  by: bigint,
): Promise<void> {
  await tx.db
    .insertInto('pools')
    // A pool's first change is always money coming in, so a new row holds nothing.
    .values({ currency, branchId, balance: total === 'balance' ? by : 0n, held: 0n, shown: 0n })
    .onConflict((row) =>
      row.columns(['currency', 'branchId']).doUpdateSet((eb) => ({ [total]: eb(`pools.${total}`, '+', by) })),
    )
    .execute();
  await bringBackFor(tx, { currency, branchId });
  tx.notify({ topic: 'reserves', to: [branchId === ONLINE ? 'everyone' : 'staff'] });
}
