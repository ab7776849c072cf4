import { expect, test } from '../e2e/support/fixtures';
import { addSamples } from '../e2e/support/samples';
import { admittedTo, open, screensOf } from '../e2e/support/screens';
import { layoutFlaws, untranslated } from './flaws';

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

for (const { device, args, sizes } of devices) {
  test(`every screen fits a ${device} and speaks its language`, async ({ launch, office }) => {
    const looks = sizes.flatMap(([width, height]) =>
      (['ru', 'en'] as const).flatMap((language) =>
        (['light', 'dark'] as const).map((theme) => ({ width, height, language, theme })),
      ),
    );
    const shots = screensOf(await addSamples(office))
      .flatMap((screen) =>
        looks.map((look) => {
          const file = `${look.width}x${look.height}-${look.language}-${look.theme}/${screen.name}`;
          return { screen, look, file };
        }),
      )
      .filter(({ file }) => wanted.test(file));
    test.skip(shots.length === 0, 'No screen matches');

    const { branches } = await office.call('calculator.settings', {});
    // A language is named in itself, in the settings and on the kiosk's keyboard.
    const wrote = ['Русский', 'РУС', ...branches.flatMap(({ name, address }) => [name, address])];
    wrote.push(...(await office.call('desk.tills', {}, 'cashier')).map(({ name }) => name));
    const chats = await office.call('desk.chats', {}, 'cashier');
    wrote.push(...chats.results.map(({ last }) => last.text));
    const app = await launch({ office, args: [...args], config: { idleSeconds: 3600 } });
    const { page } = app;
    const flaws: string[] = [];

    for (const person of ['guest', 'customer', 'cashier', 'manager'] as const) {
      await app.goto('/faq');
      if (person !== 'guest') await app.signIn(person);
      for (const look of looks) {
        const own = shots.filter((shot) => shot.look === look && admittedTo(shot.screen.route)[0] === person);
        if (own.length === 0) continue;
        await app.resize(look.width, look.height);
        await app.front('/front-api/app/preferences', { language: look.language, theme: look.theme });
        for (const { screen, file } of own) {
          await open(page, screen.address);
          await app.screenshot(file, { fullPage: true });
          const found = await layoutFlaws(page);
          if (look.language === 'en') found.push(...(await untranslated(page, wrote)));
          flaws.push(...found.map((flaw) => `${file}: ${flaw}`));
        }
      }
      await app.signOut();
    }
    expect([...flaws, ...app.pageErrors]).toEqual([]);
  });
}
