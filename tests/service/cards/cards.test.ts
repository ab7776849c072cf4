import { expect, test } from 'vitest';
import { MAX_CARDS } from '#server/cards/cards';
import { signUp } from '../support/accounts';
import { CARD, newClaimOf, TRON_ADDRESS } from '../support/claims';
import { openOffice } from '../support/office';

const body = { currency: 'SBERRUB', account: CARD, holder: 'Ivan Petrov', label: 'Salary' };

test('a card is saved once however it is spelt, and only ever read back masked', async () => {
  const office = await openOffice();
  const { client } = await signUp(office);
  const card = await client.call('cards.save', { body });
  expect(card).toEqual({
    id: card.id,
    currency: 'SBERRUB',
    label: 'Salary',
    account: '•••• 0004',
    holder: 'I. P.',
  });
  await client.call('cards.save', { body: { ...body, account: '2200 0000-0000 0004', label: undefined } });
  expect(await client.call('cards.list')).toEqual([card]);

  const params = { id: card.id };
  expect(await client.call('cards.rename', { params, body: { label: 'Old' } })).toEqual({
    ...card,
    label: 'Old',
  });
  await client.call('cards.remove', { params });
  expect(await client.call('cards.list')).toEqual([]);
});

test.for([
  ['a mistyped number', { account: '2200000000000005' }, 'account'],
  ['a wallet in place of a card', { account: TRON_ADDRESS }, 'account'],
  ['cash', { currency: 'CASHRUB' }, 'currency'],
  ['an unknown currency', { currency: 'NOSUCH' }, 'currency'],
] as const)('%s is not saved', async ([, change, field]) => {
  const office = await openOffice();
  const { fields } = await office.customer.refusal('cards.save', { body: { ...body, ...change } });
  expect(Object.keys(fields)).toEqual([field]);
});

test('a claim that names a saved card pays to it, even after the card is removed', async () => {
  const office = await openOffice();
  const { id } = await office.customer.call('cards.save', { body });
  const order = { ...(await newClaimOf(office.customer)), cardId: id };
  expect((await office.customer.refusal('claims.place', { body: order })).fields).toHaveProperty('cardId');
  const { uuid } = await office.customer.call('claims.place', { body: { ...order, payout: null } });
  await office.customer.call('cards.remove', { params: { id } });
  expect((await office.customer.call('claims.get', { params: { uuid } })).payout).toEqual({
    account: CARD,
    holder: body.holder,
  });
});

test("nobody can see, change or use another's card, nor use one for another currency", async () => {
  const office = await openOffice();
  const { id } = await office.customer.call('cards.save', { body });
  const { client: stranger } = await signUp(office);
  expect(await stranger.call('cards.list')).toEqual([]);
  expect((await stranger.refusal('cards.rename', { params: { id }, body: { label: 'Mine' } })).status).toBe(
    404,
  );
  expect((await office.manager.refusal('cards.remove', { params: { id } })).status).toBe(404);

  for (const [client, to] of [
    [stranger, 'SBERRUB'],
    [office.guest, 'SBERRUB'],
    [office.customer, 'SBPRUB'],
  ] as const) {
    const order = { ...(await newClaimOf(client, { to })), payout: null, cardId: id };
    expect((await client.refusal('claims.place', { body: order })).fields).toHaveProperty('cardId');
  }
});

test('past the limit a new card is refused, and a saved one can still be updated', async () => {
  const office = await openOffice();
  const { client } = await signUp(office);
  const phone = (n: number) => ({ body: { currency: 'SBPRUB', account: `+7900123${1000 + n}` } });
  await Promise.all(Array.from({ length: MAX_CARDS }, (_, n) => client.call('cards.save', phone(n))));
  expect(await client.refusal('cards.save', phone(MAX_CARDS))).toMatchObject({ code: 'too_many_cards' });
  await client.call('cards.save', phone(0));
  expect(await client.call('cards.list')).toHaveLength(MAX_CARDS);
});

test('saving a card again keeps its holder, unless a new one is given', async () => {
  const { customer } = await openOffice();
  const save = async (holder?: string) =>
    (await customer.call('cards.save', { body: { currency: 'SBERRUB', account: CARD, holder } })).holder;
  const first = await save('ANNA IVANOVA');
  expect([await save(), await save('')]).toEqual([first, first]);
  expect(await save('BORIS PETROV')).not.toBe(first);
});
