import { expect, test } from 'vitest';
import { openVisit } from '../../unit/main/support/visit';
import type { Client } from '../support/client';
import { openOffice, type TestOffice } from '../support/office';

const cashier = { email: 'cashier@example.com', password: 'demo-password' };

const attempt = async (device: Client, password = cashier.password) =>
  (await device.send('token.obtain', { body: { ...cashier, password } })).status;

async function guessTenTimes(device: Client) {
  for (let guess = 0; guess < 10; guess++) expect(await attempt(device, 'a wrong guess')).toBe(401);
}

async function knownDevice({ guest }: TestOffice, body = cashier) {
  return guest.with({ 'x-device-mark': (await guest.call('token.obtain', { body })).deviceMark });
}

test('wrong passwords at a kiosk lock the kiosk, and not the desk beside it', async () => {
  const office = await openOffice();
  const desk = await knownDevice(office);
  const ofAnotherAccount = await knownDevice(office, { ...cashier, email: 'customer@example.com' });
  const misspelt = office.guest.with({ 'x-device-mark': `x${desk.headers['x-device-mark']}` });
  await guessTenTimes(office.guest);
  expect(await attempt(desk)).toBe(200);
  for (const stranger of [office.guest, ofAnotherAccount, misspelt])
    expect(await attempt(stranger)).toBe(429);
});

test('guessing at a known device locks that device alone', async () => {
  const office = await openOffice();
  const [desk, other] = [await knownDevice(office), await knownDevice(office)];
  await guessTenTimes(desk);
  expect([await attempt(desk), await attempt(other), await attempt(office.guest)]).toEqual([429, 200, 200]);
});

test("the app keeps a cashier's mark through a logout and a restart, and no customer's", async () => {
  const office = await openOffice();
  const before = await openVisit(office.running.url);
  await before.session.login({ ...cashier, email: 'customer@example.com' }, false);
  await before.session.login({ ...cashier, email: ' Cashier@example.com' }, false);
  await before.session.logout();
  await guessTenTimes(office.guest);

  const { session, visit } = await before.restart();
  await session.login(cashier, false);
  expect(session.state.user?.email).toBe(cashier.email);
  expect(visit.storage.deviceMarks.of('customer@example.com')).toBeUndefined();
});
