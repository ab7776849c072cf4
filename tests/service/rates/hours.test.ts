import { expect, test } from 'vitest';
import { secondsBetween } from '#server/clock';
import { hoursAt } from '#server/rates/opening-hours';
import { newClaimOf, place } from '../support/claims';
import { openOffice } from '../support/office';
import { change, USDT_RUB } from '../support/rates';

const day = { opens: '09:00', closes: '18:00' };
const night = { opens: '22:00', closes: '04:00' };
const week = { timeZone: 'Europe/Berlin', days: [day, day, day, day, night, null, null] };

test.each([
  ['a minute before opening', '2030-03-25T07:59:00.000Z', { resumesAt: '2030-03-25T08:00:00.000Z' }],
  ['at opening', '2030-03-25T08:00:00.000Z', { closesAt: '2030-03-25T17:00:00.000Z' }],
  ['at closing', '2030-03-25T17:00:00.000Z', { resumesAt: '2030-03-26T08:00:00.000Z' }],
  ["in Friday's night, on Saturday", '2030-03-30T02:00:00.000Z', { closesAt: '2030-03-30T03:00:00.000Z' }],
  [
    'on the weekend that clocks go forward',
    '2030-03-30T12:00:00.000Z',
    { resumesAt: '2030-04-01T07:00:00.000Z' },
  ],
])("the hours are those of the office's own clocks: %s", (_, now, expected) => {
  expect(hoursAt({ now, office: { settings: { openingHours: week } } } as never)).toEqual(expected);
});

test('outside opening hours claims pause and monitors see nothing, while a placed claim carries on', async () => {
  const office = await openOffice();
  expect(await office.guest.call('calculator.tech')).toEqual({ maintenance: false, message: '' });
  const { uuid } = await place(office.guest);
  const hourFromNow = (hours: number) =>
    new Date(Date.parse(office.now) + hours * 3_600_000).toISOString().slice(11, 16);
  const openingHours = {
    timeZone: 'UTC',
    days: Array(7).fill({ opens: hourFromNow(2), closes: hourFromNow(3) }),
  };
  await office.manager.call('office.changeSettings', { body: { openingHours } });

  const { resumesAt } = await office.guest.call('calculator.tech');
  const refusal = await office.guest.refusal('claims.place', { body: await newClaimOf(office.guest) });
  expect(refusal).toMatchObject({ status: 503, code: 'maintenance', resumesAt });
  expect(Buffer.from((await office.guest.call('export.rates')).bytes).toString()).not.toContain('<item>');
  await office.cashier.call('desk.receive', {
    params: { uuid },
    body: { amount: '1000', reference: 'late-evening' },
  });

  office.pass(secondsBetween(office.now, resumesAt!));
  expect((await place(office.guest)).status).toBe('awaiting_payment');
});

test('hours that make no sense are refused', async () => {
  const office = await openOffice();
  for (const wrong of [
    { timeZone: 'Mars/Olympus' },
    { days: Array(7).fill(null) },
    { days: Array(7).fill({ ...day, opens: '25:00' }) },
  ]) {
    const body = { openingHours: { ...week, ...wrong } };
    expect((await office.manager.refusal('office.changeSettings', { body })).status).toBe(400);
  }
});

test("a direction's own time to pay outlives other changes, until it is cleared", async () => {
  const office = await openOffice();
  const timeToPay = async () => secondsBetween(office.now, (await place(office.guest)).expiresAt);
  await change(office, USDT_RUB, { ttlSeconds: 120 });
  await change(office, USDT_RUB, { ttlSeconds: undefined, min: '20' });
  expect(await timeToPay()).toBe(120);
  await change(office, USDT_RUB, { ttlSeconds: null });
  expect(await timeToPay()).toBe(900);
});
