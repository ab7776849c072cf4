import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Profit } from '#shared/reports/book-calls';
import type { Period } from '#shared/reports/period';
import { isNegative } from '../catalogue/amount-sign';
import { BaseMoney } from '../catalogue/base-money';
import { Figure, Figures } from '../reserves/figures';
import { entriesAddress, reportAddress, revaluationAddress } from './addresses';
import { Opens } from './cells';
import { r } from './report-texts';
import { t } from './texts';
import styles from './reports.module.css';

interface Props extends Pick<Profit, 'margin' | 'revaluation' | 'costs' | 'net' | 'storedUntil'> {
  period: Period;
  /** Away from the profit report, the net leads to it. */
  linkNet?: boolean;
}

/** The net and its three parts. */
export const NetFigures = observer(function NetFigures({
  period,
  linkNet,
  storedUntil,
  ...sums
}: Props): ReactNode {
  const figure = (name: keyof typeof sums, to?: string): ReactNode => {
    const sum = (
      <span className={styles.fitted}>
        <BaseMoney amount={sums[name]} />
      </span>
    );
    const tone = name === 'net' && isNegative(sums.net) ? 'danger' : undefined;
    return (
      <Figure label={t[name]} hint={storedUntil ? r.stored : t[`${name}Hint`]} tone={tone}>
        {to ? <Opens to={to}>{sum}</Opens> : sum}
      </Figure>
    );
  };
  return (
    <Figures>
      {figure('margin', entriesAddress(period, { figure: 'margin' }))}
      {figure('revaluation', revaluationAddress(period))}
      {figure('costs', entriesAddress(period, { figure: 'costs' }))}
      {figure('net', linkNet ? reportAddress('profit', period) : undefined)}
    </Figures>
  );
});
