import type { WatchKind } from '#shared/payments/watch-kinds';
import type { Network } from '#shared/requisites/networks';

interface KnownChain {
  name: string;
  coin?: string;
  /** Left out for a chain that no currency can name as its network. */
  network?: Network;
}

/** Anvil's and Hardhat's. It stands in for any EVM network, and makes blocks only when it is used. */
export const DEVELOPMENT_CHAIN = '31337';

/** By an EVM chain's id, or by the hash of another's first block. */
export const knownChains: Record<string, KnownChain> = {
  1: { name: 'Ethereum', coin: 'ETH', network: 'ethereum' },
  10: { name: 'OP Mainnet', coin: 'ETH' },
  56: { name: 'BNB Smart Chain', coin: 'BNB', network: 'bsc' },
  61: { name: 'Ethereum Classic', coin: 'ETC' },
  97: { name: 'BNB Smart Chain Testnet' },
  137: { name: 'Polygon', coin: 'POL' },
  8453: { name: 'Base', coin: 'ETH' },
  17_000: { name: 'Holesky' },
  42_161: { name: 'Arbitrum One', coin: 'ETH' },
  43_113: { name: 'Avalanche Fuji' },
  43_114: { name: 'Avalanche C-Chain', coin: 'AVAX' },
  80_002: { name: 'Polygon Amoy' },
  84_532: { name: 'Base Sepolia' },
  421_614: { name: 'Arbitrum Sepolia' },
  560_048: { name: 'Hoodi' },
  11_155_111: { name: 'Sepolia' },
  11_155_420: { name: 'OP Sepolia' },
  '00000000000000001ebf88508a03865c71d452e25f4d51194196a1d22b6653dc': { name: 'TRON', network: 'tron' },
  '0000000000000000d698d4192c56cb6be724a558448e2684802de4d6cd8690dc': { name: 'TRON Nile' },
  '0000000000000000de1aa88295e1fcf982742f773e0419c5a9c134c994a9059e': { name: 'TRON Shasta' },
  '000000000019d6689c085ae165831e934ff763ae46a2a6c172b3f1b60a8ce26f': { name: 'Bitcoin', network: 'bitcoin' },
  '000000000933ea01ad0ee984209779baaec3ced90fa3f408719526f8d77f4943': { name: 'Bitcoin Testnet3' },
  '00000000da84f2bafbbc53dee25a72ae507ff4914b867c565be350b0da8bf043': { name: 'Bitcoin Testnet4' },
  '00000008819873e925422c1ff0f99f7cc9bbb232af63a077a480a3633bee1ef6': { name: 'Bitcoin Signet' },
  '12a765e31ffd4059bada1e25190f6e98c99d9714d334efa41a195a7e7e04bfe2': { name: 'Litecoin' },
};

export function chainName(chain: string): string {
  if (chain === DEVELOPMENT_CHAIN) return `Localhost (${chain})`;
  return knownChains[chain]?.name ?? `#${chain.slice(-12)}`;
}

interface Habits {
  lookSeconds: number;
  /** How many blocks past its confirmations a transfer is still followed. */
  depth: number;
  /** A provider whose newest block is older than this has stopped. */
  stalledMinutes: number;
  coinDecimals: number;
}

export const habits: Record<WatchKind, Habits> = {
  evm: { lookSeconds: 5, depth: 256, stalledMinutes: 30, coinDecimals: 18 },
  trongrid: { lookSeconds: 15, depth: 100, stalledMinutes: 30, coinDecimals: 6 },
  esplora: { lookSeconds: 30, depth: 6, stalledMinutes: 240, coinDecimals: 8 },
};
