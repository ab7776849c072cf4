import { expect, test } from 'vitest';
import { later } from '#server/clock';
import { complete, payOut, place } from '../support/claims';
import { openOffice, type TestOffice } from '../support/office';

const MONTH_SECONDS = 30 * 86_400;
const terms = {
  title: 'Весна',
  titleEn: 'Spring',
  prize: 'Чайник',
  prizeEn: 'A kettle',
  places: 1,
  minValue: '0',
};

async function current(office: TestOffice) {
  return (await office.guest.call('loyalty.contest')).current!;
}

async function status(office: TestOffice) {
  return (await office.guest.call('calculator.settings')).contest.status;
}

test("the calculator's settings follow a contest from running to finished to off", async () => {
  const office = await openOffice();
  const body = { ...terms, endsAt: later(office.now, 2 * MONTH_SECONDS) };
  expect(await status(office)).toBe('running');
  expect(await office.manager.refusal('office.startContest', { body })).toMatchObject({
    code: 'contest_running',
  });
  office.pass(MONTH_SECONDS);
  expect(await status(office)).toBe('finished');
  const { id } = await office.manager.call('office.startContest', { body });
  await office.manager.call('office.closeContest', { params: { id } });
  expect(await status(office)).toBe('off');
  expect(await current(office)).toBeNull();
});

test('a claim of the least size or more is one entry for as long as it is completed', async () => {
  const office = await openOffice();
  await place(office.customer);
  await complete(office, office.customer, { give: '10' });
  const claim = await complete(office, office.customer);
  const correction = { params: claim.params, body: { reason: 'The bank sent it back' } };
  await office.manager.call('office.bounce', correction);
  expect((await current(office)).entries).toBe(0);
  await payOut(office, claim);
  expect(await office.customer.call('loyalty.contest')).toMatchObject({
    current: { entries: 1 },
    myEntries: 1,
  });
  await office.manager.call('office.reverse', correction);
  expect(await office.customer.call('loyalty.contest')).toMatchObject({
    current: { entries: 0 },
    myEntries: 0,
  });
});

test('the draw happens once at the end, gives nobody two places, and shows the winners masked', async () => {
  const office = await openOffice();
  await complete(office, office.customer, { email: 'own@example.com' });
  await complete(office, office.customer, { email: 'other@example.com' });
  await complete(office, office.guest, { email: 'guest@example.org' });
  await complete(office, office.guest, { email: 'guest@example.org' });
  office.pass(MONTH_SECONDS);
  await complete(office, office.guest, { email: 'late@example.net' });

  const [drawn, again] = await Promise.all([current(office), current(office)]);
  expect(again).toEqual(drawn);
  expect(drawn.winners.map(({ tickets }) => tickets)).toEqual([4, 2]);
  expect(drawn.winners.map(({ email }) => email).sort()).toEqual(['g••••@example.org', 'o••••@example.com']);
  const [recorded] = (await office.manager.call('office.contests')).results;
  expect(recorded!.winners).toContainEqual(expect.objectContaining({ email: 'guest@example.org' }));
  // The first ticket counts along the claims, so anyone with the record can find the winner again.
  expect(recorded!.winners[0]!.claimNumber).toBe(recorded!.winners[0]!.ticket);
  expect(await office.manager.refusal('office.drawContest', { params: { id: drawn.id } })).toMatchObject({
    code: 'wrong_status',
  });
});

test('a claim that has been in one draw does not enter the next through a bounce', async () => {
  const office = await openOffice();
  const claim = await complete(office, office.guest);
  await office.manager.call('office.drawContest', { params: { id: (await current(office)).id } });
  await office.manager.call('office.startContest', { body: { ...terms, endsAt: later(office.now, 60) } });
  await office.manager.call('office.bounce', { params: claim.params, body: { reason: 'Sent back' } });
  await payOut(office, claim);
  expect(await office.guest.call('loyalty.contest')).toMatchObject({
    current: { entries: 0 },
    previous: { entries: 1 },
  });
});

test("a contest's terms can be changed only while it runs", async () => {
  const office = await openOffice();
  const change = { params: await current(office), body: { ...terms, endsAt: later(office.now, 60) } };
  await office.manager.call('office.changeContest', change);
  expect(await current(office)).toMatchObject({ prizeEn: 'A kettle', status: 'running' });
  office.pass(60);
  expect(await office.manager.refusal('office.changeContest', change)).toMatchObject({
    code: 'wrong_status',
  });
});
