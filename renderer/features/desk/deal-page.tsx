import { Ban } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Group } from 'react-aria-components';
import type { Shift } from '#shared/desk/schemas';
import { useRoot } from '../../stores/root';
import { AsyncPage } from '../../ui/async-page';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/empty';
import { Fact, Facts } from '../../ui/facts';
import { Page } from '../../ui/page';
import { Text } from '../../ui/text';
import { isZero } from '../catalogue/amount-sign';
import { Money } from '../catalogue/money';
import { CustomerButton, CustomerNotice } from './customer-button';
import { DealForm } from './deal-form';
import { DealStore } from './deal-store';
import { DeskStore } from './desk-store';
import { DocumentsTable } from './documents-table';
import { Opening } from './opening';
import { PriceTable } from './price-table';
import { ReceiptLines } from './receipt-lines';
import { words } from './slip-texts';
import { t } from './texts';
import styles from './deal.module.css';

/** For managers only: a cashier who saw the till's balance all day could not count it blind at closing. */
const TillCash = observer(function TillCash(): ReactNode {
  const root = useRoot();
  const cash = root.store(DeskStore).own.data?.cash.filter(({ amount }) => !isZero(amount));
  return (
    <Facts>
      {cash?.map(({ currency, amount, payable }) => (
        <Fact key={currency} label={root.catalogue.currency(currency)?.asset}>
          <Money amount={amount} currency={currency} />
          {payable !== amount && (
            <Text as="div" size="small" tone="warning">
              {t.held(root.catalogue.money(payable, currency))}
            </Text>
          )}
        </Fact>
      ))}
    </Facts>
  );
});

const Counter = observer(function Counter({ shift }: { shift: Shift }): ReactNode {
  const root = useRoot();
  const { recent } = root.store(DeskStore);
  const { draft, added, directions } = root.store(DealStore);
  return (
    <Page
      title={t.deal}
      badge={<Text tone="neutral">{`${shift.till.name} · ${words.shift(shift.id)}`}</Text>}
      actions={<CustomerButton />}
    >
      <div className={styles.desk}>
        {directions.length > 0 && (
          <Card>
            <PriceTable />
          </Card>
        )}
        <div className={styles.work}>
          {draft.current ? (
            <DealForm current={draft.current} />
          ) : (
            <Card>
              <Empty
                icon={Ban}
                tone="warning"
                title={directions.length > 0 ? t.directionClosed : t.noDirections}
              >
                {t.noDirectionsHint}
              </Empty>
            </Card>
          )}
          <CustomerNotice />
          <Group className={styles.rest} tabIndex={0} aria-label={t.till}>
            {added.length > 0 ? (
              <ReceiptLines />
            ) : (
              <Card title={t.recent}>
                {recent.length > 0 ? (
                  <DocumentsTable label={t.recent} documents={recent} ofOneShift />
                ) : (
                  <Text tone="neutral">{t.noRecent}</Text>
                )}
              </Card>
            )}
            {root.session.may('supervise') && (
              <Card title={t.inTill}>
                <TillCash />
              </Card>
            )}
          </Group>
        </div>
      </div>
    </Page>
  );
});

/** The cashier's home: the counter while a shift is open, and its opening before that. */
export default observer(function DealPage(): ReactNode {
  const { own } = useRoot().store(DeskStore);
  return (
    <AsyncPage query={own} title={t.deal}>
      {({ shift }) => (shift ? <Counter shift={shift} /> : <Opening />)}
    </AsyncPage>
  );
});
