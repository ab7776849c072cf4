import { beforeEach, expect, test } from 'vitest';
import type { PriceList, PriceRow } from '#shared/rates/price-list-calls';
import type { Currency } from '#shared/rates/schemas';
import { PriceDraft } from '../../../renderer/features/rates/price-draft';
import { sellingBelow } from '../../../renderer/features/rates/price-line';
import { atFeed, inUnit, settingOf, valuesOf } from '../../../renderer/features/rates/price-row-form';
import { setLanguage } from '../../../renderer/i18n/language';
import { stubWindow } from '../support/window';

const currencies = ['USD', 'KZT', 'EUR'].map((asset) => ({ asset, kind: 'cash' }) as Currency);
const plain = {
  per: '1',
  decimals: 2,
  tiers: [],
  follow: null,
  distance: null,
  inherited: false,
  pause: null,
};
const row = (asset: string, buy: string, sell: string, more: Partial<PriceRow> = {}): PriceRow => ({
  ...plain,
  asset,
  buy,
  sell,
  market: '92.4567',
  hasFeed: true,
  apart: [],
  revision: 'a',
  updatedAt: '',
  ...more,
});
const listOf = (...rows: PriceRow[]): PriceList => ({
  baseCurrency: 'RUB',
  rows,
  unlisted: [{ asset: 'KZT', market: '0.178', hasFeed: false }],
});
const tiers = [{ from: '1000', buy: '91.80', sell: '93.10' }];
const [usd, eur] = [row('USD', '91.50', '93.40', { tiers }), row('EUR', '99.00', '101.00')];

let asked: ReturnType<typeof stubWindow>['asked'];
beforeEach(() => {
  ({ asked } = stubWindow());
  setLanguage('en');
});

function open(list = listOf(usd, eur), branchId?: number) {
  const draft = new PriceDraft({ currencies }, branchId);
  draft.list.set(list);
  const line = (asset: string) => draft.lines.find((one) => one.asset === asset)!;
  const type = (asset: string, side: 'buy' | 'sell', text: string) => draft.type(line(asset), side, text);
  return { draft, line, type };
}
const sent = () => (asked.at(-1)!.input as any).body;

test('one save sends the changed rows alone, with their tiers moved along', async () => {
  const { draft, type } = open();
  type('USD', 'buy', '92');
  type('KZT', 'buy', '17,44');
  type('KZT', 'sell', '18.1');
  type('EUR', 'buy', '99.0');
  const saving = draft.save();
  expect(sent().rows).toMatchObject([
    { asset: 'USD', buy: '92.00', sell: '93.40', tiers: [{ buy: '92.30', sell: '93.10' }], revision: 'a' },
    { asset: 'KZT', per: '100', buy: '17.44', sell: '18.10', revision: 'none' },
  ]);
  expect(await draft.save()).toBe('stopped');
  await asked[0]!.answer(listOf(usd, eur));
  expect([await saving, draft.unsaved, asked.length]).toEqual(['saved', false, 1]);
});

test('a faulty cell stops the whole save, and crossed prices are no fault until then', async () => {
  const { draft, line, type } = open();
  type('USD', 'buy', '95');
  type('KZT', 'buy', '17');
  type('EUR', 'sell', '1o1');
  const faults = () => draft.lines.map((one) => draft.faults(one).sell);
  expect(faults()).toEqual([undefined, undefined, 'Use digits, such as 91.50']);
  expect(await draft.save()).toBe('stopped');
  expect(draft.faults(line('USD')).sell).toBe('Sell cannot be below buy');
  expect([faults().every(Boolean), asked]).toEqual([true, []]);
});

test("the service's errors land at their cells, and nothing typed is lost", async () => {
  const { draft, line, type } = open();
  type('EUR', 'sell', '102');
  void draft.save();
  await asked[0]!.refuse({ fields: { 'rows.0.sell': ['No'] } });
  expect([draft.faults(line('EUR')).sell, draft.wanted(line('EUR')).sell, draft.error]).toEqual([
    'No',
    '102.00',
    undefined,
  ]);
});

test("a colleague's change to an edited row must be answered before the save", async () => {
  const { draft, type } = open();
  type('EUR', 'buy', '98');
  draft.list.set(listOf({ ...usd, buy: '91.00', revision: 'b' }, { ...eur, sell: '100.50', revision: 'b' }));
  expect(draft.overtaken.map(({ asset }) => asset)).toEqual(['EUR']);
  expect([await draft.save(), asked]).toEqual(['stopped', []]);
  draft.keepMine();
  void draft.save();
  expect(sent().rows).toMatchObject([{ buy: '98.00', sell: '100.50', revision: 'b' }]);
});

test('a save whose answer was lost leaves nothing to save once the list is read again', () => {
  const { draft, type } = open();
  type('EUR', 'buy', '98');
  draft.list.set(listOf(usd, { ...eur, buy: '98.00', revision: 'b' }));
  expect([draft.unsaved, draft.overtaken]).toEqual([false, []]);
});

test('in a branch, typing gives a row its own prices, or moves its distance', () => {
  const distance = { buy: '-0.5', sell: '0.5' };
  const { draft, type } = open(listOf({ ...usd, inherited: true }, { ...eur, distance }), 2);
  type('USD', 'sell', '93.9');
  type('EUR', 'buy', '98.8');
  void draft.save();
  expect(sent()).toMatchObject({
    branchId: 2,
    rows: [{ buy: '91.50', sell: '93.90' }, { distance: { buy: '-0.7', sell: '0.5' } }],
  });
});

test("a row's settings: its unit, its feed, a distance and tiers", () => {
  const line = open().line('USD');
  const values = valuesOf(line.stored);
  const made = (more: object) => settingOf(atFeed({ ...values, ...more }, line), line.stored);
  expect(inUnit(values, '10')).toMatchObject({ buy: '915', tiers: [{ from: '1000', sell: '931' }] });
  expect(made({ manner: 'feed', below: '1', above: '1' }).setting).toMatchObject({
    buy: '91.53',
    sell: '93.39',
    tiers: [{ buy: '91.83', sell: '93.09' }],
  });
  expect(made({ manner: 'distance', buyAway: '−0,2', sellAway: '+0.3' }).setting).toMatchObject({
    buy: '91.30',
    sell: '93.70',
  });
  expect(made({ tiers: [{ from: '500', buy: '91', sell: '93' }] }).problems.tiers).toContain('worse');
  expect(made({ buy: '91.505' }).problems.buy).toContain('2 decimals');
});

test("selling below the average cost is found by the lowest price, a tier's included", () => {
  const tiers = [{ from: '1000', buy: '94.10', sell: '94.90' }];
  const row = { ...plain, manner: 'typed', buy: '93.80', sell: '95.20', tiers } as const;
  expect(['94.90', '95.00'].map((cost) => sellingBelow(row, cost))).toEqual([undefined, '94.90']);
  expect(sellingBelow({ ...row, manner: 'off' }, '99')).toBeUndefined();
});
