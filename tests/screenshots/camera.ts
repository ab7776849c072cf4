import { setLanguage } from '../../renderer/i18n/language';
import { expect } from '../e2e/support/fixtures';
import type { Office } from '../e2e/support/office';
import { test } from '../e2e/support/relay';
import { addSamples, type Samples } from '../e2e/support/samples';
import { move } from '../e2e/support/screens';
import { layoutFlaws, untranslated } from './flaws';
import { watchForRest } from './rest';
import type { Scene, Stage } from './scene';

const wanted = new RegExp(process.env.OBMEN_SCREENS ?? '');

const devices = [
  {
    device: 'desktop',
    args: [],
    sizes: [
      [1024, 768],
      [1920, 1080],
    ],
  },
  { device: 'kiosk', args: ['--kiosk'], sizes: [[1080, 1920]] },
] as const;

/** What may be in Russian on an English screen: the office's own data, and a language named in itself. */
async function writtenBy(office: Office) {
  const { branches } = await office.call('calculator.settings', {});
  const tills = await office.call('desk.tills', {}, 'cashier');
  const chats = await office.call('desk.chats', {}, 'cashier');
  return [
    'Русский',
    'РУС',
    ...branches.flatMap(({ name, address }) => [name, address]),
    ...tills.map(({ name }) => name),
    ...chats.results.map(({ last }) => last.text),
  ];
}

/** Declares the tests that save each scene in every look, and judge its layout and its language. */
export function photograph(
  subject: string,
  scenesOf: (samples: Samples, office: Office) => Scene[] | Promise<Scene[]>,
) {
  for (const { device, args, sizes } of devices) {
    test(`${subject} fit a ${device} and speak its language`, async ({ launch, office, relay }) => {
      const sittings = (await scenesOf(await addSamples(office), office))
        .filter(({ only = device }) => only === device)
        .flatMap((scene) =>
          (['ru', 'en'] as const).map((language) => {
            const looks = sizes.flatMap(([width, height]) =>
              (['light', 'dark'] as const).map((theme) => {
                const file = `${width}x${height}-${language}-${theme}/${scene.name}`;
                return { width, height, theme, file };
              }),
            );
            return { scene, language, looks: looks.filter(({ file }) => wanted.test(file)) };
          }),
        )
        .filter(({ looks }) => looks.length > 0);
      test.skip(sittings.length === 0, 'No screen matches');

      const wrote = await writtenBy(office);
      const app = await launch({ office: relay, args: [...args], config: { idleSeconds: 3600 } });
      const { page } = app;
      const rest = watchForRest(page, relay);
      const press: Stage['press'] = (name) => page.getByRole('button', { name, exact: true }).last().click();
      const stage = { app, page, office, relay, press };
      const flaws: string[] = [];

      /** A page is shown whole by a window as tall as it, so that parts which load on sight do load. */
      async function frame(width: number, height: number) {
        await app.resize(width, height);
        for (let shown = height; ;) {
          await rest();
          const whole = await page.evaluate(() =>
            document.querySelector('[role=dialog], [role=alertdialog], [role=listbox], [role=menu]')
              ? 0
              : document.documentElement.scrollHeight,
          );
          if (whole <= shown) return;
          await app.resize(width, (shown = whole));
        }
      }

      async function shoot({ scene, language, looks }: (typeof sittings)[number]) {
        setLanguage(language);
        await app.front('/front-api/app/preferences', { language });
        await app.resize(looks[0]!.width, looks[0]!.height);
        await move(page, '/nowhere');
        await rest();
        relay.trouble = scene.trouble;
        await move(page, scene.address);
        await rest();
        await scene.arrange?.(stage);
        await page.mouse.move(0, 0);
        let framed;
        for (const { width, height, theme, file } of looks) {
          await app.front('/front-api/app/preferences', { theme });
          await (framed === width ? rest() : frame(width, height));
          await app.screenshot(file);
          if (framed === width) continue;
          framed = width;
          const found = await layoutFlaws(page);
          if (language === 'en') found.push(...(await untranslated(page, wrote)));
          flaws.push(...found.map((flaw) => `${file}: ${flaw}`));
        }
      }

      for (const person of ['guest', 'customer', 'cashier', 'manager'] as const) {
        const own = sittings.filter(({ scene }) => scene.person === person);
        if (own.length === 0) continue;
        await app.goto('/faq');
        if (person !== 'guest') await app.signIn(person);
        for (const sitting of own) {
          // One scene that cannot be arranged should not cost the pictures of the rest.
          await shoot(sitting).catch((error) => flaws.push(`${sitting.scene.name}: ${error}`));
          relay.trouble = undefined;
          await sitting.scene.restore?.(stage);
        }
        await app.signOut();
      }
      expect([...flaws, ...app.pageErrors]).toEqual([]);
    });
  }
}
