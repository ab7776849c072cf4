import { decimalsOf, toMinor, trimmed, type Decimal } from '../money/amount';
import type { Currency } from '../rates/schemas';
import { accountKindOf, isOnChain, networks, type Network } from './networks';
import { chainIds } from './wallet-link';

interface Transfer {
  account: string;
  amount: Decimal;
  holder?: string | null;
  memo?: string | null;
}

/** The text of a QR code for a wallet or a bank app. */
export interface PaymentCode {
  text: string;
  /** Otherwise the code is the address alone. */
  hasSum: boolean;
}

type Money = Pick<Currency, 'asset' | 'requisite' | 'network'>;

const COIN_DECIMALS = 18;
/** A token's link names its contract, and counts in the contract's own decimals. */
const tokens: Partial<Record<Network, Record<string, { contract: string; decimals: number }>>> = {
  ethereum: {
    USDT: { contract: '0xdAC17F958D2ee523a2206206994597C13D831ec7', decimals: 6 },
    USDC: { contract: '0xA0b86991c6218b36c1d19D4a2e9Eb0cE3606eB48', decimals: 6 },
  },
  bsc: {
    USDT: { contract: '0x55d398326f99059fF775485246999027B3197955', decimals: 18 },
    USDC: { contract: '0x8AC76a51cc950d9822D68b83fE1Ad97B32Cd580d', decimals: 18 },
  },
};
const BIP21_NETWORKS: readonly Network[] = ['bitcoin', 'litecoin', 'dogecoin'];
const EPC = { name: 70, remittance: 140, bytes: 331, cents: 99_999_999_999n };

function bip21(network: Network, asset: string, { account, amount }: Transfer): string | null {
  const covered = BIP21_NETWORKS.includes(network) && asset === networks[network].coin;
  return covered ? `${network}:${account}?amount=${trimmed(amount)}` : null;
}

function erc681(network: Network, asset: string, { account, amount }: Transfer): string | null {
  const chainId = chainIds[network];
  if (!chainId) return null;
  if (asset === networks[network].coin)
    return `ethereum:${account}@${chainId}?value=${toMinor(amount, COIN_DECIMALS)}`;
  const token = tokens[network]?.[asset];
  if (!token || decimalsOf(amount) > token.decimals) return null;
  return `ethereum:${token.contract}@${chainId}/transfer?address=${account}&uint256=${toMinor(amount, token.decimals)}`;
}

/** EPC069-12, version 002 in UTF-8: the BIC may be left out, and the name may not. Nothing is cut to fit. */
function epc({ account, amount, holder, memo }: Transfer): string | null {
  const [name = '', remittance = ''] = [holder, memo].map((text) => (text ?? '').replace(/\s+/g, ' ').trim());
  const lines = ['BCD', '002', '1', 'SCT', '', name, account, `EUR${trimmed(amount)}`, '', '', remittance];
  const text = lines.join('\n').trimEnd();
  const fits =
    name.length <= EPC.name &&
    remittance.length <= EPC.remittance &&
    decimalsOf(amount) <= 2 &&
    toMinor(amount, 2) <= EPC.cents &&
    encodeURIComponent(text).replace(/%../g, '.').length <= EPC.bytes;
  return name && fits ? text : null;
}

/**
 * Null where apps read no code that an office could make. Russia's GOST R 56042 needs a bank account and its BIC,
 * not a card or a phone, and only a bank issues an SBP code. Tron gets the bare address: TronLink refuses a `tron:` link.
 */
export function paymentCodeOf(currency: Money, transfer: Transfer): PaymentCode | null {
  const kind = accountKindOf(currency);
  if (isOnChain(kind)) {
    const link = bip21(kind, currency.asset, transfer) ?? erc681(kind, currency.asset, transfer);
    return { text: link ?? transfer.account, hasSum: link !== null };
  }
  const text = kind === 'iban' && currency.asset === 'EUR' ? epc(transfer) : null;
  return text === null ? null : { text, hasSum: true };
}
