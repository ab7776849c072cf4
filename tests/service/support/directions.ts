import type { TestOffice } from './office';

interface Changes {
  out?: string;
  min?: string;
  max?: string;
  enabled?: boolean;
}

/** The input that changes the demo's USDT to card direction, which starts at 92.50 with a margin of 1.5% and a fee of 30. */
export function directionWith({ out = '92.50', ...changes }: Changes) {
  const terms = { margin: '1.5', fee: '30', min: '10', max: '50000', enabled: true, confirm: true };
  return {
    params: { from: 'USDTTRC20', to: 'SBERRUB' },
    body: { rate: { in: '1', out }, ...terms, ...changes },
  };
}

export function changeDirection(office: TestOffice, changes: Changes) {
  return office.manager.call('office.setDirection', directionWith(changes));
}

/** Leaves exactly `amount` available. */
export async function leaveReserve(office: TestOffice, currency: string, amount: string) {
  const adjust = (by: string) =>
    office.manager.call('office.adjustReserve', {
      params: { currency },
      body: { amount: by, reason: 'Test' },
    });
  await adjust(`-${await office.reserve(currency)}`);
  if (amount !== '0') await adjust(amount);
}
