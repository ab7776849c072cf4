import type { Quote } from '../rates/pricing';
import type { Pair } from '../rates/schemas';

/** The most exchanges on one receipt. */
export const MAX_RECEIPT_LINES = 20;

/** What these exchanges together bring into the till, by currency. What leaves it is negative, and zeros are left out. */
export function netCash(exchanges: readonly (Pair & Quote)[]): Map<string, bigint> {
  const net = new Map<string, bigint>();
  for (const { from, to, give, get } of exchanges) {
    net.set(from, (net.get(from) ?? 0n) + give);
    net.set(to, (net.get(to) ?? 0n) - get);
  }
  return new Map([...net].filter(([, amount]) => amount !== 0n));
}
