import { expect, test } from 'vitest';
import { CARD, payOut, place, receive } from '../support/claims';
import { openOffice } from '../support/office';

test('a guest exchanges 1000 USDT for roubles, the reserves move, and a restart loses nothing', async () => {
  const office = await openOffice();
  const claim = await place(office.guest);
  expect(claim).toMatchObject({
    status: 'awaiting_payment',
    give: '1000.000000',
    get: '91082.50',
    payout: { account: CARD },
  });
  expect(await office.reserve('SBERRUB')).toBe('17908917.50');

  await claim.owner.call('claims.reportPaid', claim);
  expect((await receive(office, claim)).status).toBe('received');
  expect(await office.reserve('USDTTRC20')).toBe('250000.000000');
  await payOut(office, claim);
  await office.restart();

  const { status, history } = await claim.owner.call('claims.get', claim);
  expect(status).toBe('completed');
  expect(history.map(({ event }) => event)).toEqual([
    'placed',
    'reported_paid',
    'payment_recorded',
    'paid_out',
  ]);
  expect(await office.reserve('SBERRUB')).toBe('17908917.50');
  expect(await office.reserve('USDTTRC20')).toBe('251000.000000');
  expect(await office.manager.call('office.checkLedger')).toEqual({ ok: true, problems: [] });
});
