import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { formatPrice, unitPriceOf } from '../../i18n/numbers';
import { useRoot } from '../../stores/root';
import { Button } from '../../ui/button';
import { Stack } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Comparison } from '../claims/comparison';
import { CheckoutStore } from './checkout-store';
import { t } from './texts';

/** Old figures beside new ones. Consent has a button of its own, so that no click meant for the old ones gives it. */
export const MovedRate = observer(function MovedRate(): ReactNode {
  const checkout = useRoot().store(CheckoutStore);
  const { ask, agreed, moved } = checkout;
  if (!ask || !agreed || !moved) return null;
  return (
    <Notice tone="warning" title={t.moved}>
      <Stack gap={1}>
        <Comparison
          pair={ask}
          before={{ ...agreed, rate: formatPrice(unitPriceOf(agreed)) }}
          after={{ ...moved, rate: formatPrice(unitPriceOf(moved)) }}
        />
        <Button variant="primary" onPress={() => checkout.agree(moved)}>
          {t.agree}
        </Button>
      </Stack>
    </Notice>
  );
});
