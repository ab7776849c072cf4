import { expect } from '../e2e/support/fixtures';
import type { Office } from '../e2e/support/office';
import { type Relay, test } from '../e2e/support/relay';
import { addSamples, type Samples } from '../e2e/support/samples';
import { move } from '../e2e/support/screens';
import { cameraOn, type Device, languages, looksOf } from './looks';
import { Phone } from './phone';
import type { Scene, Stage } from './scene';

/** What may be in Russian on an English screen: the office's own data, and a language named in itself. */
async function writtenBy(office: Office) {
  const { branches } = await office.call('calculator.settings', {});
  const tills = await office.call('desk.tills', {}, 'cashier');
  const chat = await office.call('desk.chatMessages', { params: { id: 1 } }, 'cashier');
  const customers = await office.call('office.customerRecords', { query: {} }, 'manager');
  return [
    'Русский',
    'РУС',
    ...branches.flatMap(({ name, address }) => [name, address]),
    ...customers.results.flatMap(({ name }) => name || []),
    ...tills.map(({ name }) => name),
    ...chat.results.map(({ text }) => text),
  ];
}

function isOnSite({ person, address }: Scene) {
  return ['guest', 'customer'].includes(person) && !/^\/(about|start|office)/.test(address);
}

async function openPhone(folder: string, office: Office, relay: Relay) {
  await office.stop();
  office.flags = ['--site'];
  await office.start();
  const phone = new Phone(folder, { office: relay });
  await phone.start();
  return phone;
}

/** Declares the tests that save each scene in every look, and judge its layout, language and accessibility. */
export function photograph(
  subject: string,
  scenesOf: (samples: Samples, office: Office) => Scene[] | Promise<Scene[]>,
  devices: Device[] = ['desktop', 'kiosk'],
) {
  for (const device of devices) {
    test(`${subject} fit a ${device} and speak its language`, async ({ folder, launch, office, relay }) => {
      const sittings = (await scenesOf(await addSamples(office), office))
        .filter(({ only = [device] }) => [only].flat().includes(device))
        .filter((scene) => device !== 'phone' || isOnSite(scene))
        .flatMap((scene) => languages.map((language) => ({ scene, language })))
        .filter(({ scene, language }) => looksOf(device, scene.name, language).length > 0);
      test.skip(sittings.length === 0, 'No screen matches');

      const args = device === 'kiosk' ? ['--kiosk'] : [];
      const app =
        device === 'phone'
          ? await openPhone(folder, office, relay)
          : await launch({ office: relay, args, config: { idleSeconds: 3600 } });
      const { page } = app;
      const camera = cameraOn(app, device, await writtenBy(office), relay);
      const press: Stage['press'] = (name) => page.getByRole('button', { name, exact: true }).last().click();
      const stage = { app, page, office, relay, press };

      async function shoot({ scene, language }: (typeof sittings)[number]) {
        const { width, height } = looksOf(device, scene.name, language)[0]!;
        await camera.speak(language);
        await app.resize(width, height);
        await move(page, '/nowhere');
        await camera.rest();
        relay.trouble = scene.trouble;
        await move(page, scene.address);
        await camera.rest();
        await scene.arrange?.(stage);
        await page.mouse.move(0, 0);
        await camera.take(scene.name, language);
      }

      for (const person of ['guest', 'customer', 'cashier', 'manager'] as const) {
        const own = sittings.filter(({ scene }) => scene.person === person);
        if (own.length === 0) continue;
        await app.goto('/faq');
        if (person !== 'guest') await app.signIn(person);
        for (const sitting of own) {
          // One scene that cannot be arranged should not cost the pictures of the rest.
          await shoot(sitting).catch((error) => camera.flaws.push(`${sitting.scene.name}: ${error}`));
          relay.trouble = undefined;
          await sitting.scene.restore?.(stage);
        }
      }
      if (device === 'phone') await app.stop();
      expect([...camera.flaws, ...app.pageErrors]).toEqual([]);
    });
  }
}
