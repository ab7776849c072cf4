import { Banknote, CreditCard, Landmark, Smartphone, type LucideIcon } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Currency, RequisiteKind } from '#shared/rates/schemas';
import { accountKindOf, isOnChain, networks, type Network } from '#shared/requisites/networks';
import { nameOf } from '../../i18n/language';
import { useRoot } from '../../stores/root';
import { bankEmblemOf, coinOf } from './emblems';
import styles from './currency-icon.module.css';

const bankRails: Partial<Record<RequisiteKind, LucideIcon>> = { card: CreditCard, phone: Smartphone };
const networkSigns: Partial<Record<Network, string>> = {
  tron: 'T',
  ethereum: 'E',
  bsc: 'B',
  ton: '◆',
  solana: 'S',
};

/** What tells one rail of an asset from another: cash, a card, or a token's network. */
function railOf(currency: Currency): ReactNode {
  const { kind, requisite, asset } = currency;
  if (bankEmblemOf(currency)) return <span data-sign={coinOf(asset)[0]} />;
  if (kind === 'crypto') {
    const network = accountKindOf(currency);
    const sign = isOnChain(network) && networks[network].coin !== asset && networkSigns[network];
    return sign && <span data-sign={sign} />;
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
  const [sign, background] = (known && bankEmblemOf(known)) ?? coinOf(known?.asset ?? code);
  const rail = known && size !== 'small' && railOf(known);
  return (
    <span
      className={styles.coin}
      data-size={size}
      data-sign={sign}
      data-letters={sign.length}
      style={{ background }}
      aria-hidden
    >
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
