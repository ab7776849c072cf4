import {
  clampChroma,
  formatHex,
  modeLrgb,
  modeOklch,
  modeRgb,
  useMode as addMode,
  wcagContrast,
} from 'culori/fn';
import type { Palette } from './calls';

export const OWN_ACCENT = '#4683df';

addMode(modeRgb);
addMode(modeLrgb);
const toOklch = addMode(modeOklch);

const WHITE = '#ffffff';
const INK = '#141b29';
/** Of the grounds in `tokens.css`, those on which the accent is hardest to read. */
const DARKEST_LIGHT = '#dce3ee';
const LIGHTEST_DARK = '#364153';
const DARK_SURFACE = '#171c25';

/** WCAG's least contrasts, for text and for a focus ring. */
const TEXT = 4.5;
const SHAPE = 3;
/** A yellow or a lime would turn to mud under white text, so a colour this light gets dark text instead. */
const LIGHT_COLOUR = 7;

const STEP = 0.005;

/** The same hue at another lightness, from 0 to 1. */
function shade(colour: string, lightness: (own: number) => number, mostChroma = Infinity): string {
  const { l = 0, c = 0, h } = toOklch(colour) ?? {};
  const wanted = { l: Math.min(1, Math.max(0, lightness(l))), c: Math.min(c, mostChroma), h };
  return formatHex(clampChroma({ mode: 'oklch', ...wanted }, 'oklch'));
}

/** The nearest shade that has this contrast with `ground`. */
function readableOn(ground: string, contrast: number, colour: string): string {
  const away = wcagContrast(ground, WHITE) > wcagContrast(ground, INK) ? STEP : -STEP;
  let found = colour;
  for (let steps = 1; wcagContrast(found, ground) < contrast; steps += 1)
    found = shade(colour, (own) => own + away * steps);
  return found;
}

/** The shades of one colour that keep text readable in both themes. */
export function paletteOf(colour: string): Palette {
  const ink = wcagContrast(colour, INK) >= LIGHT_COLOUR ? INK : WHITE;
  // A button must also stand out from its card, which neither white nor black would in one of the themes.
  const light = readableOn(ink, TEXT, readableOn(WHITE, 1.3, colour));
  const dark = readableOn(ink, TEXT, readableOn(DARK_SURFACE, 2.2, colour));
  const hovered = (fill: string): string =>
    readableOn(
      ink,
      TEXT,
      shade(fill, (own) => (own < 0.3 ? own + 0.12 : own - 0.05)),
    );
  return {
    brand: {
      light: readableOn(DARKEST_LIGHT, SHAPE, colour),
      dark: readableOn(LIGHTEST_DARK, SHAPE, colour),
    },
    accent: { light, dark },
    'accent-hover': { light: hovered(light), dark: hovered(dark) },
    'on-accent': { light: ink, dark: ink },
    'accent-text': {
      light: readableOn(DARKEST_LIGHT, TEXT, colour),
      dark: readableOn(LIGHTEST_DARK, TEXT, colour),
    },
    'accent-soft': { light: shade(colour, () => 0.955, 0.025), dark: shade(colour, () => 0.285, 0.05) },
  };
}
