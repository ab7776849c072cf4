import type { Office } from './office';

/** A bureau's thirteen currencies: the market price of one unit, and the prices as a manager types them. */
export const MORNING = (
  [
    ['USD', '92.5', '91,5', '93,4'],
    ['EUR', '100.4', '99,4', '101,4'],
    ['GBP', '117.5', '115,5', '119,5'],
    ['CHF', '104.2', '102,6', '105,9'],
    ['CNY', '12.75', '12,55', '12,95'],
    ['AED', '25.2', '24,7', '25,7'],
    ['TRY', '2.7', '2,55', '2,85'],
    ['KZT', '0.178', '17,44', '18,1'],
    ['JPY', '0.61', '0,59', '0,63'],
    ['GEL', '34.1', '33,2', '35'],
    ['AMD', '0.238', '23,1', '24,5'],
    ['THB', '2.68', '2,58', '2,79'],
    ['UZS', '0.0073', '70,5', '75,5'],
  ] as const
).map(([asset, market, buy, sell]) => ({ asset, market, buy, sell }));

/** Adds those that the demo office lacks, and leaves the price list empty. */
export async function addCashCurrencies(office: Office) {
  await office.call('office.savePriceList', { body: { rows: [], remove: ['USD', 'EUR'] } }, 'manager');
  const nameIn = (language: string, asset: string) =>
    new Intl.DisplayNames(language, { type: 'currency' }).of(asset)!;
  for (const { asset, market } of MORNING.slice(2)) {
    const names = { name: nameIn('ru', asset), nameEn: nameIn('en', asset) };
    const body = {
      ...names,
      code: `CASH${asset}`,
      asset,
      kind: 'cash' as const,
      scale: 2,
      step: '1',
      bookRate: market,
    };
    await office.call('office.addCurrency', { body }, 'manager');
  }
}
