import type { TestOffice } from './office';

export const BUY = { from: 'CASHUSD', to: 'CASHRUB' };
export const SELL = { from: 'CASHRUB', to: 'CASHUSD' };
export const USD = { asset: 'USD', buy: '93.80', sell: '95.20' };
export const EUR = { asset: 'EUR', buy: '101', sell: '103' };
export const tiers = [{ from: '1000', buy: '94.10', sell: '94.90' }];

export const save = (office: TestOffice, rows: any[], rest = {}) =>
  office.manager.send('office.savePriceList', { body: { rows, ...rest } });
export const saved = (office: TestOffice, rows: any[], rest = {}) =>
  office.manager.call('office.savePriceList', { body: { rows, ...rest } });
export const quoted = (office: TestOffice, body: any) => office.guest.call('calculator.quote', { body });

export async function rowOf(office: TestOffice, asset: string, branchId?: number) {
  const { rows } = await office.manager.call('office.priceList', { query: { branchId } });
  return rows.find((row) => row.asset === asset)!;
}

export async function addBranch(office: TestOffice) {
  const body = { name: 'Airport', address: 'Gate 1', timeZone: 'UTC', hours: '' };
  const { id } = await office.manager.call('office.addBranch', { body });
  await office.manager.call('office.addTill', { params: { id }, body: { name: 'Till' } });
  return id;
}
