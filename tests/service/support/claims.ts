import { randomUUID } from 'node:crypto';
import type { Claim } from '#shared/claims/schemas';
import type { Client } from './client';
import type { TestOffice } from './office';

export const CARD = '2200000000000004';
export const TRON_ADDRESS = 'TYPG8VeuoVAh2hP7Vfw6ww7vK98nvXXXUG';

interface Wish {
  from?: string;
  to?: string;
  give?: string;
  email?: string;
  promocode?: string;
  payout?: { account: string; holder?: string };
  branchId?: number;
}

/** The body of a claim at the current quote; by default 1000 USDT to a card, from a new customer. */
export async function newClaimOf(client: Client, wish: Wish = {}) {
  const { from = 'USDTTRC20', to = 'SBERRUB', give = '1000', promocode } = wish;
  const quote = await client.call('calculator.quote', { body: { from, to, give, promocode } });
  const payout = { account: to === 'USDTTRC20' ? TRON_ADDRESS : CARD };
  return {
    email: `${randomUUID()}@example.com`,
    payout,
    ...wish,
    from,
    to,
    give: quote.give,
    get: quote.get,
  };
}

/** Places a claim. `owner` is a client that holds its secret, and `params` names it in a call. */
export async function place(client: Client, wish: Wish = {}) {
  const claim = await client.call('claims.place', { body: await newClaimOf(client, wish) });
  return { ...claim, params: { uuid: claim.uuid }, owner: client.with({ 'x-claim-secret': claim.secret! }) };
}

export function receive(
  office: TestOffice,
  claim: Pick<Claim, 'uuid' | 'give'>,
  amount = claim.give,
  arrivedAt?: string,
) {
  return office.cashier.call('desk.receive', {
    params: { uuid: claim.uuid },
    body: { amount, reference: randomUUID(), arrivedAt },
  });
}

export function payOut(office: TestOffice, { uuid, pickupCode }: Pick<Claim, 'uuid' | 'pickupCode'>) {
  return office.cashier.call('desk.payOut', {
    params: { uuid },
    body: pickupCode ? { pickupCode } : { reference: randomUUID() },
  });
}

/** A claim taken all the way to `completed`. */
export async function complete(office: TestOffice, client: Client, wish: Wish = {}) {
  const claim = await place(client, wish);
  await receive(office, claim);
  await payOut(office, claim);
  return claim;
}

/** Opens a shift with a count that agrees with the books. */
export async function openShift(client: Client, tillIndex = 0) {
  const till = (await client.call('desk.tills'))[tillIndex]!;
  const { id } = await client.call('desk.openShift', { body: { tillId: till.id, counts: till.balances } });
  return { id, till };
}
