import { accept, refuse, type Verdict } from './verdict';

const LINK = /^(bitcoin|ethereum|tron):(?:\/\/)?([^?]*)\??(.*)$/i;
/** ERC-681: `[pay-]target[@chain][/function]`. */
const ETHEREUM_PATH = /^(?:pay-)?([^@/]*)(?:@([^/]*))?\/?(.*)$/i;

const ETHEREUM_CHAIN = 1;
/** The chains on which wallets most often offer the same address. */
const chainNames: Record<number, string> = {
  10: 'Optimism',
  56: 'BNB Smart Chain (BEP-20)',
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

function ethereumRecipient(path: string, query: string[][]): Verdict {
  const [, target = '', chain, action] = ETHEREUM_PATH.exec(path) ?? [];
  const chainId = Number(chain ?? ETHEREUM_CHAIN);
  if (!Number.isInteger(chainId)) return unclear;
  if (chainId !== ETHEREUM_CHAIN) {
    const name = chainNames[chainId] ?? `ID ${chainId}`;
    return refuse(
      'other_network',
      `Это ссылка для сети ${name}, а не для Ethereum (ERC-20)`,
      `This link is for the network ${name}, not for Ethereum (ERC-20)`,
    );
  }
  const [named, ...more] = query.filter(([name]) => name === 'address').map(([, value]) => value);
  if (!action && named === undefined) return accept(target);
  // The target of a token's link is its contract.
  return action === 'transfer' && named && more.length === 0 ? accept(named) : unclear;
}

/** Whom the link in a wallet's QR code asks to pay, by BIP-21 or ERC-681, still unchecked. Null for any other text. */
export function recipientInLink(typed: string): Verdict | null {
  const [, scheme, path = '', search = ''] = LINK.exec(typed.replace(/[\s\p{Cf}]/gu, '')) ?? [];
  if (!scheme) return null;
  const query = search.split('&').map((pair) => pair.split('='));
  if (scheme.toLowerCase() === 'ethereum') return ethereumRecipient(path, query);
  // BIP-21: whoever does not know a `req-` parameter must take the whole link as invalid.
  return !path || query.some(([name = '']) => /^req-/i.test(name)) ? unclear : accept(path);
}
