import Big from 'big.js';
import { abs, sum, type Decimal } from '#shared/money/amount';
import { priceText } from './exact';
import { Tally, type StoredTally } from './tally';
import type { ValuedTransaction } from './transactions';

const SHOWN_DIGITS = 10;

/** `cost` is the exact value paid for `units`. `lastOut` is the last transaction that took any away. */
const SUMS = ['units', 'cost', 'lastOut'] as const;

/**
 * The moving average cost of each asset. What is bought costs the market value of what was given for it, and what
 * comes for nothing, such as the owner's money, its own market value. What leaves does not change the average.
 */
export class AverageCosts {
  private readonly stocks = new Tally<string, (typeof SUMS)[number]>(SUMS);

  constructor(stored: StoredTally<string> = []) {
    this.stocks.addStored(stored);
  }

  /** Null unless some of it is the office's own. */
  of(asset: string): Decimal | null {
    const { units, cost } = this.stocks.of(asset);
    return units > 0n ? new Big(priceText(cost, units)).prec(SHOWN_DIGITS).toFixed() : null;
  }

  enter({ id, reverses, results }: ValuedTransaction): void {
    if (results.length === 0) return;
    const changes = new Tally<string, 'units' | 'exact'>(['units', 'exact']);
    for (const part of results.flatMap(({ parts }) => parts)) changes.add(part.asset, part);
    for (const { key: asset, sums } of changes.rows) {
      const others = changes.rows.filter((other) => other.sums.units * sums.units < 0n);
      const paid = abs(others.length > 0 ? sum(others.map((other) => other.sums.exact)) : sums.exact);
      if (sums.units !== 0n) this.change(asset, sums.units, paid, id, reverses);
    }
  }

  toJSON(): StoredTally<string> {
    return this.stocks.toJSON();
  }

  private change(asset: string, by: bigint, paid: bigint, id: number, reverses: number | null): void {
    const { units, cost, lastOut } = this.stocks.of(asset);
    const left = units + by;
    // A purchase can be taken out at its own cost only while nothing has left at the average that it changed.
    const undoesPurchase = by < 0n && reverses !== null && lastOut < reverses;
    const costLeft = (): bigint => {
      if (left <= 0n) return 0n;
      if (units <= 0n) return (paid * left) / by;
      if (undoesPurchase && paid < cost) return cost - paid;
      return by > 0n && reverses === null ? cost + paid : (cost * left) / units;
    };
    const out = by < 0n && !undoesPurchase ? BigInt(id) : lastOut;
    this.stocks.add(asset, { units: by, cost: costLeft() - cost, lastOut: out - lastOut });
  }
}
