import Big from 'big.js';
import type { Quote } from '../rates/pricing';
import type { Pair } from '../rates/schemas';
import type { TillDocument } from './schemas';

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

/** The same for documents' cash, with its decimals as they are written: what came in, then what went out. */
export function netOfDocuments(documents: readonly Pick<TillDocument, 'cash'>[]): TillDocument['cash'] {
  const net = new Map<string, TillDocument['cash'][number]>();
  for (const line of documents.flatMap(({ cash }) => cash)) {
    const total = new Big(line.amount).plus(net.get(line.currency)?.amount ?? 0);
    net.set(line.currency, { ...line, amount: total.toFixed(line.amount.split('.')[1]?.length ?? 0) });
  }
  const withSign = (sign: number): TillDocument['cash'] =>
    [...net.values()].filter(({ amount }) => new Big(amount).cmp(0) === sign);
  return [...withSign(1), ...withSign(-1)];
}
