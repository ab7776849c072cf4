import { Banknote, CreditCard, Landmark, Smartphone, type LucideIcon } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Currency, RequisiteKind } from '#shared/rates/schemas';
import { nameOf } from '../../i18n/language';
import { useRoot } from '../../stores/root';
import styles from './currency-icon.module.css';

const coins: Record<string, [sign: string, colour: string]> = {
  RUB: ['₽', '#3d6fd1'],
  USD: ['$', '#2c8551'],
  EUR: ['€', '#5a55c9'],
  GBP: ['£', '#8a4a9e'],
  CNY: ['¥', '#c8403a'],
  JPY: ['¥', '#a8455f'],
  KZT: ['₸', '#127f96'],
  TRY: ['₺', '#b9472f'],
  UAH: ['₴', '#2f74b5'],
  USDT: ['₮', '#16866b'],
  USDC: ['$', '#2670c4'],
  BTC: ['₿', '#c96a08'],
  ETH: ['Ξ', '#5b6ba8'],
  LTC: ['Ł', '#53688c'],
};

/** An asset that has no coin above gets its initial, on a colour that its name picks. */
export function coinOf(asset: string): [sign: string, colour: string] {
  const hue = Array.from(asset).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  return coins[asset] ?? [asset.charAt(0), `oklch(52% 0.12 ${hue})`];
}

const bankRails: Partial<Record<RequisiteKind, LucideIcon>> = { card: CreditCard, phone: Smartphone };
const networks: Partial<Record<RequisiteKind, { native: string; sign: string }>> = {
  tron: { native: 'TRX', sign: 'T' },
  ethereum: { native: 'ETH', sign: 'E' },
};

/** What tells one rail of an asset from another: cash, a card, or a token's network. */
function railOf({ kind, requisite, asset }: Currency): ReactNode {
  if (kind === 'crypto') {
    const network = requisite && networks[requisite];
    return network && network.native !== asset && <span data-sign={network.sign} />;
  }
  const Icon = requisite ? (bankRails[requisite] ?? Landmark) : Banknote;
  return <Icon />;
}

interface Props {
  /** A code, or the currency itself where it may be missing from the catalogue. */
  currency: string | Currency;
  size?: 'small' | 'medium' | 'large';
}

function useCurrency(currency: Props['currency']): [code: string, known: Currency | undefined] {
  const { catalogue } = useRoot();
  return typeof currency === 'string' ? [currency, catalogue.currency(currency)] : [currency.code, currency];
}

/** Signs are drawn by CSS, so they stay out of copied text and of the names that screen readers give. */
export const CurrencyIcon = observer(function CurrencyIcon({ currency, size = 'medium' }: Props): ReactNode {
  const [code, known] = useCurrency(currency);
  const [sign, background] = coinOf(known?.asset ?? code);
  const rail = known && size !== 'small' && railOf(known);
  return (
    <span className={styles.coin} data-size={size} data-sign={sign} style={{ background }} aria-hidden>
      {rail && <span className={styles.rail}>{rail}</span>}
    </span>
  );
});

/** The icon with the currency's name. */
export const CurrencyLabel = observer(function CurrencyLabel({ currency, size = 'small' }: Props): ReactNode {
  const [code, known] = useCurrency(currency);
  return (
    <span className={styles.label}>
      <CurrencyIcon currency={currency} size={size} />
      {known ? nameOf(known) : code}
    </span>
  );
});
