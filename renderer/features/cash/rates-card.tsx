import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { inBranch } from '#shared/rates/pricing';
import type { Branch, Currency } from '#shared/rates/schemas';
import { common } from '../../i18n/common';
import { nameOf } from '../../i18n/language';
import { formatDigits, formatUnits } from '../../i18n/numbers';
import { useRoot } from '../../stores/root';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { modal } from '../../ui/modal-store';
import { Table } from '../../ui/table';
import { CurrencyLabel } from '../catalogue/currency-icon';
import { Money } from '../catalogue/money';
import { stockAt } from '../catalogue/stock';
import { CashClaimDialog } from './cash-claim-dialog';
import type { Booking } from './cash-sum';
import { t } from './texts';
import styles from './rates-card.module.css';

const Price = observer(function Price(booking: Booking): ReactNode {
  const { branch, from, to, side } = booking;
  const { catalogue } = useRoot();
  const direction = catalogue.direction(from.code, to.code);
  if (!direction) return '—';
  const dealt = side === 'give' ? from : to;
  const spelling = catalogue.spelling(inBranch(direction, branch.id));
  const shown = formatDigits(spelling.price);
  const units = (spelling.per !== '1' || spelling.asset !== dealt.asset) && t.per(formatUnits(spelling));
  return (
    <Button
      aria-label={`${t.deal[side](nameOf(dealt))}, ${shown}${units ? ` ${units}` : ''}`}
      onPress={() => modal.open(<CashClaimDialog {...booking} />)}
    >
      <span className={styles.price}>
        {shown}
        {units && <small>{units}</small>}
      </span>
    </Button>
  );
});

interface Props {
  title: string;
  branch: Branch;
  /** The cash in which prices are given. */
  local: Currency;
  currencies: readonly Currency[];
}

export const RatesCard = observer(function RatesCard({ title, branch, local, currencies }: Props): ReactNode {
  const { catalogue } = useRoot();
  if (currencies.length === 0) return null;
  return (
    <Card title={title} description={t.pricesIn(local.asset)}>
      <div className={styles.rates}>
        <Table
          label={title}
          rows={currencies}
          rowKey={({ code }) => code}
          columns={[
            {
              title: common.currency,
              cell: (currency) => <CurrencyLabel currency={currency} size="medium" />,
            },
            {
              title: t.onHand,
              align: 'end',
              cell: ({ code }) =>
                catalogue.reserves.has(code) && (
                  <Money amount={stockAt(catalogue, code, branch.id)} currency={code} />
                ),
            },
            {
              title: t.weBuy,
              align: 'end',
              cell: (from) => <Price branch={branch} from={from} to={local} side="give" />,
            },
            {
              title: t.weSell,
              align: 'end',
              cell: (to) => <Price branch={branch} from={local} to={to} side="get" />,
            },
          ]}
        />
      </div>
    </Card>
  );
});
