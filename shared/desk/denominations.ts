import { decimalsOf, toMinor, unitOf, type Decimal } from '../money/amount';
import type { Currency } from '../rates/schemas';

type Cash = Pick<Currency, 'asset' | 'scale' | 'step'>;

/** Notes and coins, largest first. Those in brackets are counted when they turn up, but not handed out. */
const issued: Record<string, string> = {
  RUB: '5000 2000 1000 500 200 100 50 10 5 2 1 0.5 0.1',
  USD: '100 50 20 10 5 (2) 1 0.25 0.1 0.05 0.01',
  EUR: '(500) 200 100 50 20 10 5 2 1 0.5 0.2 0.1 0.05 0.02 0.01',
  GBP: '50 20 10 5 2 1 0.5 0.2 0.1 0.05 0.02 0.01',
  CHF: '1000 200 100 50 20 10 5 2 1 0.5 0.2 0.1 0.05',
  CNY: '100 50 20 10 5 1 0.5 0.1',
};
const ANY_OTHER = '20000 10000 5000 2000 1000 500 200 100 50 20 10 5 2 1 0.5 0.1';

export interface Pile {
  /** In minor units. */
  value: bigint;
  count: bigint;
}

function valuesOf(currency: Cash, written: Decimal[]): bigint[] {
  const { scale, step } = unitOf(currency);
  const values = written.filter((value) => decimalsOf(value) <= scale).map((value) => toMinor(value, scale));
  // The step closes the list, so that any amount dealt in can be made up.
  return [...values.filter((value) => value > step && value % step === 0n), step];
}

function listOf({ asset }: Cash): string[] {
  return (issued[asset] ?? ANY_OTHER).split(' ');
}

/** What a till may hold of this currency, in minor units, largest first. */
export function denominationsOf(currency: Cash): bigint[] {
  return valuesOf(
    currency,
    listOf(currency).map((value) => value.replace(/[()]/g, '')),
  );
}

/** A way to hand out `amount`, taking the largest notes first. */
export function suggestNotes(currency: Cash, amount: bigint): Pile[] {
  const handedOut = listOf(currency).filter((value) => !value.startsWith('('));
  let left = amount;
  return valuesOf(currency, handedOut).flatMap((value) => {
    const count = left / value;
    left -= count * value;
    return count > 0n ? [{ value, count }] : [];
  });
}
