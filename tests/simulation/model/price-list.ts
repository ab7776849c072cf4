import { add, divide, inMinorUnits, multiply, subtract } from './prices';
import type { Direction, Price, Ratio } from './prices';

/** All the cash is in the first branch. The second only quotes. */
export const HOME = 1;
export const AWAY = 2;

export const listedCodes = ['CASHUSD', 'CASHEUR'] as const;
export type ListedCode = (typeof listedCodes)[number];

/** In kopecks. */
export interface Spread {
  buy: bigint;
  sell: bigint;
}

/** The first step starts at nothing, and each other is a tier, from so many cents. */
export interface Row {
  per: bigint;
  steps: (Spread & { from: bigint })[];
}

/** One currency's rows. */
export class Rows {
  readonly branches = new Map<number, Row | (Spread & { per: bigint })>();

  constructor(public main: Row) {}

  /** In roubles, for one unit. */
  get market(): Ratio {
    const { buy, sell } = this.main.steps[0]!;
    return [buy + sell, 200n * this.main.per];
  }

  in(branch: number | undefined): Row {
    const own = this.branches.get(branch ?? 0) ?? this.main;
    if ('steps' in own) return own;
    const inUnit = (distance: bigint) => (distance * this.main.per) / own.per;
    const steps = this.main.steps.map(({ from, buy, sell }) => ({
      from,
      buy: buy + inUnit(own.buy),
      sell: sell + inUnit(own.sell),
    }));
    return { per: this.main.per, steps };
  }

  priceOf(direction: Direction, reliefPercent: number, branch: number | undefined): Price {
    const side = direction.to === 'CASHRUB' ? 'buy' : 'sell';
    const rateAt = (price: Ratio) =>
      inMinorUnits(direction, side === 'buy' ? price : divide([1n, 1n], price));
    const { per, steps } = this.in(branch);
    return {
      ...direction,
      counts: side === 'buy' ? 'give' : 'get',
      steps: steps.map((step) => {
        const posted: Ratio = [step[side], 100n * per];
        const gap = subtract(this.market, posted);
        const hasMargin = side === 'buy' ? gap[0] > 0n : gap[0] < 0n;
        const relieved = add(posted, multiply(gap, [BigInt(Math.min(100, reliefPercent)), 100n]));
        const [base, offered] = hasMargin ? [this.market, relieved] : [posted, posted];
        return { from: step.from, base: rateAt(base), offered: rateAt(offered) };
      }),
    };
  }
}
