import { beforeEach, describe, expect, test } from 'vitest';
import type { Claim } from '#shared/claims/schemas';
import { fundedStatuses } from '#shared/claims/status';
import { deviceName } from '../../renderer/features/accounts/device-name';
import { stockAt, stockForOneClaim, wholeStock } from '../../renderer/features/catalogue/stock';
import { guidanceFor } from '../../renderer/features/claims/guidance';
import { setLanguage } from '../../renderer/i18n/language';
import { formatMoment } from '../../renderer/i18n/times';
import type { CatalogueStore } from '../../renderer/stores/catalogue-store';
import { tickLabel } from '../../renderer/ui/chart-ticks';

beforeEach(() => setLanguage('en'));

describe('a frozen claim', () => {
  const catalogue = { money: (amount: string, code: string) => `${amount} ${code}` } as CatalogueStore;
  const claim = {
    from: 'USDT',
    to: 'RUB',
    give: '1000',
    get: '91000',
    received: '900',
    deposit: {},
    payout: {},
    history: [] as Claim['history'],
  };
  const told = (status: string, frozen: boolean) =>
    guidanceFor({ ...claim, status, frozen } as Claim, catalogue);

  test.each(fundedStatuses)('in %s says that the money is held, and promises nothing', (status) => {
    expect(told(status, true)).toMatchObject({
      title: 'The claim is on hold',
      text: expect.stringContaining('900 USDT'),
    });
    expect(told(status, false).title).not.toBe('The claim is on hold');
  });

  test('with no money in does not say that there is some', () => {
    expect(told('paid_reported', true)).toEqual(told('paid_reported', false));
  });
});

describe('what a customer can be paid', () => {
  const branches = [
    { branchId: 1, available: '-20.00' },
    { branchId: 2, available: '900.00' },
    { branchId: 3, available: '1000.00' },
  ];
  const reserves = new Map([
    ['BTC', { available: '-0.5' }],
    ['CASH', { available: '1880.00', branches }],
  ]);
  const catalogue = { reserves } as unknown as CatalogueStore;

  test('is never less than nothing', () => {
    expect([
      wholeStock(catalogue, 'BTC'),
      stockForOneClaim(catalogue, 'BTC'),
      stockAt(catalogue, 'CASH', 1),
    ]).toEqual(['0', '0', '0']);
  });

  test("in cash is one branch's stock", () => {
    expect([
      stockForOneClaim(catalogue, 'CASH'),
      stockAt(catalogue, 'CASH', 2),
      stockAt(catalogue, 'CASH', 4),
    ]).toEqual(['1000.00', '900.00', '0']);
  });
});

test("a chart's axis of hours names each day where it begins", () => {
  const labels = ['2026-03-07T21:00Z', '2026-03-08T09:00Z'].map((at) =>
    tickLabel(Date.parse(at) / 1000, 12 * 3600, 'en-GB', 'Europe/Moscow'),
  );
  expect(labels).toEqual(['8 Mar', '12:00']);
});

test('a moment has its year unless it is this one', () => {
  expect(formatMoment('2020-03-08T09:05:00Z', 'UTC')).toBe('8 Mar 2020, 09:05');
  expect(formatMoment(Date.now(), 'UTC')).not.toMatch(/\d{4}/);
});

test.each([
  [
    'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1',
    'Safari (iOS)',
  ],
  ['Obmen (Linux)', 'Obmen (Linux)'],
  ['curl/8.1', 'curl/8.1'],
])('a login from %s is listed as %s', (userAgent, name) => expect(deviceName(userAgent)).toBe(name));
