import { expect, test } from 'vitest';
import { ticketCodeOf } from '#shared/claims/ticket';
import { newClaimOf, place } from '../support/claims';
import { openOffice } from '../support/office';

const CASH = { from: 'CASHUSD', to: 'CASHRUB', give: '100', email: undefined };
const wrong = (code: string) => (code === '000000' ? '000001' : '000000');

test('cash for cash needs no e-mail, writes no letter, and its customers are not counted as one', async () => {
  const { guest, manager, service } = await openOffice();
  await manager.call('office.changeSettings', { body: { openClaimsPerCustomer: 1 } });
  const claims = [await place(guest, CASH), await place(guest, CASH)];
  expect(claims.map(({ email }) => email)).toEqual(['', '']);
  const letters = service.database.reader.selectFrom('letters').selectAll().where('recipient', '=', '');
  expect(await letters.execute()).toEqual([]);
});

test('any other claim needs one', async () => {
  const { guest } = await openOffice();
  const body = await newClaimOf(guest, { email: undefined });
  expect(await guest.refusal('claims.place', { body })).toMatchObject({
    status: 400,
    fields: { email: [expect.any(String)] },
  });
});

test('a ticket gives back a claim with no e-mail whole, and any other only to look at', async () => {
  const { guest } = await openOffice();
  const find = (claim: Awaited<ReturnType<typeof place>>) =>
    guest.call('claims.findByTicket', { body: { number: claim.number, code: ticketCodeOf(claim) } });
  const nameless = await place(guest, CASH);
  expect(await find(nameless)).toMatchObject({ uuid: nameless.uuid, secret: nameless.secret });
  for (const claim of [await place(guest), await place(guest, { ...CASH, email: 'guest@example.com' })])
    expect(await find(claim)).toEqual({ uuid: claim.uuid, number: claim.number, createdAt: claim.createdAt });
});

test('guesses run out, for a claim and for an address, and do not tell which numbers exist', async () => {
  const office = await openOffice();
  const claim = await place(office.guest, CASH);
  const guess = (number: number, code: string) =>
    office.guest.refusal('claims.findByTicket', { body: { number, code } });
  const code = ticketCodeOf(claim);
  for (let miss = 0; miss < 5; miss++)
    expect(await guess(claim.number, wrong(code))).toEqual(await guess(9000, code));
  expect(await guess(claim.number, code)).toMatchObject({ status: 429 });
  for (let other = 1; other <= 10; other++)
    expect(await guess(9000 + other, code)).toMatchObject({ status: 404 });
  expect(await guess(9999, code)).toMatchObject({ status: 429 });

  office.pass(86_400);
  const found = await office.guest.call('claims.findByTicket', { body: { number: claim.number, code } });
  expect(found.uuid).toBe(claim.uuid);
});
