import type { Language } from '#shared/i18n/language';
import { setLanguage } from '../../renderer/i18n/language';
import { breachesOn } from '../e2e/support/accessibility';
import type { App } from '../e2e/support/app';
import type { Relay } from '../e2e/support/relay';
import { layoutFlaws, untranslated } from './flaws';
import { watchForRest } from './rest';

export const languages = ['ru', 'en'] as const;

const sizes = {
  desktop: [
    [1024, 768],
    [1920, 1080],
  ],
  kiosk: [[1080, 1920]],
  phone: [
    [360, 740],
    [390, 844],
  ],
} as const;
export type Device = keyof typeof sizes;

const TALLEST_PX = 6000;
const wanted = new RegExp(process.env.OBMEN_SCREENS ?? '');

/** The sizes and themes of a screen that this run asks for. */
export function looksOf(device: Device, name: string, language: Language) {
  return sizes[device]
    .flatMap(([width, height]) =>
      (['light', 'dark'] as const).map((theme) => {
        return { width, height, theme, file: `${width}x${height}-${language}-${theme}/${name}` };
      }),
    )
    .filter(({ file }) => wanted.test(file));
}

/** Saves what an app shows, and judges it. `wrote` is what may be in Russian on an English screen. */
export function cameraOn(app: App, device: Device, wrote: string[], relay?: Relay) {
  const { page } = app;
  const rest = watchForRest(page, relay);
  const flaws: string[] = [];

  /** A page is shown whole by a window as tall as it, so that parts which load on sight do load. */
  async function frame(width: number, height: number) {
    await app.resize(width, height);
    for (let shown = height; shown < TALLEST_PX;) {
      await rest();
      const whole = await page.evaluate(() =>
        document.querySelector('dialog, aside, [role=dialog], [role=menu], [data-keyboard]')
          ? 0
          : document.documentElement.scrollHeight,
      );
      if (whole <= shown) return;
      await app.resize(width, (shown = whole));
    }
  }

  const setTheme = (theme: 'light' | 'dark'): Promise<unknown> => app.prefer({ theme });

  return {
    flaws,
    setTheme,
    rest,
    async speak(language: Language) {
      setLanguage(language);
      await app.prefer({ language });
    },
    /** `turnTo` is for a screen under which the theme cannot be changed. */
    async take(name: string, language: Language, turnTo = setTheme) {
      let framed;
      for (const { width, height, theme, file } of looksOf(device, name, language)) {
        await turnTo(theme);
        await (framed === width ? rest() : frame(width, height));
        await app.screenshot(file);
        const found = framed === width ? [] : await layoutFlaws(page);
        if (framed !== width && language === 'en') found.push(...(await untranslated(page, wrote)));
        // Contrast depends on the theme, and targets on the density; neither on the language.
        if (language === 'ru' && width === sizes[device][0][0]) found.push(...(await breachesOn(page)));
        flaws.push(...found.map((flaw) => `${file}: ${flaw}`));
        framed = width;
      }
    },
  };
}
