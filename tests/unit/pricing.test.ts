import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toDecimal, toMinor } from '#shared/money/amount';
import {
  breachOf,
  honours,
  nearestValid,
  nextTier,
  offeredRate,
  quote,
  rateOf,
  type Quote,
  type Side,
  type Terms,
} from '#shared/rates/pricing';

const seeded = { seed: 20_240_611, numRuns: 3000 };
const unlimited = { min: 0n, max: 10n ** 15n };

const tetherToRoubles: Terms = {
  from: { scale: 6, step: 1n },
  to: { scale: 2, step: 1n },
  rate: offeredRate({ in: '1', out: '92.50' }, '1.5', '0'),
  fee: 3000n,
  ...unlimited,
};
const banknotes = { scale: 2, step: 100n };
const roublesToDollars: Terms = {
  from: banknotes,
  to: banknotes,
  rate: { in: '93.20', out: '1' },
  fee: 0n,
  ...unlimited,
};

test.each<[Side, string, string, string, Terms]>([
  ['give', '1000', '1000', '91082.50', tetherToRoubles],
  ['get', '50000', '549.101386', '50000', tetherToRoubles],
  ['give', '10000', '9973', '107', roublesToDollars],
])('typing %s %s gives %s for %s', (side, typed, give, get, terms) => {
  const { scale } = side === 'give' ? terms.from : terms.to;
  expect(quote(terms, side, toMinor(typed, scale))).toEqual({
    give: toMinor(give, terms.from.scale),
    get: toMinor(get, terms.to.scale),
  });
});

test('no relief sells below the base rate', () => {
  const base = { in: '1', out: '100' };
  expect(['0', '50', '100', '250'].map((relief) => offeredRate(base, '2', relief).out)).toEqual([
    '98',
    '99',
    '100',
    '100',
  ]);
});

describe('at any terms', () => {
  const magnitude = (digits: number) => fc.nat(digits).chain((power) => fc.bigInt(1n, 10n ** BigInt(power)));
  const unit = fc.record({ scale: fc.nat(8), step: fc.constantFrom(1n, 1n, 5n, 100n, 5000n) });
  const price = magnitude(9).map((minor) => toDecimal(minor, 4));
  const anyTerms = fc
    .record({
      from: unit,
      to: unit,
      rate: fc.record({ in: price, out: price }),
      fee: fc.oneof(fc.constant(0n), magnitude(5)),
      min: magnitude(6),
      span: magnitude(12),
    })
    .map(({ span, ...terms }): Terms => ({ ...terms, max: terms.min + span }));
  const side = fc.constantFrom<Side>('give', 'get');
  const typed = magnitude(13);

  /** Cross-multiplied, so that it shares no arithmetic with the code under test. */
  const covers = ({ from, to, rate, fee }: Terms, give: bigint, get: bigint) =>
    give * toMinor(rate.out, 4) * 10n ** BigInt(to.scale) >=
    (get + fee) * toMinor(rate.in, 4) * 10n ** BigInt(from.scale);

  test('a quote is in whole steps and never above the exact value', () => {
    fc.assert(
      fc.property(anyTerms, side, typed, (terms, side, typed) => {
        const { give, get } = quote(terms, side, typed);
        expect([give % terms.from.step, get % terms.to.step]).toEqual([0n, 0n]);
        expect(get === 0n || covers(terms, give, get)).toBe(true);
      }),
      seeded,
    );
  });

  test('a quote takes no more than was offered and pays no less than was asked', () => {
    fc.assert(
      fc.property(anyTerms, typed, (terms, typed) => {
        const offered = quote(terms, 'give', typed);
        expect(offered.give).toBeLessThanOrEqual(typed);
        expect(covers(terms, offered.give, offered.get + terms.to.step)).toBe(false);
        const asked = quote(terms, 'get', typed);
        expect(asked.get).toBeGreaterThanOrEqual(typed);
        expect(covers(terms, asked.give - terms.from.step, asked.get)).toBe(false);
      }),
      seeded,
    );
  });

  test('every quote is honoured, and a step more than its value is not', () => {
    fc.assert(
      fc.property(anyTerms, side, typed, (terms, side, typed) => {
        const quoted = quote(terms, side, typed);
        if (quoted.get === 0n) return;
        expect(honours(terms, quoted)).toBe(true);
        const greedy = { ...quoted, get: quote(terms, 'give', quoted.give).get + terms.to.step };
        expect(honours(terms, greedy)).toBe(false);
      }),
      seeded,
    );
  });

  test('no round trip gains money, even with no margin or fee on the way back', () => {
    fc.assert(
      fc.property(anyTerms, side, typed, (terms, side, typed) => {
        const { from, to, rate } = terms;
        const back: Terms = {
          from: to,
          to: from,
          rate: { in: rate.out, out: rate.in },
          fee: 0n,
          ...unlimited,
        };
        const there = quote(terms, side, typed);
        expect(quote(back, 'give', there.get).get).toBeLessThanOrEqual(there.give);
      }),
      seeded,
    );
  });

  test('the nearest valid amount passes, and typing it gives the same figures', () => {
    fc.assert(
      fc.property(anyTerms, side, typed, typed, (terms, side, typed, reserve) => {
        const wanted = quote(terms, side, typed);
        const nearest = nearestValid(terms, wanted, reserve);
        if (!nearest || nearest === wanted) return;
        expect(breachOf(terms, nearest, reserve)).toBeNull();
        expect(quote(terms, 'give', nearest.give)).toEqual(nearest);
      }),
      seeded,
    );
  });

  test('a nearest amount is found whenever some amount passes', () => {
    fc.assert(
      fc.property(anyTerms, side, typed, typed, typed, (terms, side, typed, other, reserve) => {
        if (breachOf(terms, quote(terms, 'give', other), reserve)) return;
        expect(nearestValid(terms, quote(terms, side, typed), reserve)).not.toBeNull();
      }),
      seeded,
    );
  });
});

