import type { Choices } from './choices';
import type { Operation } from './crowd';
import type { Dice } from './dice';
import type { Office } from './model/office';
import { AWAY, HOME, Rows, type ListedCode, type Row, type Spread } from './model/price-list';
import { currencies, divide, floor, kopecksIn, multiply, ratioOf, written, type Code } from './model/prices';
import { verdict } from './model/verdict';

const inRoubles = ({ buy, sell }: Spread) => ({
  buy: written(buy, 'CASHRUB'),
  sell: written(sell, 'CASHRUB'),
});

function spelled({ per, steps: [plain, ...tiers] }: Row) {
  return {
    per: String(per),
    decimals: 2,
    ...inRoubles(plain!),
    tiers: tiers.map((tier) => ({ from: String(tier.from / 100n), ...inRoubles(tier) })),
  };
}

/** Within a few percent of where the currency started. Its tiers may pass the market price. */
function someRow(dice: Dice, code: ListedCode): Row {
  const per = dice.pick([1n, 1n, 10n]);
  const upTo = (kopecks: number) => BigInt(dice.below(kopecks * Number(per)));
  const buy = floor(multiply(ratioOf(currencies[code].book), [97n * per, 1n])) + upTo(400);
  const steps = [{ from: 0n, buy, sell: buy + upTo(300) }];
  while (steps.length < 4 && dice.percent(60)) {
    const last = steps.at(-1)!;
    const from = last.from + BigInt(50 + dice.below(800)) * 100n;
    steps.push({ from, buy: last.buy + upTo(70), sell: last.sell - upTo(70) });
  }
  return { per, steps };
}

function saving(
  office: Office,
  choose: Choices,
  code: ListedCode,
  body: object,
  branchId: number | undefined,
  change: () => unknown,
): Operation {
  return {
    call: 'office.savePriceList',
    by: choose.someone('manager'),
    body: { rows: [], ...body, branchId, confirm: true },
    predict: () =>
      verdict({}, () => {
        change();
        const named = 'remove' in body ? [] : [`${code} CASHRUB`, `CASHRUB ${code}`];
        for (const key of named) office.directions.set(key, { ...office.directions.get(key)!, listed: true });
        return { rows: [...office.priceList.values()].map((rows) => spelled(rows.in(branchId))) };
      }),
  };
}

const assetOf = (code: ListedCode) => code.replace('CASH', '');

export function saveMainRow(dice: Dice, office: Office, choose: Choices, code: ListedCode): Operation {
  const row = someRow(dice, code);
  return saving(
    office,
    choose,
    code,
    { rows: [{ asset: assetOf(code), ...spelled(row) }] },
    undefined,
    () => {
      const rows = office.priceList.get(code);
      if (rows) rows.main = row;
      else office.priceList.set(code, new Rows(row));
    },
  );
}

/** Gives a branch prices of its own, outright or as a distance, or takes them away. */
export function saveBranchRow(dice: Dice, office: Office, choose: Choices, code: ListedCode): Operation {
  const [asset, branchId] = [assetOf(code), dice.pick([HOME, AWAY])];
  const rows = office.priceList.get(code)!;
  const { branches } = rows;
  if (dice.percent(25))
    return saving(office, choose, code, { remove: [asset] }, branchId, () => branches.delete(branchId));
  // In tens of kopecks, which stay whole when the main list goes from ten units to one.
  const distance = { buy: BigInt(dice.below(15) - 10) * 10n, sell: BigInt(dice.below(15) - 5) * 10n };
  const own = dice.percent(50) ? someRow(dice, code) : distance;
  const row = { asset, ...('steps' in own ? spelled(own) : { distance: inRoubles(own) }) };
  return saving(office, choose, code, { rows: [row] }, branchId, () =>
    branches.set(branchId, { per: rows.main.per, ...own }),
  );
}

/** A direction's own margin, with up to two smaller ones for larger amounts. */
export function someMargins(dice: Dice, from: Code) {
  const [margin, ...smaller] = ['4', '1.5', '0.35', '0'].slice(dice.below(4));
  let edge = 0n;
  const tiers = smaller.slice(0, dice.below(3)).map((lower) => {
    const kopecks = BigInt(500_000 + dice.below(8_000_000));
    edge += floor(divide([kopecks, 1n], kopecksIn(from)), currencies[from].step);
    return { from: edge, margin: lower };
  });
  return { margin: margin!, tiers };
}
