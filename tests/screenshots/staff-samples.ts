import { credentialsOf, type Office } from '../e2e/support/office';
import type { Samples } from '../e2e/support/samples';
import { CARD } from '../service/support/claims';
import { pdf } from '../service/support/documents';

/** Fills the staff's lists that the common samples leave empty. */
export async function addStaffSamples(office: Office, { claims }: Samples) {
  const deal = { from: 'CASHUSD', to: 'CASHRUB', give: '200', get: '18315', tendered: '250' };
  const collection = { kind: 'collection', currency: 'CASHEUR', amount: '5000', party: 'A courier' } as const;
  await office.call('desk.moveCash', { body: collection }, 'cashier');
  await office.call('desk.deal', { body: deal }, 'cashier');

  const paid = { currency: 'SBERRUB', amount: '930000' };
  const got = { currency: 'USDTTRC20', amount: '10000' };
  await office.call('office.book', { body: { kind: 'restock', paid, got, note: 'A dealer' } }, 'manager');
  const rent = { currency: 'CASHRUB', amount: '120000', branchId: 1 };
  await office.call('office.book', { body: { kind: 'expense', paid: rent, note: 'Rent' } }, 'manager');
  const terms = {
    rate: { in: '1', out: '6012500' },
    margin: '1.8',
    fee: '0',
    min: '0.001',
    max: '1',
    enabled: true,
  };
  await office.call(
    'office.setDirection',
    { params: { from: 'BTC', to: 'SBERRUB' }, body: terms },
    'manager',
  );
  await office.call('office.backUp', {}, 'manager');
  await office.call('loyalty.withdraw', { body: { amount: '1000', account: CARD } }, 'customer');

  const { access } = await office.call('token.obtain', { body: credentialsOf('customer') });
  await fetch(
    `${office.url}/api/v1/claims/${claims.verification}/verification/documents/?name=passport.pdf`,
    {
      method: 'POST',
      headers: { authorization: `Bearer ${access}`, 'content-type': 'application/octet-stream' },
      body: pdf,
    },
  );
}
