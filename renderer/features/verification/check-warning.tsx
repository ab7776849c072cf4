import Big from 'big.js';
import { ShieldCheck } from 'lucide-react';
import { reaction } from 'mobx';
import { observer } from 'mobx-react-lite';
import { useEffect, type ReactNode } from 'react';
import type { Decimal } from '#shared/money/amount';
import { useQuery } from '../../data/query';
import { useRoot } from '../../stores/root';
import { Notice } from '../../ui/notice';
import { warning } from './warning-texts';

export const CheckAhead = observer(function CheckAhead(): ReactNode {
  return (
    <Notice tone="warning" icon={ShieldCheck} title={warning.title}>
      {warning.text}
    </Notice>
  );
});

/**
 * Warns when `give` is large enough to need a check. The thresholds are loaded once, so typing makes no
 * request.
 */
export const CheckWarning = observer(function CheckWarning({
  from,
  give,
}: {
  from: string;
  give: Decimal | undefined;
}): ReactNode {
  const { session } = useRoot();
  const thresholds = useQuery('verification.thresholds', {}, { topics: ['settings', 'catalogue', 'claim'] });
  useEffect(() => reaction(() => session.signedIn, thresholds.refresh), [session, thresholds]);
  const least = thresholds.data?.find(({ currency }) => currency === from);
  return give && least && new Big(give).gte(least.give) ? <CheckAhead /> : null;
});
