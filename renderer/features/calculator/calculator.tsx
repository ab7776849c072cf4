import { ArrowLeftRight } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useEffect, useState, type ReactNode, type SubmitEvent } from 'react';
import { useNavigate } from 'react-router-dom';
import { useRoot } from '../../stores/root';
import { Button, IconButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/empty';
import { searchOf } from '../rates/ask';
import { CheckWarning } from '../verification/check-warning';
import { CalculatorStore } from './calculator-store';
import { SidePanel } from './side-panel';
import { TermsRow } from './terms-row';
import { t } from './texts';
import { useAskAddress } from './use-ask-address';
import styles from './calculator.module.css';

const SwapButton = observer(function SwapButton(): ReactNode {
  const calculator = useRoot().store(CalculatorStore);
  return (
    <div className={styles.swap}>
      <IconButton
        variant="secondary"
        icon={ArrowLeftRight}
        label={calculator.canSwap ? t.swap : t.noSwap}
        isDisabled={!calculator.canSwap}
        onPress={() => calculator.swap()}
      />
    </div>
  );
});

const Warning = observer(function Warning(): ReactNode {
  const calculator = useRoot().store(CalculatorStore);
  const { pair, quote, objection } = calculator;
  return (
    <CheckWarning
      from={pair.from}
      give={quote && !objection ? calculator.decimalOn('give', quote) : undefined}
    />
  );
});

const ProceedButton = observer(function ProceedButton(): ReactNode {
  const root = useRoot();
  const closed = !root.store(CalculatorStore).direction || !root.catalogue.takesClaims;
  return (
    <Button type="submit" variant="primary" size="large" wide isDisabled={closed}>
      {t.proceed}
    </Button>
  );
});

export const Calculator = observer(function Calculator(): ReactNode {
  const root = useRoot();
  const calculator = root.store(CalculatorStore);
  const navigate = useNavigate();
  const [insist, setInsist] = useState(false);
  const saveAddress = useAskAddress(calculator);
  useEffect(() => calculator.followOwnDirection(), [calculator]);

  const proceed = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    if (calculator.quote && !calculator.objection) {
      saveAddress();
      void navigate(`/claim${searchOf(calculator.ask)}`);
    } else {
      setInsist(true);
      event.currentTarget.querySelector<HTMLElement>(`[name="${calculator.side}"]`)?.focus();
    }
  };

  if (root.catalogue.sources.length === 0) {
    return (
      <Card>
        <Empty icon={ArrowLeftRight} title={t.noDirections}>
          {t.noDirectionsHint}
        </Empty>
      </Card>
    );
  }
  return (
    <Card>
      <form
        className={styles.calculator}
        aria-label={t.calculator}
        noValidate
        onSubmit={proceed}
        onInput={() => root.pages.prefetch('/claim')}
      >
        <div className={styles.sides}>
          <SidePanel side="give" insist={insist} />
          <SwapButton />
          <SidePanel side="get" insist={insist} />
        </div>
        <TermsRow />
        <Warning />
        <ProceedButton />
      </form>
    </Card>
  );
});
