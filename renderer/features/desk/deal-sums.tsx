import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { TillDocument } from '#shared/desk/schemas';
import { toDecimal } from '#shared/money/amount';
import { useRoot } from '../../stores/root';
import { ToGive, ToTake, type Handover } from './cash-sums';
import { DealStore } from './deal-store';

function handoverIn({ joint, cash, deal }: TillDocument): Handover {
  if (joint) return joint;
  if (!deal?.tendered || !deal.change) return { cash };
  return { cash, tender: { currency: deal.from.currency, amount: deal.tendered, change: deal.change } };
}

function handoverOf({ net, due, change }: DealStore): Handover {
  const cash = net.map(({ currency, amount }) => ({
    currency: currency.code,
    amount: toDecimal(amount, currency.scale),
  }));
  if (!due || change <= 0n) return { cash };
  const { code, scale } = due.currency;
  return {
    cash,
    tender: {
      currency: code,
      amount: toDecimal(due.amount + change, scale),
      change: toDecimal(change, scale),
    },
  };
}

/** "Take this, give that", for the deal being typed and, until the next one, for the deal just booked. */
export const DealSums = observer(function DealSums(): ReactNode {
  const deal = useRoot().store(DealStore);
  const { cash, tender } = deal.booked ? handoverIn(deal.booked) : handoverOf(deal);
  return (
    <>
      <ToTake cash={cash} tender={tender} />
      <ToGive cash={cash} withheld={deal.unanswered} />
    </>
  );
});
