import { MAX_SCALE, type Decimal } from '#shared/money/amount';
import { readAmount } from '#shared/money/read-amount';
import type { Side } from '#shared/rates/pricing';
import type { Pair } from '#shared/rates/schemas';

/** What a customer asks for: a pair, and the amount on the side that they typed. A part not given is empty. */
export interface Ask extends Pair {
  side: Side;
  amount: Decimal;
  /** Where cash is to change hands, once that is chosen. */
  branchId?: number;
}

/** Reads `?from=&to=&give=`, or `get` in place of `give`, and `branch`. */
export function askIn(search: string): Ask {
  const params = new URLSearchParams(search);
  const code = (name: keyof Pair): string => (params.get(name) ?? '').trim().toUpperCase().slice(0, 20);
  const side = params.has('get') && !params.has('give') ? 'get' : 'give';
  const reading = readAmount(params.get(side) ?? '', { scale: MAX_SCALE });
  const branchId = Number(params.get('branch')) || undefined;
  return { from: code('from'), to: code('to'), side, amount: reading.ok ? reading.amount : '', branchId };
}

/** The query that opens this ask in the calculator at `/`, or for review at `/claim`. */
export function searchOf({ from, to, side, amount, branchId }: Ask): string {
  const branch = branchId ? { branch: String(branchId) } : undefined;
  return `?${new URLSearchParams({ from, to, ...(amount && { [side]: amount }), ...branch }).toString()}`;
}

/** The calculator, set to the pair and sum of an earlier claim. */
export function repeatPath({ from, to, give }: Pair & { give: Decimal }): string {
  return `/${searchOf({ from, to, side: 'give', amount: give })}`;
}