describe('with tiers', () => {
  const unit = fc.record({ scale: fc.constantFrom(0, 2), step: fc.constantFrom(1n, 1n, 5n, 100n) });
  const rateAt = (out: bigint) => ({ in: '100', out: toDecimal(out, 2) });
  const anyCase = fc
    .record({
      from: unit,
      to: unit,
      out: fc.bigInt(500n, 200_000n),
      fee: fc.constantFrom(0n, 0n, 70n),
      counted: fc.constantFrom<Side>('give', 'get'),
      steps: fc.array(fc.tuple(fc.bigInt(1n, 100_000n), fc.bigInt(0n, 400n)), { minLength: 1, maxLength: 3 }),
      side: fc.constantFrom<Side>('give', 'get'),
      near: fc.nat(2),
      off: fc.oneof(fc.bigInt(-3n, 3n), fc.bigInt(-3000n, 3000n)),
    })
    .map(({ out, counted, steps, side, near, off, ...rest }) => {
      let [from, better] = [0n, out];
      const tiers = steps.map(([more, gain]) => ({
        side: counted,
        from: (from += more),
        rate: rateAt((better += gain)),
      }));
      const terms = { ...rest, rate: rateAt(out), tiers, ...unlimited };
      // The typed amount lies about the edge of a tier, on either side of the exchange.
      const edge = quote(terms, counted, tiers[near % tiers.length]!.from)[side];
      const typed = edge + off * terms[side === 'give' ? 'from' : 'to'].step;
      return { terms, side, typed: typed > 0n ? typed : 1n };
    });

  /** At the rate of the tier that the figures themselves reach. It shares no arithmetic with the code under test. */
  function covered({ from, to, fee, rate, tiers = [] }: Terms, figures: Quote) {
    const { out } = tiers.filter((tier) => figures[tier.side] >= tier.from).at(-1)?.rate ?? rate;
    return (
      figures.give * toMinor(out, 2) * 10n ** BigInt(to.scale) >=
      (figures.get + fee) * 10_000n * 10n ** BigInt(from.scale)
    );
  }

  test('a quote is covered at the tier that it reaches, and is honoured', () => {
    fc.assert(
      fc.property(anyCase, ({ terms, side, typed }) => {
        const quoted = quote(terms, side, typed);
        if (quoted.get === 0n) return;
        expect([quoted.give % terms.from.step, quoted.get % terms.to.step]).toEqual([0n, 0n]);
        expect([covered(terms, quoted), honours(terms, quoted)]).toEqual([true, true]);
        expect(side === 'give' ? quoted.give <= typed : quoted.get >= typed).toBe(true);
      }),
      seeded,
    );
  });

  test('typing give gets the most that any tier allows, and typing get gives the least', () => {
    fc.assert(
      fc.property(anyCase, ({ terms, side, typed }) => {
        const { give, get } = quote(terms, side, typed);
        if (side === 'get') {
          expect(covered(terms, { give: give - terms.from.step, get })).toBe(false);
          return;
        }
        const { step } = terms.to;
        const edges = terms.tiers.map(({ from }) => ((from + step - 1n) / step) * step);
        for (const more of [get + step, ...edges.filter((edge) => edge > get)]) {
          expect([covered(terms, { give, get: more }), honours(terms, { give, get: more })]).toEqual([
            false,
            false,
          ]);
        }
      }),
      seeded,
    );
  });

  test('giving more never gets less, and no tier gets less than the plain rate', () => {
    fc.assert(
      fc.property(anyCase, ({ terms, side, typed }) => {
        const { give } = quote(terms, side, typed);
        const { get } = quote(terms, 'give', give);
        expect(quote(terms, 'give', give + terms.from.step).get).toBeGreaterThanOrEqual(get);
        expect(quote({ ...terms, tiers: [] }, 'give', give).get).toBeLessThanOrEqual(get);
      }),
      seeded,
    );
  });

  test('adding what the next tier lacks reaches a better rate, and a step less does not', () => {
    fc.assert(
      fc.property(anyCase, ({ terms, side, typed }) => {
        const figures = quote(terms, side, typed);
        const outOf = (quoted: Quote) => Number(rateOf(terms, quoted).out);
        const next = nextTier(terms, figures);
        if (!next) {
          expect(outOf(figures)).toBe(Number(terms.tiers.at(-1)!.rate.out));
          return;
        }
        const enough = figures[next.side] + next.more;
        const { step } = terms[next.side === 'give' ? 'from' : 'to'];
        expect(outOf({ ...figures, [next.side]: enough })).toBeGreaterThan(outOf(figures));
        expect(outOf({ ...figures, [next.side]: enough - step })).toBe(outOf(figures));
      }),
      seeded,
    );
  });

  test('the nearest valid amount passes, with a reserve or a limit about an edge', () => {
    fc.assert(
      fc.property(anyCase, fc.boolean(), ({ terms, side, typed }, byReserve) => {
        const inside = quote(terms, 'give', quote(terms, side, typed).give);
        if (inside.get === 0n) return;
        const limited = { ...terms, max: byReserve ? terms.max : inside.give };
        const reserve = byReserve ? inside.get : undefined;
        const nearest = nearestValid(limited, quote(terms, 'give', 10n ** 12n), reserve);
        expect(nearest?.get).toBe(inside.get);
      }),
      seeded,
    );
  });
});
