import { expect, test } from 'vitest';
import { lettersTo } from '../support/accounts';
import { CARD, place } from '../support/claims';
import { openOffice } from '../support/office';

const OTHER_CARD = '5555555555554444';

test("a letter's key gives a guest their claim only with its payout account, and guesses run out", async () => {
  const office = await openOffice();
  const { guest } = office;
  const { uuid, email, secret } = await place(guest);
  const [letter] = await lettersTo(office, email);
  const key = new URL(letter!.link!.path, 'https://obmen.example').searchParams.get('letter')!;
  const refusal = (body: object) =>
    guest.refusal('claims.findByLetter', { body: { uuid, key, account: CARD, ...body } });

  const withKeyAlone = await guest.with({ 'x-claim-secret': key }).call('claims.get', { params: { uuid } });
  expect(withKeyAlone.owned).toBe(false);
  expect(await refusal({ uuid: (await place(guest)).uuid })).toMatchObject({ status: 404 });
  // With no key, nobody can use up the customer's guesses.
  for (let i = 0; i < 6; i++) expect(await refusal({ key: 'wrong' })).toMatchObject({ status: 404 });

  const account = CARD.replace(/\d{4}/g, '$& ');
  expect(await guest.call('claims.findByLetter', { body: { uuid, key, account } })).toMatchObject({ secret });

  for (let i = 0; i < 5; i++) expect(await refusal({ account: OTHER_CARD })).toMatchObject({ status: 404 });
  expect(await refusal({})).toMatchObject({ status: 429 });
});
