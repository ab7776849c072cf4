import { decimalsOf, toMinor, unitOf, type Decimal } from '../money/amount';
import type { Currency, Notes } from '../rates/schemas';
import { issuedNotes } from './issued-notes';

type Cash = Pick<Currency, 'asset' | 'scale' | 'step' | 'notes'>;

export interface Pile {
  /** In minor units. */
  value: bigint;
  count: bigint;
}

/** The office's own list, else the one that the product knows. Nothing is made up for any other currency. */
export function notesOf({ notes, asset }: Pick<Cash, 'notes' | 'asset'>): Notes {
  return notes ?? issuedNotes(asset) ?? { usual: [], rare: [] };
}

/** Those that an amount dealt in can be made of, largest first. */
function valuesOf(currency: Cash, written: Decimal[]): bigint[] {
  const { scale, step } = unitOf(currency);
  return written
    .filter((value) => decimalsOf(value) <= scale)
    .map((value) => toMinor(value, scale))
    .filter((value) => value % step === 0n)
    .sort((a, b) => Number(b - a));
}

/** What a till may hold of this currency, in minor units, largest first. */
export function denominationsOf(currency: Cash): bigint[] {
  const { usual, rare } = notesOf(currency);
  return valuesOf(currency, [...usual, ...rare]);
}

/** A way to hand out `amount`, taking the largest notes first. Empty if the notes that are known do not make it up. */
export function suggestNotes(currency: Cash, amount: bigint): Pile[] {
  let left = amount;
  const piles = valuesOf(currency, notesOf(currency).usual).flatMap((value) => {
    const count = left / value;
    left -= count * value;
    return count > 0n ? [{ value, count }] : [];
  });
  return left === 0n ? piles : [];
}
