import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Decimal } from '#shared/money/amount';
import { useRoot } from '../../stores/root';
import styles from './money.module.css';

interface Props {
  amount: Decimal;
  /** A currency's code (`SBERRUB`) or an asset (`RUB`). */
  currency: string;
  /** Puts a plus before a gain. */
  signed?: boolean;
}

/** For a string, use `catalogue.money`. */
export const Money = observer(function Money({ amount, currency, signed }: Props): ReactNode {
  return <span className={styles.money}>{useRoot().catalogue.money(amount, currency, signed)}</span>;
});
