import Big from 'big.js';
import { reaches, type Ties } from '#shared/accounts/branch-ties';
import { sum, toDecimal, toMinor } from '#shared/money/amount';
import type { Reserve } from '#shared/rates/schemas';
import { working } from '../catalogue/archived';
import { currencyOf } from '../catalogue/currencies';
import type { CurrencyRow, Office } from '../office/office';
import type { Tx, View } from '../office/transact';
import { ONLINE, type Pool } from './accounts';
import { coarse, standing } from './coarse';
import { Pools, totalsOf, type PoolTotals } from './pools';

/**
 * Whom a figure is for. The public must not learn what a branch holds, or what its last customer carried in or out.
 * Nor must staff who are tied to other branches.
 */
export type Audience = Ties | 'public';

function capped({ settings }: Office, { code, scale }: CurrencyRow, amount: bigint): bigint {
  const cap = settings.reserveCaps[code];
  const most = cap === undefined ? amount : toMinor(new Big(cap).toFixed(scale, Big.roundDown), scale);
  return most < amount ? most : amount;
}

function publicIn({ kind, step }: CurrencyRow, { shown, available }: PoolTotals): bigint {
  return kind === 'cash' ? standing(shown, available, step) : available;
}

/** What the office can still promise in each currency. An overdrawn pool shows as negative, except cash in public. */
export async function readReserves(view: View, audience: Audience): Promise<Reserve[]> {
  const { office } = view;
  const pools = await Pools.read(view);
  const branchIds = working(office.branches).map(({ id }) => id);

  return working(office.currencies.values()).map((currency) => {
    const { code, kind, scale } = currency;
    const availableAt = (places: number[]): string => {
      const each = places.map((branchId) => pools.of({ currency: code, branchId }));
      const exact = sum(each.map(({ available }) => available));
      if (audience !== 'public' && places.every((place) => reaches(audience, place)))
        return toDecimal(exact, scale);
      const total = sum(each.map((pool) => publicIn(currency, pool)));
      // One branch's shortage counts against the others' cash.
      const figure = kind === 'cash' ? standing(total, exact, currency.step) : total;
      return toDecimal(capped(office, currency, figure), scale);
    };
    if (kind !== 'cash') return { currency: code, available: availableAt([ONLINE]) };
    return {
      currency: code,
      available: availableAt(branchIds),
      branches: branchIds.map((branchId) => ({ branchId, available: availableAt([branchId]) })),
    };
  });
}

/** One pool's reserve as the public sees it. */
export async function shownIn(view: View, pool: Pool): Promise<bigint> {
  const currency = currencyOf(view.office, pool.currency);
  return capped(view.office, currency, publicIn(currency, await totalsOf(view, pool)));
}

/** Sets the public's figures for cash afresh: in every pool, or in the given ones. Nothing else raises them. */
export async function renewShownCash(tx: Tx, only?: Pool[]): Promise<void> {
  const pools = await tx.db.selectFrom('pools').selectAll().where('branchId', '!=', ONLINE).execute();
  for (const { currency, branchId, balance, held, shown } of pools) {
    if (only && !only.some((pool) => pool.currency === currency && pool.branchId === branchId)) continue;
    const figure = coarse(balance - held, currencyOf(tx.office, currency).step);
    if (figure === shown) continue;
    await tx.db
      .updateTable('pools')
      .set({ shown: figure })
      .where('currency', '=', currency)
      .where('branchId', '=', branchId)
      .execute();
    tx.notify({ topic: 'reserves', to: ['everyone'] });
  }
}
