import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gainingLoop, type Leg } from '#server/rates/guards/chains';
import { times } from '#shared/money/fraction';

const codes = ['A', 'B', 'C', 'D', 'E'];
const pairs = codes.flatMap((from) => codes.filter((to) => to !== from).map((to) => ({ from, to })));

function gains(loop: Leg[]) {
  const { top, over } = loop.map(({ brings }) => brings).reduce(times);
  return top > over;
}

/** Tries every way on that comes back to the start. */
function canGain(path: Leg[], legs: Leg[]): boolean {
  const { to } = path.at(-1)!;
  if (to === path[0]!.from) return gains(path);
  if (path.some(({ from }) => from === to)) return false;
  return legs.some((leg) => leg.from === to && canGain([...path, leg], legs));
}

test('a loop is found exactly when trying every chain finds one, and it closes and gains', () => {
  const market = fc.tuple(
    fc.shuffledSubarray(pairs, { minLength: 4 }),
    fc.array(fc.bigInt({ min: 1n, max: 10n ** 12n }), { minLength: 5, maxLength: 5 }),
    fc.array(fc.bigInt({ min: 94n, max: 102n }), { minLength: 20, maxLength: 20 }),
  );
  const lengths = new Set<number>();
  fc.assert(
    fc.property(market, ([open, prices, percents]) => {
      const price = (code: string) => prices[codes.indexOf(code)]!;
      const legs = open.map(({ from, to }, index) => ({
        from,
        to,
        brings: { top: price(from) * percents[index]!, over: price(to) * 100n },
      }));
      const loop = gainingLoop(legs) ?? [];
      lengths.add(loop.length);
      expect(loop.length > 0 && gains(loop)).toBe(legs.some((leg) => canGain([leg], legs)));
      expect(loop.map(({ to }) => to)).toEqual(loop.map((_, at) => loop[(at + 1) % loop.length]!.from));
    }),
    { seed: 3, numRuns: 500 },
  );
  expect([...lengths]).toEqual(expect.arrayContaining([0, 2, 3, 4]));
});
