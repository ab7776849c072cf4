/** The first two digits that a coarse figure may have, largest first. */
const RUNGS = [70n, 50n, 30n, 20n, 15n, 10n];
/** The rest is room for deals to pay out of, before the figure has to fall. */
const SHOWN_PERCENT = 90n;

/** A round figure well below `amount`: a multiple of `step`, and more than half of any sum of a hundred steps or more. */
export function coarse(amount: bigint, step: bigint): bigint {
  const most = (amount * SHOWN_PERCENT) / 100n;
  if (most < 10n) return 0n;
  const unit = 10n ** BigInt(String(most).length - 2);
  const figure = (RUNGS.find((rung) => rung * unit <= most) ?? 0n) * unit;
  return figure - (figure % step);
}

/** A figure that the public was given stands for as long as it is true. */
export function standing(figure: bigint | null, amount: bigint, step: bigint): bigint {
  return figure !== null && figure <= amount ? figure : coarse(amount, step);
}
