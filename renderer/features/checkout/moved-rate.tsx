import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useRoot } from '../../app/root';
import { formatRate } from '../../i18n/numbers';
import { Button } from '../../ui/button';
import { Stack } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Comparison } from '../claims/comparison';
import { CheckoutStore } from './checkout-store';
import { t } from './texts';

/** Old figures beside new ones. Consent has a button of its own, so that no click meant for the old ones gives it. */
export const MovedRate = observer(function MovedRate(): ReactNode {
  const root = useRoot();
  const checkout = root.store(CheckoutStore);
  const { ask, agreed, moved, to } = checkout;
  const from = ask && root.catalogue.currency(ask.from);
  if (!agreed || !moved || !from || !to) return null;
  return (
    <Notice tone="warning" title={t.moved}>
      <Stack gap={1}>
        <Comparison
          pair={ask}
          before={{ ...agreed, rate: formatRate(agreed, from, to) }}
          after={{ ...moved, rate: formatRate(moved, from, to) }}
        />
        <Button variant="primary" onPress={() => checkout.agree(moved)}>
          {t.agree}
        </Button>
      </Stack>
    </Notice>
  );
});
