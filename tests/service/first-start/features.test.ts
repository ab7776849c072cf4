import { expect, test } from 'vitest';
import { place } from '../support/claims';
import { emptyOffice, plan } from '../support/founding';

const cashOnly = {
  ...plan,
  currencies: ['CASHRUB', 'CASHUSD'],
  dealing: { ...plan.dealing, directions: [{ from: 'CASHUSD', to: 'CASHRUB' }] },
  money: { CASHRUB: { reserve: '500000' } },
};

test('a cash-only bureau uses nothing else, until work of another kind waits or it takes a feature up', async () => {
  const { manager, guest } = await emptyOffice();
  const inUse = async () =>
    Object.entries(await manager.call('desk.features')).flatMap(([name, used]) => (used ? name : []));
  const emptyPages = async () => (await guest.call('calculator.settings')).emptyPages;
  await manager.call('founding.found', { body: cashOnly });
  expect(await inUse()).toEqual(['cash']);
  expect(await emptyPages()).toEqual([
    '/discounts',
    '/contest',
    '/news',
    '/faq',
    '/rules',
    '/aml-kyc',
    '/partners',
  ]);

  await place(guest, { from: 'CASHUSD', to: 'CASHRUB', give: '100' });
  expect(await inUse()).toEqual(['cash', 'claims']);

  await manager.call('office.changeSettings', { body: { referralShare: '10', checkClaimFrom: '100000' } });
  await manager.call('office.writePage', {
    params: { slug: 'faq' },
    body: { body: { ru: 'Ответы', en: '' }, revision: 0 },
  });
  expect(await inUse()).toEqual(['cash', 'claims', 'site', 'checks', 'loyalty']);
  expect(await emptyPages()).not.toContain('/faq');
});

test('each first step goes when it is done, and the first deal needs no second count', async () => {
  const office = await emptyOffice();
  const { manager, guest } = office;
  const left = async () => (await manager.call('office.firstSteps')).left;
  const later = ['secondFolder', 'staff', 'mail', 'site'];
  expect(await left()).toEqual([]);
  await manager.call('founding.found', { body: { ...plan, keepShiftOpen: true } });
  expect(await left()).toEqual(['recoveryKey', 'deal', 'claim', 'match', ...later]);

  await manager.call('desk.deal', { body: { from: 'CASHUSD', to: 'CASHRUB', give: '100', get: '9114' } });
  await place(guest);
  expect(await left()).toEqual(['recoveryKey', 'match', ...later]);

  const { accountId } = await manager.call('office.firstSteps');
  await manager.call('payments.add', {
    body: { accountId: accountId!, externalId: 'first', amount: '1000', direction: 'in', at: office.now },
  });
  expect(await left()).toEqual(['recoveryKey', ...later]);

  await manager.call('office.hideFirstSteps');
  expect(await left()).toEqual([]);
});
