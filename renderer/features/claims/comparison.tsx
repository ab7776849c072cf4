import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Decimal } from '#shared/money/amount';
import type { Pair } from '#shared/rates/schemas';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { t } from './texts';
import styles from './comparison.module.css';

interface Figures {
  give: Decimal;
  get: Decimal;
  /** Formatted for display. */
  rate?: string;
}

interface Props {
  pair: Pair;
  before: Figures;
  after: Figures;
}

/** Old figures beside new ones. */
export const Comparison = observer(function Comparison({ pair, before, after }: Props): ReactNode {
  const { catalogue } = useRoot();
  const rows = [
    [common.give, catalogue.money(before.give, pair.from), catalogue.money(after.give, pair.from)],
    [common.get, catalogue.money(before.get, pair.to), catalogue.money(after.get, pair.to)],
    ...(after.rate ? [[common.rate, before.rate, after.rate]] : []),
  ];
  return (
    <table className={styles.comparison}>
      <thead>
        <tr>
          <td aria-hidden />
          <th scope="col">{t.before}</th>
          <th scope="col">{t.after}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, old, fresh]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{old}</td>
            <td>{fresh === old ? fresh : <strong>{fresh}</strong>}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
});
