import { MapPin } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { trimmed } from '#shared/money/amount';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { Notice } from '../../ui/notice';
import { Select } from '../../ui/select';
import { CalculatorStore } from './calculator-store';
import { t } from './texts';
import styles from './calculator.module.css';

/** What else changes the rate: the branch, and a larger amount. */
const Offers = observer(function Offers(): ReactNode {
  const root = useRoot();
  const calculator = root.store(CalculatorStore);
  const { branchId, nextTier, direction } = calculator;
  const branches = root.catalogue.settings?.branches ?? [];
  const canChoose = branchId !== undefined && branches.length > 1;
  if (!canChoose && !direction?.tiers?.length) return null;
  return (
    <div className={styles.offers}>
      <p aria-live="polite">{nextTier}</p>
      {canChoose && (
        <Select
          label={common.branch}
          hideLabel
          before={<MapPin />}
          options={branches.map(({ id, name }) => ({ value: id, label: name }))}
          value={branchId}
          onChange={(id) => calculator.chooseBranch(id)}
        />
      )}
    </div>
  );
});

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
    [calculator.discounted ? t.ownRate : common.rate, calculator.rate],
    [common.fee, trimmed(fee) === '0' ? t.noFee : t.feeIncluded(catalogue.money(fee, to.code))],
    [t.limits, `${catalogue.money(min, from.code)} – ${catalogue.money(max, from.code)}`],
    [t.reserve, calculator.reserve ? catalogue.money(calculator.reserve, to.code) : '—'],
  ];
  return (
    <>
      <dl className={styles.terms}>
        {terms.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Offers />
    </>
  );
});
