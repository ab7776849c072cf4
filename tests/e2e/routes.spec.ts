import type { Route } from '../../renderer/app/route';
import { routes } from '../../renderer/app/routes';
import { breachesOn } from './support/accessibility';
import { expect, test } from './support/fixtures';
import { addSamples } from './support/samples';
import { admittedTo, open, type Person, type Screen, screensOf } from './support/screens';

const REFUSED = 'Нет доступа';

/** The path at which the person should end up. */
function landingOf({ route, address }: Screen, person: Person) {
  if (route.access === 'signed-in' && person === 'guest') return '/login';
  if (route.access === 'guest' && person !== 'guest') return person === 'customer' ? '/' : '/desk';
  // The demo office is set up already, and only its manager is shown the last step.
  if (route.path === '/setup' && person !== 'manager') return '/';
  return address.split('?')[0]!;
}

test('every route shows its page, accessibly, to those it admits, and turns the rest away @long', async ({
  launch,
  office,
}) => {
  test.setTimeout(400_000);
  const [app, samples] = await Promise.all([launch({ office }), addSamples(office)]);
  const { page } = app;
  const oneOfEach = new Map(screensOf(samples).map((screen) => [screen.route, screen]));
  const audited = new Set<Route>();

  for (const person of ['customer', 'cashier', 'accountant', 'manager', 'guest'] as const) {
    if (person !== 'guest') await app.signIn(person);
    for (const [route, screen] of oneOfEach) {
      const step = `${route.path} as ${person}`;
      const landing = landingOf(screen, person);
      await open(page, screen.address);
      await expect.poll(() => new URL(page.url()).pathname, step).toBe(landing);
      if (landing !== screen.address.split('?')[0]) continue;

      const title = await page.locator('h1').innerText();
      const admitted = admittedTo(route).includes(person);
      expect(title === REFUSED, `${step} is refused`).toBe(!admitted);
      expect(title, step).not.toContain('Код ошибки');
      if (admitted && !audited.has(route)) {
        audited.add(route);
        expect.soft(await breachesOn(page), step).toEqual([]);
      }
    }
    await open(page, '/about');
    await app.signOut();
  }

  expect(audited.size).toBe(routes.length);
  expect(app.pageErrors).toEqual([]);
});
