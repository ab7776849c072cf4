import type { Currency, RequisiteKind } from '../rates/schemas';
import { requisiteKinds } from './kinds';

interface NetworkFacts {
  name: string;
  /** The asset that the network itself runs on. Any other on it is a token. */
  coin: string;
  /** How its addresses begin. Solana's begin with anything. */
  starts: readonly string[];
  /** Exchanges keep many customers at one address here, and tell their transfers apart by this. */
  memo?: 'comment' | 'tag' | 'memo';
}

const facts = {
  bitcoin: { name: 'Bitcoin', coin: 'BTC', starts: ['bc1', '1', '3'] },
  ethereum: { name: 'Ethereum (ERC-20)', coin: 'ETH', starts: ['0x'] },
  tron: { name: 'Tron (TRC-20)', coin: 'TRX', starts: ['T'] },
  bsc: { name: 'BNB Smart Chain (BEP-20)', coin: 'BNB', starts: ['0x'] },
  ton: { name: 'TON', coin: 'TON', starts: ['UQ', 'EQ'], memo: 'comment' },
  solana: { name: 'Solana', coin: 'SOL', starts: [] },
  litecoin: { name: 'Litecoin', coin: 'LTC', starts: ['ltc1', 'L', 'M'] },
  dogecoin: { name: 'Dogecoin', coin: 'DOGE', starts: ['D', 'A', '9'] },
  bitcoincash: { name: 'Bitcoin Cash', coin: 'BCH', starts: ['bitcoincash:', 'q', 'p'] },
  xrp: { name: 'XRP Ledger', coin: 'XRP', starts: ['r', 'X'], memo: 'tag' },
  stellar: { name: 'Stellar', coin: 'XLM', starts: ['G', 'M'], memo: 'memo' },
  monero: { name: 'Monero', coin: 'XMR', starts: ['4', '8'] },
} satisfies Record<string, NetworkFacts>;

export type Network = keyof typeof facts;
export const networks: Record<Network, NetworkFacts> = facts;
export const networkNames = Object.keys(facts) as [Network, ...Network[]];

/** Every kind of account that money can be sent to. */
export type AccountKind = RequisiteKind | Network;
export const accountKinds: readonly AccountKind[] = [...new Set([...requisiteKinds, ...networkNames])];

export function isOnChain(kind: string | null | undefined): kind is Network {
  return Object.hasOwn(facts, kind ?? '');
}

export function memoKindOf(kind: AccountKind | null | undefined): NetworkFacts['memo'] {
  return isOnChain(kind) ? networks[kind].memo : undefined;
}

type Addressing = Pick<Currency, 'requisite' | 'network'>;

/** What a currency is paid to; null for cash. A network that this version does not know goes unchecked. */
export function accountKindOf(currency: Partial<Addressing> | undefined): AccountKind | null {
  return isOnChain(currency?.network) ? currency.network : (currency?.requisite ?? null);
}

/** The reverse of `accountKindOf`. */
export function addressingOf(kind: AccountKind | null): Addressing & { network: Network | null } {
  return {
    requisite: kind && (requisiteKinds.find((named) => named === kind) ?? 'text'),
    network: isOnChain(kind) ? kind : null,
  };
}
