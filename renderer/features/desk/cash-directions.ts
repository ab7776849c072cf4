import { inBranch } from '#shared/rates/pricing';
import type { Currency, Direction } from '#shared/rates/schemas';
import type { CatalogueStore } from '../../stores/catalogue-store';
import { t } from './texts';

export interface CashDirection {
  direction: Direction;
  from: Currency;
  to: Currency;
  /** As the office sees it: it buys or sells a foreign currency for its base one, or crosses two. */
  kind: 'buy' | 'sell' | 'cross';
  /** A letter of the currency's code to buy it, and the same with Shift to sell. */
  chord?: string;
}

export function titleOf({ kind, from, to }: CashDirection): string {
  if (kind === 'cross') return `${from.asset} → ${to.asset}`;
  return kind === 'buy' ? t.buy(from.asset) : t.sell(to.asset);
}

export function cashCurrencies(catalogue: CatalogueStore): Currency[] {
  return catalogue.currencies.filter(({ kind }) => kind === 'cash');
}

/**
 * The open directions between cash currencies, at a branch's prices. A currency keeps its letter while another's
 * direction is closed.
 */
export function cashDirections(
  catalogue: CatalogueStore,
  branchId: number | undefined,
  forCustomer?: (listed: Direction) => Direction | undefined,
): CashDirection[] {
  const cash = cashCurrencies(catalogue);
  const base = cash.find(({ asset }) => asset === catalogue.settings?.office.baseCurrency);
  const foreign = cash.filter((currency) => currency !== base);
  const open = (
    from: Currency,
    to: Currency,
    kind: CashDirection['kind'],
    chord?: string,
  ): CashDirection[] => {
    const listed = catalogue.direction(from.code, to.code);
    const direction = listed && (forCustomer?.(listed) ?? listed);
    return direction ? [{ direction: inBranch(direction, branchId), from, to, kind, chord }] : [];
  };

  const taken = new Set<string | undefined>();
  const againstBase = foreign.flatMap((currency) => {
    const letter = currency.asset.match(/[A-Z]/g)?.find((each) => !taken.has(each));
    taken.add(letter);
    if (!base) return [];
    return [
      ...open(currency, base, 'buy', letter && `Key${letter}`),
      ...open(base, currency, 'sell', letter && `Shift+Key${letter}`),
    ];
  });
  return [...againstBase, ...foreign.flatMap((from) => foreign.flatMap((to) => open(from, to, 'cross')))];
}
