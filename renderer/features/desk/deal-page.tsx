import { Ban } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Group } from 'react-aria-components';
import type { Shift } from '#shared/desk/schemas';
import { pairKey, type Direction } from '#shared/rates/schemas';
import { common } from '../../i18n/common';
import { formatDigits, formatNumber } from '../../i18n/numbers';
import { useRoot } from '../../stores/root';
import { AsyncPage } from '../../ui/async-page';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/empty';
import { Fact, Facts } from '../../ui/facts';
import { Kbd } from '../../ui/kbd';
import { Stack } from '../../ui/layout';
import { Page } from '../../ui/page';
import { Text } from '../../ui/text';
import { CurrencyIcon } from '../catalogue/currency-icon';
import { Money } from '../catalogue/money';
import type { CashDirection } from './cash-directions';
import { DealForm } from './deal-form';
import { DealStore } from './deal-store';
import { DeskStore } from './desk-store';
import { DocumentsTable } from './documents-table';
import { keyLabel, useHotkeys, type Hotkeys } from './hotkeys';
import { Opening } from './opening';
import { words } from './slip-texts';
import { t } from './texts';
import styles from './deal.module.css';

function titleOf({ kind, from, to }: CashDirection): string {
  if (kind === 'cross') return `${from.asset} → ${to.asset}`;
  return kind === 'buy' ? t.buy(from.asset) : t.sell(to.asset);
}

function reveal(chosen: HTMLElement | null): void {
  chosen?.scrollIntoView({ block: 'nearest' });
}

const Price = observer(function Price({ direction }: { direction: Direction }): ReactNode {
  const { per, price } = useRoot().catalogue.spelling(direction);
  return (
    <span className={styles.price}>
      {formatDigits(price)}
      {per !== '1' && <small>{`× ${formatNumber(per)}`}</small>}
    </span>
  );
});

const Directions = observer(function Directions(): ReactNode {
  const deal = useRoot().store(DealStore);
  const hotkeys: Hotkeys = { ArrowDown: () => deal.step(1), ArrowUp: () => deal.step(-1) };
  for (const each of deal.directions) if (each.chord) hotkeys[each.chord] = () => deal.choose(each);
  useHotkeys(hotkeys);
  return (
    <Group className={styles.directions} aria-label={common.direction}>
      {deal.directions.map((each) => (
        <button
          key={pairKey(each.direction)}
          type="button"
          ref={each === deal.current ? reveal : undefined}
          tabIndex={-1}
          aria-pressed={each === deal.current}
          onClick={() => deal.choose(each)}
        >
          <CurrencyIcon currency={each.kind === 'sell' ? each.to : each.from} size="small" />
          {titleOf(each)}
          <Price direction={each.direction} />
          {each.chord && <Kbd>{keyLabel(each.chord)}</Kbd>}
        </button>
      ))}
    </Group>
  );
});

/** For managers only: a cashier who saw the till's balance all day could not count it blind at closing. */
const TillCash = observer(function TillCash(): ReactNode {
  const root = useRoot();
  return (
    <Facts>
      {root.store(DeskStore).own.data?.cash.map(({ currency, amount, payable }) => (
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
  const { current, directions } = root.store(DealStore);
  return (
    <Page
      title={t.deal}
      badge={<Text tone="neutral">{`${shift.till.name} · ${words.shift(shift.id)}`}</Text>}
    >
      <div className={styles.desk}>
        <Stack>
          {directions.length > 0 && (
            <Card>
              <Directions />
            </Card>
          )}
          {root.session.is('manager') && (
            <Card title={t.inTill}>
              <TillCash />
            </Card>
          )}
        </Stack>
        <Stack>
          {current ? (
            <DealForm current={current} title={titleOf(current)} />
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
          <Card title={t.recent}>
            {recent.length > 0 ? (
              <DocumentsTable label={t.recent} documents={recent} ofOneShift />
            ) : (
              <Text tone="neutral">{t.noRecent}</Text>
            )}
          </Card>
        </Stack>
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
