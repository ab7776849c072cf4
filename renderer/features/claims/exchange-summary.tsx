import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { trimmed } from '#shared/money/amount';
import type { Pair, QuoteReply } from '#shared/rates/schemas';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { Fact } from '../../ui/facts';
import { CurrencyIcon } from '../catalogue/currency-icon';
import { currencyName } from '../catalogue/currency-name';
import { Money } from '../catalogue/money';
import { t } from './texts';
import styles from './exchange-summary.module.css';

/** As much as is needed of a claim, a direction, or a quote with its pair. */
interface Props<K extends keyof QuoteReply> {
  exchange: Pair & Pick<QuoteReply, K>;
}

export const ExchangeSums = observer(function ExchangeSums({ exchange }: Props<'give' | 'get'>): ReactNode {
  const { catalogue } = useRoot();
  const legs = [
    { side: 'give', code: exchange.from },
    { side: 'get', code: exchange.to },
  ] as const;
  return (
    <div className={styles.sums}>
      {legs.map(({ side, code }) => (
        <div key={side} className={styles.leg}>
          <CurrencyIcon currency={code} size="large" />
          <p>
            <small>
              {common[side]} · {currencyName(catalogue, code)}
            </small>
            <Money amount={exchange[side]} currency={code} />
          </p>
        </div>
      ))}
    </div>
  );
});

/** The rate and the fee, as rows of `Facts`. */
export const PriceFacts = observer(function PriceFacts({
  exchange,
}: Props<'in' | 'out' | 'posted' | 'fee'>): ReactNode {
  const { catalogue } = useRoot();
  return (
    <>
      <Fact label={common.rate}>{catalogue.rate(exchange)}</Fact>
      {trimmed(exchange.fee) !== '0' && (
        <Fact label={t.fee}>
          <Money amount={exchange.fee} currency={exchange.to} />
        </Fact>
      )}
    </>
  );
});
