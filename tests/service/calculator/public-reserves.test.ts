import { expect, test } from 'vitest';
import { coarse } from '#server/ledger/coarse';
import { jobs } from '#server/wiring/jobs';
import { newClaimOf, openShift, place } from '../support/claims';
import type { Client } from '../support/client';
import { listen } from '../support/events';
import { openOffice, type TestOffice } from '../support/office';

async function seenBy(client: Client, code = 'CASHUSD') {
  const reserves = await client.call('calculator.reserves');
  return Number(reserves.find(({ currency }) => currency === code)!.available);
}

async function exported({ guest }: TestOffice) {
  return (await fetch(guest.urlOf('export.rates', { query: {} }))).text();
}

async function deal(
  { cashier }: TestOffice,
  from: string,
  to: string,
  typed: { give: string } | { get: string },
) {
  const { give, get } = await cashier.call('calculator.quote', { body: { from, to, ...typed } });
  await cashier.call('desk.deal', { body: { from, to, give, get } });
}

function adjust({ manager }: TestOffice, amount: number) {
  return manager.call('office.adjustReserve', {
    params: { currency: 'CASHUSD' },
    body: { amount: String(amount), reason: 'Stock' },
  });
}

async function refusalOfBooking({ guest }: TestOffice, dollars: number) {
  const { give } = await guest.call('calculator.quote', {
    body: { from: 'CASHRUB', to: 'CASHUSD', get: String(dollars) },
  });
  return guest.refusal('claims.place', {
    body: await newClaimOf(guest, { from: 'CASHRUB', to: 'CASHUSD', give }),
  });
}

test('a coarse figure is round, a multiple of the step, and between half the truth and nine tenths', () => {
  expect([-500n, 0n, 100n, 1_234_500n, 1_000_000n].map((amount) => coarse(amount, 100n))).toEqual([
    0n,
    0n,
    0n,
    1_000_000n,
    700_000n,
  ]);
  for (let amount = 10_000n; amount < 10n ** 18n; amount += amount / 37n) {
    const figure = coarse(amount, 100n);
    expect(String(figure)).toMatch(/^(1|15|2|3|5|7)00+$/);
    expect(figure * 2n > amount && figure * 10n <= amount * 9n).toBe(true);
  }
});

test('deals move nothing that the public sees or hears, while staff follow the exact cash', async () => {
  const office = await openOffice();
  const { guest, customer, cashier } = office;
  await openShift(cashier);
  const [hall, desk] = [await listen(guest), await listen(cashier)];
  const inPublic = async () => [
    await guest.call('calculator.reserves'),
    await customer.call('calculator.reserves'),
    await exported(office),
  ];
  const [before, exact] = [await inPublic(), await seenBy(cashier)];
  expect(await seenBy(guest)).toBeLessThan(exact);

  await deal(office, 'CASHUSD', 'CASHRUB', { give: '777' });
  await deal(office, 'CASHRUB', 'CASHUSD', { get: '100' });
  await desk.next(({ reserves }) =>
    reserves?.some(({ available }: { available: string }) => Number(available) === exact + 677),
  );
  expect(await seenBy(cashier)).toBe(exact + 677);
  expect(await inPublic()).toEqual(before);
  expect(hall.events.map(({ type }) => type)).toEqual(['hello']);

  await place(guest);
  const { reserves } = (await hall.next(({ type }) => type === 'reserves')) as { reserves: unknown };
  expect(reserves).toEqual(await guest.call('calculator.reserves'));
});

test('the figure falls at once when it would be untrue, and rises with stocking or by the hour', async () => {
  const office = await openOffice();
  const { guest, manager } = office;
  await manager.call('office.changeSettings', {
    body: { bookableCashPercent: 100, unpaidPercentPerAddress: 100 },
  });
  const first = await seenBy(guest);
  const hall = await listen(guest);
  const claims = [];
  while ((await seenBy(manager)) >= first)
    claims.push(await place(guest, { from: 'CASHRUB', to: 'CASHUSD', give: '400000' }));
  const fallen = await seenBy(guest);
  expect(fallen).toBeLessThan(await seenBy(manager));
  await hall.next(({ reserves }) =>
    reserves?.some((one: any) => one.currency === 'CASHUSD' && Number(one.available) === fallen),
  );

  await jobs['shown cash'].run(office.service);
  for (const { owner, params } of claims) await owner.call('claims.cancel', { params });
  expect(await seenBy(guest)).toBe(fallen);
  await jobs['shown cash'].run(office.service);
  expect(await seenBy(guest)).toBe(first);
  await adjust(office, first * 9);
  expect(await seenBy(guest)).toBeGreaterThan(first * 5);
});

test('a cap holds for any currency, in the export too, and not for staff', async () => {
  const office = await openOffice();
  await office.manager.call('office.changeSettings', {
    body: { reserveCaps: { CASHUSD: '1000', SBERRUB: '5000.555' } },
  });
  expect([await seenBy(office.guest), await seenBy(office.guest, 'SBERRUB')]).toEqual([1000, 5000.55]);
  expect(await exported(office)).toContain('<amount>5000.55</amount>');
  expect(await seenBy(office.cashier)).toBeGreaterThan(1000);
});

test('a bearer that does not hold gets the public figures', async () => {
  const { guest } = await openOffice();
  expect(await seenBy(guest.with({ authorization: 'Bearer stale' }))).toBe(await seenBy(guest));
});

test('with bookShownCashOnly, trying sums finds only the public figure', async () => {
  const office = await openOffice();
  await office.manager.call('office.changeSettings', {
    body: { reserveCaps: { CASHUSD: '1000' }, bookShownCashOnly: true },
  });
  expect(await refusalOfBooking(office, 501)).toMatchObject({
    code: 'insufficient_reserve',
    detail: expect.stringContaining(' 500'),
  });
});

test('a refusal names the public figure', async () => {
  const office = await openOffice();
  await office.manager.call('office.changeSettings', {
    body: { bookableCashPercent: 100, unpaidPercentPerAddress: 100 },
  });
  while ((await seenBy(office.manager)) > 4500)
    await place(office.guest, { from: 'CASHRUB', to: 'CASHUSD', give: '400000' });
  const { detail } = await refusalOfBooking(office, 4600);
  expect(detail).toContain(`: ${await seenBy(office.guest)}`);
  expect(await seenBy(office.guest)).not.toBe(await seenBy(office.manager));
});
