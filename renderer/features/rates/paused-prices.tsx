import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useQuery } from '../../data/query';
import { Button } from '../../ui/button';
import { modal } from '../../ui/modal-store';
import { Notice } from '../../ui/notice';
import { MarketSourceDialog } from './market-source-dialog';
import { m } from './market-texts';
import { pauseNames } from './texts';

const MAX_NAMED = 3;

/** The market prices that are keeping directions closed. */
export const PausedPrices = observer(function PausedPrices(): ReactNode {
  const prices = useQuery('office.marketPrices', {}, { topics: ['market'] }).data ?? [];
  return prices
    .flatMap(({ pause, ...price }) => (pause ? { ...price, pause } : []))
    .slice(0, MAX_NAMED)
    .map((price) => (
      <Notice
        key={price.asset}
        tone="warning"
        title={m.pausedPrice(price.asset, pauseNames[price.pause])}
        action={
          <Button size="small" onPress={() => modal.open(<MarketSourceDialog price={price} />)}>
            {m.look}
          </Button>
        }
      >
        {m.followersClosed}
      </Notice>
    ));
});
