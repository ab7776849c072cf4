import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import type { Currency } from '#shared/rates/schemas';
import { boardRows } from '../../renderer/features/board/board-rows';
import { readClaimReference } from '../../renderer/features/claims/claim-reference';
import { CashCount } from '../../renderer/features/desk/cash-count';
import { ReportSlip } from '../../renderer/features/desk/report-slip';

describe('a booking', () => {
  test.each([
    ['12', { number: 12 }],
    [' № 12 ', { number: 12 }],
    ['ob-12', { number: 12 }],
    ['12-045678', { number: 12, pickupCode: '045678' }],
    ['12 045 678', { number: 12, pickupCode: '045678' }],
    ['12-45', null],
    ['0', null],
    ['', null],
  ])('typed as "%s" is read as %j', (text, booking) => {
    expect(readClaimReference(text)).toEqual(booking);
  });
});

test('a count follows its notes, until a total is typed in their place', () => {
  const count = new CashCount();
  const currencies = [{ code: 'CASHUSD' }, { code: 'CASHEUR' }];
  count.setPile('CASHUSD', '100', 3);
  count.setPile('CASHUSD', '0.1', 3);
  count.setPile('CASHUSD', '50', 1);
  count.setPile('CASHUSD', '50', undefined);
  expect(count.of(currencies)).toEqual([
    { currency: 'CASHUSD', amount: '300.3', notes: { 100: 3, 0.1: 3 } },
    { currency: 'CASHEUR', amount: '0' },
  ]);
  count.setTotal('CASHUSD', '250');
  expect(count.of(currencies)[0]).toEqual({ currency: 'CASHUSD', amount: '250' });
});

test('the board shows the digits that the desk deals at, and prices a weak currency by the hundred', () => {
  const cash = (asset: string) => ({ code: `CASH${asset}`, asset }) as Currency;
  const side = (kind: 'buy' | 'sell', asset: string, price: string) => ({
    kind,
    from: cash(kind === 'buy' ? asset : 'RUB'),
    to: cash(kind === 'buy' ? 'RUB' : asset),
    direction: {
      from: '',
      to: '',
      fee: '0',
      min: '0',
      max: '0',
      ...(kind === 'buy' ? { in: '1', out: price } : { in: price, out: '1' }),
    },
  });
  expect(
    boardRows([side('buy', 'USD', '91.579'), side('sell', 'USD', '93.431'), side('sell', 'KZT', '0.18765')]),
  ).toEqual([
    { currency: cash('USD'), per: '1', buy: '91.579', sell: '93.431' },
    { currency: cash('KZT'), per: '100', sell: '18.765' },
  ]);
});

test('a Z report claims no agreement for a currency that was not counted', () => {
  const at = '2026-03-08T12:00:00Z';
  const person = { email: 'cashier@example.com' };
  const shift = { id: 1, openedAt: at, cashier: person, till: { name: 'Till' }, branch: { timeZone: 'UTC' } };
  const books = {
    currency: 'CASHUSD',
    asset: 'USD',
    opening: '5',
    openingGap: '0',
    in: '0',
    out: '0',
    flows: [],
  };
  const slip = (uncounted: boolean, moved: object = {}) => {
    const lines = [{ ...books, ...moved, expected: '5', counted: '5', difference: '0', uncounted }];
    const report: any = { type: 'Z', at, shift, closedBy: person, documents: [], lines };
    return renderToStaticMarkup(createElement(ReportSlip, { report }));
  };
  expect(slip(false)).not.toContain('не пересчитано');
  expect(slip(true)).toContain('не пересчитано');
  const bought = { opening: '3', in: '2', flows: [{ kind: 'deal', in: '2', out: '0' }] };
  expect(slip(false, bought)).toContain('По учёту и пересчёту');
  expect(slip(true, bought)).toContain('По учёту, без пересчёта');
});
