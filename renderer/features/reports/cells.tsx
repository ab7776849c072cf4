import { ArrowRight } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Decimal } from '#shared/money/amount';
import type { Pair } from '#shared/rates/schemas';
import type { Place } from '#shared/reports/book-calls';
import { placeTitle } from '#shared/reports/names';
import { localize } from '../../i18n/language';
import { useRoot } from '../../stores/root';
import { Captioned } from '../../ui/captioned';
import { Text } from '../../ui/text';
import { isNegative } from '../catalogue/amount-sign';
import { useBaseCurrency } from '../catalogue/base-currency';
import { CurrencyIcon, CurrencyLabel } from '../catalogue/currency-icon';
import { currencyName } from '../catalogue/currency-name';
import { Money } from '../catalogue/money';
import overview from './overview.module.css';
import styles from './reports.module.css';

export function Opens({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return (
    <Link to={to} className={styles.opens}>
      {children}
    </Link>
  );
}

/** A gain or a loss in the base currency, with its sign. */
export const Gain = observer(function Gain({ amount }: { amount: Decimal }): ReactNode {
  return (
    <Text tone={isNegative(amount) ? 'danger' : undefined}>
      <Money amount={amount} currency={useBaseCurrency()} signed />
    </Text>
  );
});

export function Route({ from, to }: Pair): ReactNode {
  return (
    <span className={overview.route}>
      <CurrencyLabel currency={from} /> <ArrowRight /> <CurrencyLabel currency={to} />
    </span>
  );
}

export const AssetLabel = observer(function AssetLabel({ asset }: { asset: string }): ReactNode {
  const rails = useRoot().catalogue.currencies.filter((currency) => currency.asset === asset);
  return (
    <span className={overview.route}>
      <CurrencyIcon currency={rails.find(({ kind }) => kind === 'cash') ?? rails[0] ?? asset} size="small" />
      {asset}
    </span>
  );
});

export function placeName(place: Place): string {
  return localize({ ru: placeTitle(place, 'ru'), en: placeTitle(place, 'en') });
}

export const PlaceCell = observer(function PlaceCell({ place }: { place: Place }): ReactNode {
  const currency = currencyName(useRoot().catalogue, place.currency);
  return (
    <span className={styles.place}>
      <CurrencyIcon currency={place.currency} size="small" />
      <Captioned caption={<span className={styles.plain}>{currency}</span>}>{placeName(place)}</Captioned>
    </span>
  );
});
