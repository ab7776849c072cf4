import type { Shares } from './lives';
import type { Outcome } from './simulate';

/** One kind of office's outcomes, added up. */
export class Report {
  readonly #shares: Shares = { in: { right: 0, unaided: 0 }, out: { right: 0, unaided: 0 } };
  readonly #tally = new Map<string, number>();

  constructor(private readonly title: string) {}

  add({ shares, tally }: Outcome) {
    for (const direction of ['in', 'out'] as const) {
      this.#shares[direction].right += shares[direction].right;
      this.#shares[direction].unaided += shares[direction].unaided;
    }
    for (const [what, count] of Object.entries(tally))
      this.#tally.set(what, (this.#tally.get(what) ?? 0) + count);
  }

  toString() {
    const share = (direction: keyof Shares) => {
      const { right, unaided } = this.#shares[direction];
      return `${unaided} of ${right} (${((100 * unaided) / (right || 1)).toFixed(1)}%)`;
    };
    const counts = [...this.#tally].map(([what, count]) => `  ${what}: ${count}`).toSorted();
    const heading = `${this.title}, no person was needed for ${share('in')} right payments and ${share('out')} payouts`;
    return [heading, ...counts].join('\n');
  }
}
