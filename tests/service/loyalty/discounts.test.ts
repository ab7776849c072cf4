import { expect, test } from 'vitest';
import { complete, payOut } from '../support/claims';
import { openOffice } from '../support/office';

const pair = { from: 'USDTTRC20', to: 'SBERRUB' };

test('completed turnover earns a tier, which the course, the quote and the claim apply', async () => {
  const office = await openOffice();
  const { customer, guest } = office;
  expect((await guest.call('loyalty.discounts')).mine).toBeNull();
  await complete(office, customer, { give: '5000' });
  expect((await customer.call('loyalty.discounts')).mine).toEqual({
    turnover: '462500.00',
    discount: '0',
    next: { turnover: '500000', discount: '5', left: '37500.00' },
  });

  await complete(office, customer);
  // 92.50 less 95% of a 1.5% margin.
  expect((await customer.call('calculator.course', { params: pair })).out).toBe('91.181875');
  expect((await guest.call('calculator.pair', { params: pair })).out).toBe('91.1125');
  expect((await complete(office, customer)).get).toBe('91151.87');
});

test('turnover follows a claim out of completed and back in', async () => {
  const office = await openOffice();
  const standing = async () => {
    const { turnover, completed } = await office.customer.call('loyalty.statistics');
    return [turnover, completed];
  };
  const claim = await complete(office, office.customer);
  const correction = { params: claim.params, body: { reason: 'The bank sent it back' } };
  await office.manager.call('office.bounce', correction);
  expect(await standing()).toEqual(['0.00', 0]);
  await payOut(office, claim);
  expect(await standing()).toEqual(['92500.00', 1]);
  await office.manager.call('office.reverse', correction);
  expect(await standing()).toEqual(['0.00', 0]);
});

test.each([
  [
    [
      { turnover: '200', discount: '5' },
      { turnover: '100', discount: '10' },
    ],
  ],
  [
    [
      { turnover: '100', discount: '5' },
      { turnover: '200', discount: '5' },
    ],
  ],
  [
    [
      { turnover: '100', discount: '5' },
      { turnover: 'many', discount: '10' },
    ],
  ],
  [[{ turnover: '100.001', discount: '5' }]],
  [[{ turnover: '100', discount: '101' }]],
])('tiers that do not rise, or cannot be read, are refused: %j', async (tiers) => {
  const { manager } = await openOffice();
  expect(await manager.refusal('office.changeSettings', { body: { tiers } })).toMatchObject({ status: 400 });
});
