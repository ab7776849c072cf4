import type { Selectable } from 'kysely';
import { bringBackFor } from '../catalogue/archived';
import { currencyOf, amountText } from '../catalogue/currencies';
import type { Tables } from '../db/tables';
import type { MoneyAccountRow } from '../office/office';
import type { Tx, View } from '../office/transact';
import { conflict, type Refusal } from '../refusal';
import { moneyAccount, ONLINE, type Account, type Pool } from './accounts';

export interface PoolTotals {
  balance: bigint;
  held: bigint;
  /** What lies in frozen accounts, and so cannot be sent. */
  frozen: bigint;
  /** Balance less what is held or frozen. It is negative after a shortage, a reversal or a freeze that left too little. */
  available: bigint;
  /** Of cash: the public's figure. */
  shown: bigint | null;
}

const EMPTY: PoolTotals = { balance: 0n, held: 0n, frozen: 0n, available: 0n, shown: 0n };

async function withFrozen(view: View, pool: Selectable<Tables['pools']>): Promise<Pool & PoolTotals> {
  let frozen = 0n;
  for (const account of view.office.moneyAccounts) {
    if (!account.frozen || account.currency !== pool.currency || pool.branchId !== ONLINE) continue;
    const balance = await moneyAccountBalance(view, account);
    if (balance > 0n) frozen += balance;
  }
  return { ...pool, frozen, available: pool.balance - pool.held - frozen };
}

export async function totalsOf(view: View, { currency, branchId }: Pool): Promise<PoolTotals> {
  const pool = await view.db
    .selectFrom('pools')
    .selectAll()
    .where('currency', '=', currency)
    .where('branchId', '=', branchId)
    .limit(1)
    .executeTakeFirst();
  return pool ? withFrozen(view, pool) : EMPTY;
}

/** Every pool that has ever had money. */
export class Pools {
  private readonly byName: Map<string, PoolTotals>;

  private constructor(readonly all: (Pool & PoolTotals)[]) {
    this.byName = new Map(all.map((pool) => [`${pool.currency}:${pool.branchId}`, pool]));
  }

  static async read(view: View): Promise<Pools> {
    const all: (Pool & PoolTotals)[] = [];
    for (const pool of await view.db.selectFrom('pools').selectAll().execute())
      all.push(await withFrozen(view, pool));
    return new Pools(all);
  }

  has(pool: Pool): boolean {
    return this.of(pool) !== EMPTY;
  }

  of({ currency, branchId }: Pool): PoolTotals {
    return this.byName.get(`${currency}:${branchId}`) ?? EMPTY;
  }
}

export async function availableIn(view: View, pool: Pool): Promise<bigint> {
  return (await totalsOf(view, pool)).available;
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
