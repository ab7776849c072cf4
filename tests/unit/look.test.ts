import { readFileSync } from 'node:fs';
import { formatHex, wcagContrast } from 'culori';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linkTo } from '#shared/look/links';
import { paletteOf } from '#shared/look/palette';
import { readAddress, readColour } from '#shared/look/typed';

const tokens = readFileSync('renderer/ui/tokens.css', 'utf8');

function token(name: string, theme: 'light' | 'dark') {
  const [, light, dark] = new RegExp(`--${name}: light-dark\\((#\\w+), (#\\w+)\\)`).exec(tokens)!;
  return { light: light!, dark: dark! }[theme];
}

const GROUNDS = [
  'page',
  'surface',
  'surface-sunken',
  'surface-hover',
  'surface-raised',
  'control',
  'control-hover',
];

test('any accent keeps text at 4.5:1 and a focus ring at 3:1, in both themes', () => {
  const channel = fc.nat(255).map((value) => value / 255);
  const colours = fc
    .record({ r: channel, g: channel, b: channel })
    .map((rgb) => formatHex({ mode: 'rgb', ...rgb }));
  fc.assert(
    fc.property(colours, fc.constantFrom('light' as const, 'dark' as const), (colour, theme) => {
      const palette = paletteOf(colour);
      const own = (name: keyof typeof palette) => palette[name][theme];
      const least = (ink: string, grounds: string[]) =>
        Math.min(...grounds.map((one) => wcagContrast(ink, one)));
      const grounds = GROUNDS.map((name) => token(name, theme));
      expect(least(own('on-accent'), [own('accent'), own('accent-hover')])).toBeGreaterThanOrEqual(4.5);
      expect(least(own('accent-text'), [...grounds, own('accent-soft')])).toBeGreaterThanOrEqual(4.5);
      expect(
        least(own('accent-soft'), [token('text', theme), token('text-muted', theme)]),
      ).toBeGreaterThanOrEqual(4.5);
      expect(least(own('brand'), grounds)).toBeGreaterThanOrEqual(3);
    }),
    {
      seed: 1,
      numRuns: 500,
      examples: ['#000000', '#ffffff', '#777777', '#ffff00', '#0000ff'].flatMap((colour) => [
        [colour, 'light'] as [string, 'light'],
        [colour, 'dark'] as [string, 'dark'],
      ]),
    },
  );
});

test.each(['#0a7d55', '#ffdd2d'])('%s, which is readable as it is, fills buttons unchanged', (colour) => {
  expect(paletteOf(colour).accent).toEqual({ light: colour, dark: colour });
});

test.each([
  [' 0A7D55 ', '#0a7d55'],
  ['#F80', '#ff8800'],
  ['#12345', undefined],
  ['red;x', undefined],
])('the colour "%s" is %s', (typed, colour) => expect(readColour(typed)).toBe(colour));

test.each([
  [' Obmen.Example/ ', 'https://obmen.example'],
  ['HTTPS://www.obmen.example:443', 'https://www.obmen.example'],
  ['obmen.example:8443', 'https://obmen.example:8443'],
  ['http://obmen.example', 'http://obmen.example'],
  ['обмен.рф', 'https://xn--90aiufb.xn--p1ai'],
  ['localhost:8470', 'http://localhost:8470'],
  ['obmen', undefined],
  ['obmen.example/exchange', undefined],
  ['obmen.example/?from=BTC', undefined],
  ['anna@obmen.example', undefined],
  ['ftp://obmen.example', undefined],
  ['javascript:alert(1)', undefined],
])('the address "%s" is %s', (typed, address) => expect(readAddress(typed)).toBe(address));

test.each([
  ['', '/claim/1', 'obmen://claim/1'],
  ['https://obmen.example', '/claim/1', 'https://obmen.example/claim/1'],
  ['https://obmen.example', '/office/health', 'obmen://office/health'],
])('with the address "%s", %s is at %s', (address, path, link) => expect(linkTo(address, path)).toBe(link));
