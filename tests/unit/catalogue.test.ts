import { autorun } from 'mobx';
import { beforeEach, expect, test } from 'vitest';
import { CatalogueStore } from '../../renderer/stores/catalogue-store';
import { stubWindow } from './support/window';

const direction = (from: string, to: string, out = '1') => ({
  from,
  to,
  in: '1',
  out,
  fee: '0',
  min: '1',
  max: '9',
});
const init = (out: string) => ({
  currencies: ['A', 'B', 'C'].map((code) => ({ code })),
  directions: [direction('A', 'B', out), direction('A', 'C')],
  reserves: [],
  settings: {},
  pair: direction('A', 'B', 'personal'),
});

let bridge: ReturnType<typeof stubWindow>;
beforeEach(() => void (bridge = stubWindow()));

function started() {
  const catalogue = new CatalogueStore();
  catalogue.start();
  return catalogue;
}

test('directions are cached in session storage and revalidated', async () => {
  started();
  await bridge.asked[0]!.answer(init('90'));
  const afterReload = started();
  expect(afterReload.direction('A', 'B')?.out).toBe('90');
  await bridge.asked[1]!.answer(init('91'));
  expect(afterReload.direction('A', 'B')?.out).toBe('91');
});

test("the cache holds nothing of an account's own course", async () => {
  started();
  await bridge.asked[0]!.answer(init('90'));
  expect(bridge.stored.get('directions')).not.toContain('personal');
});

test('a rate push wakes only what shows that direction', async () => {
  const catalogue = started();
  await bridge.asked[0]!.answer(init('90'));
  const woken: string[] = [];
  autorun(() => catalogue.direction('A', 'B') && woken.push('A/B'));
  autorun(() => catalogue.direction('A', 'C') && woken.push('A/C'));
  autorun(() => catalogue.sources && catalogue.targetsOf('A') && woken.push('pickers'));
  woken.length = 0;
  bridge.live({ type: 'rates', changed: [direction('A', 'B', '92')], removed: [] });
  expect(woken).toEqual(['A/B']);
});

test('directions that open and close change the pickers', async () => {
  const catalogue = started();
  await bridge.asked[0]!.answer(init('90'));
  bridge.live({ type: 'rates', changed: [direction('B', 'A')], removed: [{ from: 'A', to: 'B' }] });
  expect(catalogue.sources.map(({ code }) => code)).toEqual(['A', 'B']);
  expect(catalogue.targetsOf('A').map(({ code }) => code)).toEqual(['C']);
});

test('a push that overtakes the snapshot is not lost', async () => {
  const catalogue = started();
  bridge.live({ type: 'rates', changed: [direction('A', 'B', '92')], removed: [] });
  await bridge.asked[0]!.answer(init('90'));
  expect(catalogue.direction('A', 'B')?.out).toBe('92');
});
