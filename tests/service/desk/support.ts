import type { NewDeal } from '#shared/desk/calls';
import { openShift } from '../support/claims';
import type { Client } from '../support/client';
import { openOffice } from '../support/office';

/** The demo buys dollars at 91.575 and sells them at 93.425. Each till starts with this. */
export const START = { CASHRUB: '2000000.00', CASHUSD: '20000.00', CASHEUR: '15000.00' };
export const SELL_200_USD = { from: 'CASHUSD', to: 'CASHRUB', give: '200', get: '18315' };
export const SECOND_BRANCH = {
  name: 'Вокзал',
  address: 'Привокзальная, 1',
  timeZone: 'Europe/Moscow',
  hours: '',
};
export const MANAGER = { email: 'manager@example.com', password: 'demo-password' };

export function countsOf(amounts: Record<string, string>) {
  return Object.entries(amounts).map(([currency, amount]) => ({ currency, amount }));
}

/** An office in which the cashier has a shift open at the first till. */
export async function openDesk() {
  const office = await openOffice();
  const shift = await openShift(office.cashier);
  return { office, cashier: office.cashier, manager: office.manager, shift, params: { id: shift.id } };
}

export function deal(client: Client, changes: Partial<NewDeal> = {}) {
  return client.call('desk.deal', { body: { ...SELL_200_USD, ...changes } });
}

export function refusedDeal(client: Client, changes: object = {}) {
  return client.refusal('desk.deal', { body: { ...SELL_200_USD, ...changes } });
}

export async function cashIn(client: Client, tillIndex = 0) {
  const till = (await client.call('desk.tills'))[tillIndex]!;
  return Object.fromEntries(till.balances.map(({ currency, amount }) => [currency, amount]));
}
