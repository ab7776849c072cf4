import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { GainingChain } from '#shared/rates/direction-calls';
import { Notice } from '../../ui/notice';
import { useGainingChain } from './gaining-chain';
import { t } from './texts';

export const ChainWarning = observer(function ChainWarning({ chain }: { chain: GainingChain }): ReactNode {
  return (
    <Notice tone="warning" title={t.chainGains(chain.percent)}>
      {[...chain.currencies, chain.currencies[0]].join(' → ')}.{' '}
      {chain.branches.length > 0 && t.chainBranches(chain.branches.join(', '))} {t.chainHint}
    </Notice>
  );
});

/** Tells a manager of a chain of exchanges that the office would lose money on. */
export const ChainNotice = observer(function ChainNotice(): ReactNode {
  const chain = useGainingChain();
  return chain && <ChainWarning chain={chain} />;
});
