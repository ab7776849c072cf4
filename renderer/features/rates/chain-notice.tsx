import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useQuery } from '../../data/query';
import { Notice } from '../../ui/notice';
import { t } from './texts';

/** Tells a manager of a chain of exchanges that the office would lose money on. */
export const ChainNotice = observer(function ChainNotice(): ReactNode {
  const chain = useQuery('office.gainingChain', {}, { topics: ['rates'] }).data?.chain;
  if (!chain) return null;
  return (
    <Notice tone="warning" title={t.chainGains(chain.percent)}>
      {[...chain.currencies, chain.currencies[0]].join(' → ')}. {t.chainHint}
    </Notice>
  );
});
