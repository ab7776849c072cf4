import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import { nameOf } from '../../i18n/language';
import { useRoot } from '../../stores/root';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { CurrencyIcon } from '../catalogue/currency-icon';
import { Money } from '../catalogue/money';
import { wholeStock } from '../catalogue/stock';
import { t } from './texts';
import styles from './reserves.module.css';

const SHOWN_AT_FIRST = 12;

/** A component of its own, so that a push redraws one figure and not the list. */
export const ReserveAmount = observer(function ReserveAmount({ currency }: { currency: string }): ReactNode {
  const { catalogue } = useRoot();
  return (
    catalogue.reserves.has(currency) && <Money amount={wholeStock(catalogue, currency)} currency={currency} />
  );
});

export const Reserves = observer(function Reserves(): ReactNode {
  const { currencies, reserves } = useRoot().catalogue;
  const [all, setAll] = useState(false);
  const held = currencies.filter(({ code }) => reserves.has(code));
  if (held.length === 0) return null;
  return (
    <Card title={t.reserves} description={t.reservesHint}>
      <ul className={styles.reserves}>
        {held.slice(0, all ? undefined : SHOWN_AT_FIRST).map((currency) => (
          <li key={currency.code}>
            <CurrencyIcon currency={currency} />
            <div>
              <small>{nameOf(currency)}</small>
              <ReserveAmount currency={currency.code} />
            </div>
          </li>
        ))}
      </ul>
      {!all && held.length > SHOWN_AT_FIRST && (
        <Button size="small" onPress={() => setAll(true)}>
          {t.showAll(held.length)}
        </Button>
      )}
    </Card>
  );
});
