import { networks, type Network } from './networks';
import { withoutSpaces } from './separators';
import { accept, refuse, type Verdict } from './verdict';

/** Not those of TON, XRP and Stellar: they can carry a memo, which the address alone would lose. */
const LINK = /^(bitcoin|bitcoincash|dogecoin|ethereum|litecoin|monero|solana|tron):(?:\/\/)?([^?]*)\??(.*)$/i;
/** ERC-681: `[pay-]target[@chain][/function]`. */
const ETHEREUM_PATH = /^(?:pay-)?([^@/]*)(?:@([^/]*))?\/?(.*)$/i;

export const chainIds: Partial<Record<Network, number>> = { ethereum: 1, bsc: 56 };
/** The chains on which wallets most often offer the same address. */
const chainNames: Record<number, string> = {
  1: networks.ethereum.name,
  10: 'Optimism',
  56: networks.bsc.name,
  100: 'Gnosis',
  137: 'Polygon',
  324: 'zkSync Era',
  8453: 'Base',
  42_161: 'Arbitrum One',
  43_114: 'Avalanche C-Chain',
  59_144: 'Linea',
  11_155_111: 'Sepolia',
};

const unclear = refuse(
  'link',
  'По этой ссылке не понять, кому платить: вставьте сам адрес кошелька',
  'This link does not say plainly whom to pay: paste the wallet address itself',
);

function ethereumRecipient(network: Network, path: string, query: string[][]): Verdict {
  const [, target = '', chain, action] = ETHEREUM_PATH.exec(path) ?? [];
  const wanted = chainIds[network];
  const chainId = Number(chain ?? wanted ?? 0);
  if (!Number.isInteger(chainId)) return unclear;
  if (wanted && chainId !== wanted) {
    const name = chainNames[chainId] ?? `ID ${chainId}`;
    return refuse(
      'other_network',
      `Это ссылка для сети ${name}, а не для ${networks[network].name}`,
      `This link is for the network ${name}, not for ${networks[network].name}`,
    );
  }
  const [named, ...more] = query.filter(([name]) => name === 'address').map(([, value]) => value);
  if (!action && named === undefined) return accept(target);
  // The target of a token's link is its contract.
  return action === 'transfer' && named && more.length === 0 ? accept(named) : unclear;
}

/** Whom the link in a wallet's QR code asks to pay, by BIP-21 or ERC-681, still unchecked. Null for any other text. */
export function recipientInLink(network: Network, typed: string): Verdict | null {
  const [, scheme, path = '', search = ''] = LINK.exec(withoutSpaces(typed)) ?? [];
  if (!scheme) return null;
  const query = search.split('&').map((pair) => pair.split('='));
  if (scheme.toLowerCase() === 'ethereum') return ethereumRecipient(network, path, query);
  // BIP-21: whoever does not know a `req-` parameter must take the whole link as invalid.
  return !path || query.some(([name = '']) => /^req-/i.test(name)) ? unclear : accept(path);
}
