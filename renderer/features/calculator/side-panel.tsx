import { observer } from 'mobx-react-lite';
import { useId, type ReactNode } from 'react';
import { MAX_SCALE } from '#shared/money/amount';
import type { Side } from '#shared/rates/pricing';
import type { Currency } from '#shared/rates/schemas';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { useAmountInput } from '../../ui/amount-input';
import { Button } from '../../ui/button';
import { isPhone } from '../../ui/device';
import { Text } from '../../ui/text';
import { CurrencyPicker } from '../catalogue/currency-picker';
import { CalculatorStore } from './calculator-store';
import { ReserveAmount } from './reserves';
import { t } from './texts';
import styles from './side-panel.module.css';

/** Past this many characters the figure is set smaller, so that all of it stays in sight. */
const LARGE_CHARACTERS = 14;
const LARGE_ON_PHONE = 10;

const reserveOf = ({ code }: Currency): ReactNode => <ReserveAmount currency={code} />;

/** What there is to say of the typed amount: that it is out of range, or that banknotes change it. */
const AmountNote = observer(function AmountNote(): ReactNode {
  const root = useRoot();
  const calculator = root.store(CalculatorStore);
  const { side, objection, rounded, pair } = calculator;
  const money = (amount: string): string =>
    root.catalogue.money(amount, side === 'give' ? pair.from : pair.to);
  if (!objection) return rounded && t.rounded(money(rounded));
  const { breach, nearest } = objection;
  if (!nearest) return <Text tone="warning">{t.noNearest}</Text>;
  return (
    <>
      <Text tone="warning">{t.breach[breach]}</Text>
      <Button size="small" onPress={() => calculator.adopt(nearest)}>
        {t.useNearest(money(calculator.decimalOn(side, nearest)))}
      </Button>
    </>
  );
});

/** A component of its own, so that a keystroke in the panel does not redraw it. */
const SidePicker = observer(function SidePicker({ side }: { side: Side }): ReactNode {
  const root = useRoot();
  const { catalogue } = root;
  const calculator = root.store(CalculatorStore);
  return (
    <CurrencyPicker
      label={t.currencyOn[side]}
      value={calculator.currencyOn(side)}
      currencies={side === 'give' ? catalogue.sources : catalogue.targetsOf(calculator.pair.from)}
      detail={side === 'get' ? reserveOf : undefined}
      onChange={(code) => calculator.choose(side, code)}
    />
  );
});

interface Props {
  side: Side;
  /** The customer has tried to go on, so an empty amount is now a fault. */
  insist: boolean;
}

/** "You give" or "You get": a large amount, its currency, and a line for what is wrong. */
export const SidePanel = observer(function SidePanel({ side, insist }: Props): ReactNode {
  const root = useRoot();
  const calculator = root.store(CalculatorStore);
  const id = useId();
  const currency = calculator.currencyOn(side);
  const isTyped = side === calculator.side;
  const { props, fault } = useAmountInput(calculator.amountOn(side), currency?.scale ?? MAX_SCALE, (amount) =>
    calculator.type(side, amount),
  );
  const error = fault ?? (isTyped && insist && calculator.typed === '' ? t.enterAmount : undefined);
  const shrink = Math.min(1, (isPhone() ? LARGE_ON_PHONE : LARGE_CHARACTERS) / String(props.value).length);

  return (
    <div className={styles.side}>
      <div className={styles.panel} data-invalid={error && true}>
        <label htmlFor={id}>{common[side]}</label>
        <div className={styles.amount}>
          <input
            {...props}
            id={id}
            name={side}
            placeholder="0"
            style={{ fontSize: `${Math.max(shrink, 0.6)}em` }}
            // On a kiosk, focus would raise the on-screen keyboard over the page.
            autoFocus={isTyped && root.state.can.autoFocus}
            enterKeyHint="go"
            aria-invalid={Boolean(error ?? (isTyped && calculator.objection))}
            aria-describedby={`${id}-note`}
            onBlur={() => {
              props.onBlur();
              calculator.stopTyping();
            }}
          />
          <span>{currency?.asset}</span>
        </div>
        <SidePicker side={side} />
      </div>
      <div id={`${id}-note`} className={styles.note} aria-live="polite">
        {error ? <Text tone="danger">{error}</Text> : isTyped && <AmountNote />}
      </div>
    </div>
  );
});
