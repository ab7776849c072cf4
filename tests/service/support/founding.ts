import { appointManager } from '#server/accounts/appoint';
import type { FoundingPlan } from '#shared/first-start/calls';
import { openOffice } from './office';

/** A real office with nothing in it but its manager. */
export async function emptyOffice() {
  const office = await openOffice({ demo: false });
  await appointManager(office.service, { email: 'owner@example.com', password: 'a long password' });
  office.manager = await office.signIn('owner@example.com', 'a long password');
  office.cashier = office.manager;
  return office;
}

export const plan: FoundingPlan = {
  office: {
    name: 'На Невском',
    baseCurrency: 'RUB',
    branch: { name: 'Главное', address: 'Невский, 1', timeZone: 'Europe/Moscow', hours: '' },
    till: { name: 'Касса 1' },
  },
  currencies: ['CASHRUB', 'CASHUSD', 'SBERRUB', 'USDTTRC20'],
  bookRates: { USD: '93', USDT: '92.5' },
  dealing: {
    directions: [
      { from: 'CASHUSD', to: 'CASHRUB' },
      { from: 'USDTTRC20', to: 'SBERRUB' },
      { from: 'SBERRUB', to: 'USDTTRC20' },
    ],
    margin: '2',
    min: '1000',
    max: '1000000',
  },
  money: {
    CASHRUB: { reserve: '500000' },
    SBERRUB: { reserve: '300000' },
    USDTTRC20: { account: 'TYPG8VeuoVAh2hP7Vfw6ww7vK98nvXXXUG' },
  },
};
