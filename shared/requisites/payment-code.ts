import { decimalsOf, toMinor, trimmed, type Decimal } from '../money/amount';
import type { Currency } from '../rates/schemas';
import { accountKindOf, isOnChain, networks, type Network } from './networks';
import { tokens } from './tokens';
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

const ETHER_DECIMALS = 18;
const TON_DECIMALS = 9;
const EPC = { name: 70, remittance: 140, bytes: 331, cents: 99_999_999_999n };

function link(target: string, parameters: Record<string, string | bigint | null | undefined>): string {
  const query = Object.entries(parameters).flatMap(([name, value]) =>
    value ? `${name}=${encodeURIComponent(String(value))}` : [],
  );
  return `${target}?${query.join('&')}`;
}

/** Null where no link could carry the whole transfer: its asset, its sum and its memo. */
function walletLink(network: Network, asset: string, { account, amount, memo }: Transfer): string | null {
  const token = tokens[network]?.[asset];
  if (token ? decimalsOf(amount) > token.decimals : asset !== networks[network].coin) return null;
  const sum = trimmed(amount);
  switch (network) {
    // BIP-21
    case 'bitcoin':
    case 'litecoin':
    case 'dogecoin':
      return link(`${network}:${account}`, { amount: sum });
    // Its address starts with the scheme.
    case 'bitcoincash':
      return link(account, { amount: sum });
    // ERC-681
    case 'ethereum':
    case 'bsc':
      return token
        ? link(`ethereum:${token.contract}@${chainIds[network]}/transfer`, {
            address: account,
            uint256: toMinor(amount, token.decimals),
          })
        : link(`ethereum:${account}@${chainIds[network]}`, { value: toMinor(amount, ETHER_DECIMALS) });
    // Solana Pay
    case 'solana':
      return link(`solana:${account}`, { amount: sum, 'spl-token': token?.contract });
    case 'ton':
      return link(`ton://transfer/${account}`, {
        jetton: token?.contract,
        amount: toMinor(amount, token?.decimals ?? TON_DECIMALS),
        text: memo,
      });
    case 'monero':
      return link(`monero:${account}`, { tx_amount: sum });
    // SEP-7 must say whether a memo is a text or a number, which the customer is not asked.
    case 'stellar':
      return memo ? null : link('web+stellar:pay', { destination: account, amount: sum });
    // TronLink refuses a `tron:` link, and XRP's wallets share no one form.
    case 'tron':
    case 'xrp':
      return null;
  }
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
 * not a card or a phone, and only a bank issues an SBP code.
 */
export function paymentCodeOf(currency: Money, transfer: Transfer): PaymentCode | null {
  const kind = accountKindOf(currency);
  if (isOnChain(kind)) {
    const whole = walletLink(kind, currency.asset, transfer);
    return { text: whole ?? transfer.account, hasSum: whole !== null };
  }
  const text = kind === 'iban' && currency.asset === 'EUR' ? epc(transfer) : null;
  return text === null ? null : { text, hasSum: true };
}
