import { randomUUID } from 'node:crypto';
import { expect, type Page } from '@playwright/test';
import type { Route } from '../../../renderer/app/route';
import { routes } from '../../../renderer/app/routes';
import type { DemoAccount } from './office';
import type { Samples } from './samples';

export type Person = DemoAccount | 'guest';

export interface Screen {
  route: Route;
  address: string;
  /** Fit for a file's name. */
  name: string;
}

/** Addresses for the routes that need more than their path, by what they show. */
function examplesOf({ claims, shift, article }: Samples): Record<string, Record<string, string>> {
  const everyClaim = (prefix: string) =>
    Object.fromEntries(Object.entries(claims).map(([state, uuid]) => [state, `${prefix}/${uuid}`]));
  return {
    '/claim': {
      card: '/claim?from=USDTTRC20&to=SBERRUB&give=1000',
      cash: '/claim?from=CASHRUB&to=CASHUSD&give=93000',
    },
    '/claim/:uuid': everyClaim('/claim'),
    '/news/:slug': { article: `/news/${article.slug}` },
    '/verification/:uuid': {
      asked: `/verification/${claims.verification}`,
      rejected: `/verification/${claims.refund_unaddressed}`,
    },
    '/verify/:uuid': { stale: `/verify/${randomUUID()}` },
    '/desk/claims/:uuid': everyClaim('/desk/claims'),
    '/desk/customers/:id': { first: '/desk/customers/1' },
    '/office/customers/:id': { first: '/office/customers/1' },
    '/desk/shifts/:id': { open: `/desk/shifts/${shift.id}`, closed: '/desk/shifts/1' },
    '/desk/shifts/:id/close': { open: `/desk/shifts/${shift.id}/close` },
    '/desk/verifications/:uuid': { asked: `/desk/verifications/${claims.verification}` },
    '/office/currencies/:code': { usdt: '/office/currencies/USDTTRC20' },
    '/office/money-accounts/:id': { usdt: '/office/money-accounts/1' },
    '/office/reports/entries': { capital: '/office/reports/entries?figure=capital' },
    '/office/reserves/:code': { usdt: '/office/reserves/USDTTRC20' },
    '/office/vaults/:id/count': { first: '/office/vaults/1/count' },
    '/office/content/pages/:slug': { faq: '/office/content/pages/faq' },
    '/office/content/news/:id': { article: `/office/content/news/${article.id}` },
  };
}

/** At least one screen for each route of the table. */
export function screensOf(samples: Samples): Screen[] {
  const examples = examplesOf(samples);
  return routes.flatMap((route) => {
    const { path } = route;
    const name =
      path
        .replace(/\/:\w+/g, '')
        .slice(1)
        .replaceAll('/', '-') || 'home';
    const addresses = examples[path];
    if (addresses) {
      return Object.entries(addresses).map(([shows, address]) => ({
        route,
        address,
        name: `${name}-${shows}`,
      }));
    }
    if (path.includes(':')) throw new Error(`${path} needs an example address`);
    return { route, address: path, name };
  });
}

const FOR_ACCOUNTANTS =
  /^\/(desk(\/(claims\/:uuid|payments|register|shifts(\/:id)?))?|office(\/(vaults|bookings|(reports|reserves|money-accounts).*))?)$/;

/** Who may see a route's page. Stated apart from the app's guards, so that it can judge them. */
export function admittedTo({ path, access }: Route): Person[] {
  const readers: Person[] = FOR_ACCOUNTANTS.test(path) ? ['accountant'] : [];
  if (path.startsWith('/office') || path === '/setup') return ['manager', ...readers];
  if (path.startsWith('/desk')) return ['cashier', 'manager', ...readers];
  const accounts: Person[] = ['customer', 'cashier', 'manager', 'accountant'];
  return { public: [...accounts, 'guest' as const], 'signed-in': accounts, guest: ['guest' as const] }[
    access
  ];
}

/** Waits until the page has its title and nothing on it is still loading. */
async function loaded(page: Page) {
  await page.waitForFunction(
    () =>
      document.querySelector('h1:not([data-left])') &&
      !document.querySelector(
        ':is(output, progress:indeterminate):is([aria-label^=Загрузка], [aria-label^=Loading])',
      ),
  );
}

/** Moves as the Back button would, which is many times quicker than loading the app afresh. */
export async function move(page: Page, address: string) {
  await page.evaluate((url) => {
    history.pushState(null, '', url);
    dispatchEvent(new PopStateEvent('popstate'));
  }, address);
}

/** Moves to an address and waits for its page. */
export async function open(page: Page, address: string) {
  const leaveFor = async (to: string) => {
    await page.evaluate(() => document.querySelector('h1')?.setAttribute('data-left', ''));
    await move(page, to);
  };
  // The same path with another query keeps its page, and so its old title.
  if (new URL(page.url()).pathname === address.split('?')[0]) {
    await leaveFor('/nowhere');
    await loaded(page);
  }
  await leaveFor(address);
  await expect(page.locator('h1:not([data-left])'), address).toBeAttached();
  await loaded(page);
}
