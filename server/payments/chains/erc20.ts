import type { Transfer } from './chain';

// TRC-20 is ERC-20 with addresses spelt otherwise. Hex here is in lower case, without `0x`.

/** `Transfer(address,address,uint256)` */
export const TRANSFER_TOPIC = 'ddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef';
const MAX_DECIMALS = 36n;

export interface EventLog {
  address: string;
  topics: string[];
  data: string;
}

/** Between two addresses of 20 bytes. */
export interface Move {
  from: string;
  to: string;
  units: bigint;
}

export function wordOf(address: string): string {
  return address.padStart(64, '0');
}

/** What a contract returned, if that is one number. */
export function numberIn(word: string | undefined): bigint | null {
  return word?.length === 64 ? BigInt(`0x${word}`) : null;
}

export function decimalsIn(word: string | undefined): number | null {
  const decimals = numberIn(word);
  return decimals !== null && decimals <= MAX_DECIMALS ? Number(decimals) : null;
}

/** Any contract can take a token's name and emit its events, so only the address counts. */
export function movesIn(logs: EventLog[], token: string): Move[] {
  return logs.flatMap(({ address, topics: [topic, from, to], data }) => {
    const units = numberIn(data);
    if (address !== token || topic !== TRANSFER_TOPIC || !from || !to || units === null) return [];
    return [{ from: from.slice(-40), to: to.slice(-40), units }];
  });
}

/** Whether it changes the balance of `own`. Anyone can send nothing in another's name. */
export function concerns(own: string, { from, to, units }: Move): boolean {
  return units > 0n && from !== to && (from === own || to === own);
}

/** One transaction's moves, in their order. They are numbered within it, since a log's index changes with its block. */
export function transfersOf(
  own: string,
  moves: Move[],
  { fee, ...transaction }: Pick<Transfer, 'hash' | 'block' | 'at' | 'fee'>,
  spell: (address: string) => string,
): Transfer[] {
  const ours = moves.filter((move) => concerns(own, move));
  const firstOut = ours.find(({ from }) => from === own);
  return ours.map((move, place) => ({
    ...transaction,
    id: place === 0 ? transaction.hash : `${transaction.hash}:${place + 1}`,
    direction: move.from === own ? 'out' : 'in',
    units: move.units,
    from: spell(move.from),
    to: spell(move.to),
    fee: move === firstOut ? fee : undefined,
  }));
}
