import type { AccountKind } from '../requisites/networks';

export const watchKinds = ['evm', 'trongrid', 'esplora'] as const;
export type WatchKind = (typeof watchKinds)[number];

/** How many unused addresses in a row a wallet looks past, unless it is set otherwise (BIP-44). */
export const USUAL_GAP_LIMIT = 20;

const byNetwork: Partial<Record<AccountKind, WatchKind>> = {
  ethereum: 'evm',
  bsc: 'evm',
  tron: 'trongrid',
  bitcoin: 'esplora',
};

/** Null where Obmen has no watcher. An EVM chain that it does not list has its addresses kept as free text. */
export function watchKindOf(requisite: AccountKind | null, account: string): WatchKind | null {
  if (requisite === 'text') return /^0x[\da-f]{40}$/i.test(account) ? 'evm' : null;
  return (requisite && byNetwork[requisite]) ?? null;
}
