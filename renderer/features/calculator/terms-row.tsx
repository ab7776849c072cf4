import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { trimmed } from '#shared/money/amount';
import { common } from '../../i18n/common';
import { formatRate } from '../../i18n/numbers';
import { useRoot } from '../../stores/root';
import { Notice } from '../../ui/notice';
import { CalculatorStore } from './calculator-store';
import { t } from './texts';
import styles from './calculator.module.css';

/** The rate, fee, limits and reserve of the picked direction. */
export const TermsRow = observer(function TermsRow(): ReactNode {
  const root = useRoot();
  const { catalogue } = root;
  const calculator = root.store(CalculatorStore);
  const { direction } = calculator;
  const [from, to] = [calculator.currencyOn('give'), calculator.currencyOn('get')];
  if (!direction || !from || !to) {
    return (
      <Notice tone="warning" title={t.closed}>
        {t.closedHint}
      </Notice>
    );
  }
  const { fee, min, max } = direction;
  const terms = [
    [calculator.discounted ? t.ownRate : common.rate, formatRate(direction, from, to)],
    [common.fee, trimmed(fee) === '0' ? t.noFee : t.feeIncluded(catalogue.money(fee, to.code))],
    [t.limits, `${catalogue.money(min, from.code)} – ${catalogue.money(max, from.code)}`],
    [t.reserve, catalogue.money(calculator.reserve, to.code)],
  ];
  return (
    <dl className={styles.terms}>
      {terms.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
});
