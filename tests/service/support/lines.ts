import { randomUUID } from 'node:crypto';
import { viewOf } from '#server/office/service';
import { drop, observe, type Observed } from '#server/payments/observe';
import { toMinor } from '#shared/money/amount';
import type { NewLine } from '#shared/payments/calls';
import type { TestOffice } from './office';

/** The first money account of a currency, and the ways in which money is seen on it. */
export async function accountIn(office: TestOffice, currency = 'USDTTRC20') {
  const { id } = (await office.manager.call('office.moneyAccounts')).find(
    (one) => one.currency === currency,
  )!;
  const { scale } = (await viewOf(office.service)).office.currencies.get(currency)!;
  const lines = async () =>
    (await office.manager.call('desk.payments', { query: { accountId: id, size: 100 } })).results;
  const line = async (externalId: string) => (await lines()).find((one) => one.externalId === externalId)!;
  return {
    id,
    lines,
    line,
    /** As a gateway tells of it. */
    post: (amount: string, more: Partial<NewLine> = {}) =>
      office.cashier.call('payments.add', {
        body: { accountId: id, externalId: randomUUID(), direction: 'in', amount, at: office.now, ...more },
      }),
    /** As a watcher sees it. */
    async see(externalId: string, amount: string, more: Partial<Observed> = {}) {
      const seen = {
        externalId,
        direction: 'in',
        amount: toMinor(amount, scale),
        at: office.now,
        ...more,
      } as const;
      await office.service.transact((tx) => observe(tx, id, [seen], 'chain'));
      return line(externalId);
    },
    drop: (externalId: string) => office.service.transact((tx) => drop(tx, id, [externalId])),
  };
}
