import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { QuoteReply } from '#shared/rates/schemas';
import { formatDigits } from '../../i18n/numbers';
import { useRoot } from '../../stores/root';
import { Button } from '../../ui/button';
import { Stack } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Comparison } from '../claims/comparison';
import { CheckoutStore } from './checkout-store';
import { t } from './texts';

/**
 * Old figures beside new ones. Accepting has its own button, so that a click meant for the old rate cannot
 * accept the new one.
 */
export const MovedRate = observer(function MovedRate(): ReactNode {
  const root = useRoot();
  const checkout = root.store(CheckoutStore);
  const { ask, agreed, moved, refusedCode } = checkout;
  if (!ask || !agreed || !moved) return null;
  const priceOf = (figures: QuoteReply): string =>
    formatDigits(root.catalogue.spelling({ ...ask, ...figures }).price);
  const reason = checkout.branchChanged ? t.branchRate : t.moved;
  return (
    <Notice tone="warning" title={refusedCode ? t.codeRefused(refusedCode) : reason}>
      <Stack gap={1}>
        <Comparison
          pair={ask}
          before={{ ...agreed, rate: priceOf(agreed) }}
          after={{ ...moved, rate: priceOf(moved) }}
        />
        <Button variant="primary" onPress={() => checkout.agree(moved)}>
          {refusedCode ? t.withoutCode : t.agree}
        </Button>
      </Stack>
    </Notice>
  );
});
