import type { Pair } from './schemas';

export function pairKey({ from, to }: Pair): string {
  return `${from}/${to}`;
}
