import { onTestFinished } from 'vitest';
import type { WatchInput } from '#shared/payments/watch-calls';
import { place } from '../../support/claims';
import { openOffice } from '../../support/office';
import type { StandIn } from './stand-in';

export async function serving<S extends StandIn>(standIn: S) {
  onTestFinished(() => standIn.stop());
  return standIn.start();
}

/** The demo, where `account` is the only one of its currency that takes claims. */
export async function officeWith(code: string, account: string) {
  const office = await openOffice();
  const { manager } = office;
  for (const { id, currency } of await manager.call('office.moneyAccounts'))
    if (currency === code)
      await manager.call('office.changeDepositAccount', { params: { id }, body: { enabled: false } });
  return { office, ...(await accountIn(office, code, account)) };
}

export async function accountIn(
  office: Awaited<ReturnType<typeof openOffice>>,
  code: string,
  account: string,
) {
  const { manager } = office;
  const { id } = await manager.call('office.addDepositAccount', {
    params: { code },
    body: { account, holder: '' },
  });
  const params = { id };
  return {
    params,
    watch: (body: WatchInput) => manager.call('office.setWatch', { params, body }),
    refusal: (body: object) => manager.refusal('office.setWatch', { params, body }),
    refresh: async () => (await manager.call('office.refreshWatch', { params })).watch!,
    /** In the order in which they were seen. */
    lines: () =>
      office.service.database.reader
        .selectFrom('paymentLines')
        .selectAll()
        .where('accountId', '=', id)
        .orderBy('id')
        .execute(),
    claim: async (give: string) => {
      const claim = await place(office.guest, { from: code, give });
      return { ...claim, now: () => office.cashier.call('desk.claim', { params: claim.params }) };
    },
    standing: () => manager.call('office.reconciliation', { params }),
    health: async () => (await manager.call('office.health')).checks.find(({ name }) => name === 'watches')!,
  };
}
