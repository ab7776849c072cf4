/**
 * A logo is kept as three PNG pictures, which the back office draws from the manager's file. Each is opaque, so it
 * needs nothing of the theme behind it. The sizes are the largest, in pixels.
 */
export const logoSizes = {
  screen: { width: 512, height: 128 },
  icon: { width: 192, height: 192 },
  /** Black and white, for a till roll. */
  paper: { width: 512, height: 128 },
} as const;
export type LogoUse = keyof typeof logoSizes;

/** A photograph of the largest size fits, since PNG then takes at most 4 bytes a pixel. */
export const MAX_PICTURE_KB = 270;
