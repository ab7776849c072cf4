import { expect, test } from 'vitest';
import { fitToDisplays } from '#main/window/fit';

const box = ([x, y, width, height]) => ({ x, y, width, height });
const primary = box([0, 30, 1920, 1050]);
const left = box([-1280, 0, 1280, 1024]);

test.each([
  ['stays on its second display', [-1200, 50, 1000, 700], [primary, left], [-1200, 50, 1000, 700]],
  ['is centred when its display is gone', [-1200, 50, 1000, 700], [primary], [460, 205, 1000, 700]],
  [
    'is pulled in when its title bar is out of reach',
    [1800, -200, 1000, 700],
    [primary],
    [920, 30, 1000, 700],
  ],
  ['shrinks to a smaller display', [0, 0, 3000, 2000], [primary], [0, 30, 1920, 1050]],
])('a window %s', (_, saved, areas, expected) => {
  expect(fitToDisplays(box(saved), primary, areas)).toEqual(box(expected));
});
