import { t as firstStart } from '../../renderer/features/first-start/texts';
import { t as kiosk } from '../../renderer/features/kiosk/texts';
import { expect, test } from '../e2e/support/fixtures';
import { credentialsOf } from '../e2e/support/office';
import { cameraOn, type Device, languages, looksOf } from './looks';

// Screens that have no address: an app comes to each of them once, on its way to the next.

function skipUnlessWanted(device: Device, names: string[]) {
  const looks = names.flatMap((name) => languages.flatMap((language) => looksOf(device, name, language)));
  test.skip(looks.length === 0, 'No screen matches');
}

async function takeInBoth(camera: ReturnType<typeof cameraOn>, name: string) {
  for (const language of languages) {
    await camera.speak(language);
    await camera.take(name, language);
  }
}

test("the first start's steps fit a desktop and speak its language", async ({ launch }) => {
  const answers = {
    choice: null,
    manager: { email: 'owner@example.com', password: 'a long password', again: 'a long password' },
    office: { officeName: 'Riverside', name: 'Main', address: '1 Quay Street' },
    currencies: null,
    dealing: { 'bookRates.USD': '93', 'bookRates.USDT': '92.5' },
    money: {},
    done: {},
  };
  skipUnlessWanted(
    'desktop',
    Object.keys(answers).map((step) => `first-start-${step}`),
  );
  const app = await launch({ officeArgs: [] });
  const { page } = app;
  const camera = cameraOn(app, 'desktop', ['Русский']);

  await page.getByRole('heading').waitFor();
  for (const [step, fields] of Object.entries(answers)) {
    for (const [name, text] of Object.entries(fields ?? {}))
      await page.locator(`[name="${name}"]`).fill(text);
    if (step === 'currencies') {
      for (const name of ['Cash dollars', 'Sberbank', 'Tether TRC-20']) await page.getByLabel(name).check();
    }
    await takeInBoth(camera, `first-start-${step}`);
    if (step === 'done') break;
    const title = await page.locator('h1').innerText();
    if (step === 'choice') await page.getByText(firstStart.choice.own.title).click();
    else await page.locator('[type=submit]').click();
    await expect(page.locator('h1')).not.toHaveText(title);
  }
  expect([...camera.flaws, ...app.pageErrors]).toEqual([]);
});

test("an idle kiosk's screens fit it and speak its language", async ({ launch, office }) => {
  skipUnlessWanted('kiosk', ['kiosk-attract', 'kiosk-warning', 'kiosk-locked']);
  const app = await launch({ office, args: ['--kiosk'], config: { idleSeconds: 30 } });
  const { page } = app;
  const camera = cameraOn(app, 'kiosk', ['Русский']);

  await page.getByRole('dialog').waitFor();
  await takeInBoth(camera, 'kiosk-attract');
  for (const language of languages) {
    await camera.speak(language);
    await app.front('/front-api/kiosk/attend', undefined);
    if (looksOf('kiosk', 'kiosk-warning', language).length === 0) continue;
    await page.getByText(kiosk.wipeAhead).waitFor();
    await camera.take('kiosk-warning', language);
  }
  await app.front('/front-api/kiosk/attend', undefined);
  await app.signIn('cashier');
  const lock = () => app.front('/front-api/kiosk/lock', undefined);
  const unlock = () => app.front('/front-api/kiosk/unlock', credentialsOf('cashier'));
  for (const language of languages) {
    await camera.speak(language);
    await lock();
    await camera.take('kiosk-locked', language, (theme) =>
      unlock()
        .then(() => camera.setTheme(theme))
        .then(lock),
    );
    await unlock();
  }
  expect([...camera.flaws, ...app.pageErrors]).toEqual([]);
});
