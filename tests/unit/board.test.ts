import { expect, test } from 'vitest';
import { boardLayout, columnsOf } from '../../renderer/features/board/board-layout';

/** What the header and the footer leave of each screen. */
const LANDSCAPE = { width: 1834, height: 880 };
const PORTRAIT = { width: 994, height: 1720 };
const USUAL = { price: 6, unit: 6 };

test('from 1 to 60 currencies, each is shown once, in order, and large enough', () => {
  for (const area of [LANDSCAPE, PORTRAIT]) {
    for (let count = 1; count <= 60; count++) {
      const rows = Array.from({ length: count }, (_, index) => index);
      const layout = boardLayout(count, USUAL, area);
      const columns = Array.from({ length: layout.pages }, (_, page) => columnsOf(rows, layout, page)).flat();
      expect(columns.flat()).toEqual(rows);
      expect(columns.filter(({ length }) => length === 0 || length > layout.rowsInColumn)).toEqual([]);
      expect(layout.fontSize).toBeGreaterThanOrEqual(44);
    }
  }
});

test('columns come before pages', () => {
  expect([3, 13, 30].map((count) => boardLayout(count, USUAL, LANDSCAPE))).toMatchObject([
    { pages: 1, columns: 1 },
    { pages: 1, columns: 2 },
    { pages: 2, columns: 2 },
  ]);
});

test('prices too long to be large do not get a page each', () => {
  expect(boardLayout(6, { price: 40, unit: 1 }, LANDSCAPE).pages).toBe(1);
});
