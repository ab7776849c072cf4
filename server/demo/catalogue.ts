import type { CurrencyRow } from '../office/office';
import type { Tx } from '../office/transact';
import { typeMarketPrice } from '../rates/market/set-prices';

const usdt = { asset: 'USDT', kind: 'crypto', scale: 6, step: 1n, bookRate: '92.50' } as const;
const coin = { kind: 'crypto', scale: 8, step: 1n } as const;
const bank = { kind: 'bank', scale: 2, step: 1n } as const;
const cash = { kind: 'cash', scale: 2, step: 100n, requisite: null } as const;

const currencies: Omit<CurrencyRow, 'position' | 'notes' | 'archived'>[] = [
  { ...usdt, code: 'USDTTRC20', name: 'Tether TRC-20', nameEn: 'Tether TRC-20', requisite: 'tron' },
  {
    ...bank,
    code: 'SBERRUB',
    name: 'Сбербанк',
    nameEn: 'Sberbank',
    asset: 'RUB',
    requisite: 'card',
    bookRate: '1',
  },
  {
    ...bank,
    code: 'SBPRUB',
    name: 'СБП',
    nameEn: 'SBP transfer',
    asset: 'RUB',
    requisite: 'phone',
    bookRate: '1',
  },
  {
    ...coin,
    code: 'BTC',
    name: 'Биткоин',
    nameEn: 'Bitcoin',
    asset: 'BTC',
    requisite: 'bitcoin',
    bookRate: '6012500',
  },
  {
    ...coin,
    code: 'ETH',
    name: 'Эфириум',
    nameEn: 'Ethereum',
    asset: 'ETH',
    requisite: 'ethereum',
    bookRate: '296000',
  },
  { ...usdt, code: 'USDTERC20', name: 'Tether ERC-20', nameEn: 'Tether ERC-20', requisite: 'ethereum' },
  {
    ...bank,
    code: 'SEPAEUR',
    name: 'Перевод SEPA',
    nameEn: 'SEPA transfer',
    asset: 'EUR',
    requisite: 'iban',
    bookRate: '100.40',
  },
  { ...cash, code: 'CASHRUB', name: 'Наличные рубли', nameEn: 'Cash roubles', asset: 'RUB', bookRate: '1' },
  {
    ...cash,
    code: 'CASHUSD',
    name: 'Наличные доллары',
    nameEn: 'Cash dollars',
    asset: 'USD',
    bookRate: '92.50',
  },
  { ...cash, code: 'CASHEUR', name: 'Наличные евро', nameEn: 'Cash euros', asset: 'EUR', bookRate: '100.40' },
];

/** By asset, as they stand when the demo is first opened. */
export const marketPrices = new Map(currencies.map(({ asset, bookRate }) => [asset, bookRate]));

export async function seedCatalogue(tx: Tx): Promise<void> {
  const { db, notify } = tx;
  await db
    .insertInto('currencies')
    .values(currencies.map(({ bookRate: _price, ...currency }, position) => ({ ...currency, position })))
    .execute();
  for (const [asset, price] of marketPrices) await typeMarketPrice(tx, asset, price, null);
  // No bank or wallet takes these for an account, so nobody can lose money to the demo.
  const deposits = currencies
    .filter(({ kind }) => kind !== 'cash')
    .map(({ code }) => ({
      currency: code,
      account: `DEMO-${code}-DO-NOT-PAY`,
      holder: 'Obmen Demo',
      enabled: true,
    }));
  await db.insertInto('depositAccounts').values(deposits).execute();

  const branch = await db
    .insertInto('branches')
    .values({
      name: 'Obmen City',
      address: 'Demo Plaza, 1',
      timeZone: 'Europe/Moscow',
      hours: '24/7',
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await db
    .insertInto('tills')
    .values(['Касса 1', 'Касса 2'].map((name) => ({ name, branchId: branch.id })))
    .execute();
  notify({ topic: 'catalogue', to: ['everyone'] });
}
