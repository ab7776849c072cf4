import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { AppState, SessionState, SessionUser } from '#shared/bridge/state';
import { footerLinks, headerLinks } from '../../renderer/app/navigation';
import { pages } from '../../renderer/app/pages';
import { prefetchRoute } from '../../renderer/app/prefetch';
import { receivePush } from '../../renderer/app/pushes';
import { routeAt } from '../../renderer/app/route-match';
import { routes } from '../../renderer/app/routes';
import { sectionAt, sections } from '../../renderer/app/sections';
import { verdictOn } from '../../renderer/stores/access';
import { Root } from '../../renderer/stores/root';
import { loadOrReload } from '../../renderer/ui/chunk-reload';
import { settle, stubWindow } from './support/window';

let bridge: ReturnType<typeof stubWindow>;
beforeEach(() => void (bridge = stubWindow()));
afterEach(() => void vi.useRealTimers());

const stateOf = (status: SessionState['status']): AppState =>
  ({ session: { status }, preferences: { language: 'ru' } }) as AppState;

test.each([
  ['public', ['show', 'show', 'show', 'show']],
  ['guest', ['wait', 'show', 'show', 'leave']],
  ['signed-in', ['wait', 'unauthorized', 'expired', 'show']],
] as const)(
  'the access mode %s, while restoring, for a guest, when expired and when signed in',
  (mode, verdicts) => {
    const statuses = ['restoring', 'guest', 'expired', 'signed_in'] as const;
    expect(statuses.map((status) => verdictOn(mode, status))).toEqual(verdicts);
  },
);

test('an unknown access mode is an error', () => {
  expect(() => verdictOn('admin' as never, 'signed_in')).toThrow('Unknown access mode: admin');
});

test('no path is in the route table twice', () => {
  expect(new Set(routes.map(({ path }) => path)).size).toBe(routes.length);
});

test('every page of the account, the desk and the back office needs a login', () => {
  expect(routes.filter(({ path, access }) => sectionAt(path) && access !== 'signed-in')).toEqual([]);
});

test('every menu link leads to a route', () => {
  const links = [
    ...headerLinks,
    ...footerLinks,
    ...sections.flatMap(({ menu }) => menu.flatMap((entry) => entry.pages)),
  ];
  expect(links.filter(({ path }) => !routeAt(path))).toEqual([]);
});

test.each(['https://example.com/desk', '//example.com/desk', '/\\example.com', 'desk', '/no-such-page', ''])(
  'neither a link nor the wanted path leads to "%s"',
  (path) => {
    const navigate = vi.fn();
    const root = new Root(stateOf('guest'), navigate, pages);
    receivePush(root, { type: 'navigate', path });
    root.session.rememberPath(path);
    expect(navigate).not.toHaveBeenCalled();
    expect(root.session.wantedPath).toBeNull();
  },
);

test('a link opens a route of the table, with its query', () => {
  const navigate = vi.fn();
  receivePush(new Root(stateOf('guest'), navigate, pages), {
    type: 'navigate',
    path: '/desk?status=received',
  });
  expect(navigate).toHaveBeenCalledWith('/desk?status=received');
});

test('a call that is refused because of a sign-out under way leads to no login', async () => {
  const navigate = vi.fn();
  const root = new Root(stateOf('signed_in'), navigate, pages);
  void root.session.logout();
  await Promise.resolve();
  receivePush(root, { type: 'login-required', status: 'unauthorized' });
  expect(navigate.mock.calls).toEqual([['/']]);
});

test.each(['unauthorized', 'expired'] as const)(
  'a refused call goes to the login with the status %s',
  (status) => {
    const navigate = vi.fn();
    const root = new Root(stateOf('guest'), navigate, pages);
    Object.assign(bridge.window.location, { pathname: '/desk', search: '?page=2' });
    receivePush(root, { type: 'login-required', status });
    expect(navigate).toHaveBeenCalledWith(`/login?status=${status}`, { replace: status === 'expired' });
    expect(root.session.wantedPath).toBe('/desk?page=2');
  },
);

test('after logout nothing of the account is left in a store or in session storage', () => {
  class Drafts {
    dispose = vi.fn();
  }
  const root = new Root(stateOf('signed_in'), vi.fn(), pages);
  const drafts = root.store(Drafts);
  bridge.stored.set('draft', 'a card number');
  expect(root.store(Drafts)).toBe(drafts);
  receivePush(root, { type: 'state', state: stateOf('guest') });
  expect(drafts.dispose).toHaveBeenCalledOnce();
  expect(root.store(Drafts)).not.toBe(drafts);
  expect(bridge.stored.size).toBe(0);
});

test.each([
  ['/desk/deal', '/desk/deal'],
  ['/claim?from=BTC', null],
])('staff who sign in on a kiosk after a guest asked for %s are led to %s', (asked, led) => {
  const root = new Root({ ...stateOf('guest'), kiosk: true }, vi.fn(), pages);
  root.session.rememberPath(asked);
  const { session, ...state } = stateOf('signed_in');
  const user = { id: 2, email: 'cashier@example.com', staff: 'cashier' } as SessionUser;
  root.adopt({ ...state, kiosk: true, session: { ...session, user } });
  expect(root.session.wantedPath).toBe(led);
});

test('a failed chunk reloads the page, but not twice within 10 s', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const open = () =>
    loadOrReload(
      () => Promise.reject(new Error('gone')),
      () => '/desk',
    );
  void open();
  await settle();
  expect(bridge.window.history.replaceState).toHaveBeenCalledWith(null, '', '/desk');
  vi.advanceTimersByTime(9999);
  await expect(open()).rejects.toThrow('gone');
  expect(bridge.window.location.reload).toHaveBeenCalledTimes(1);
  vi.advanceTimersByTime(1);
  void open();
  await settle();
  expect(bridge.window.location.reload).toHaveBeenCalledTimes(2);
});

test.each([{ effectiveType: '2g' }, { effectiveType: 'slow-2g' }, { saveData: true }])(
  'prefetch is skipped on a slow network: %o',
  async (connection) => {
    vi.stubGlobal('navigator', { connection });
    const page = vi.fn();
    prefetchRoute({ page });
    await settle();
    expect(page).not.toHaveBeenCalled();
  },
);

test('at most 5 routes are prefetched at a time', async () => {
  vi.stubGlobal('navigator', { connection: { effectiveType: '4g' } });
  const loading: (() => void)[] = [];
  for (let route = 0; route < 8; route++) {
    prefetchRoute({
      page: () => new Promise((resolve) => loading.push(() => resolve({ default: () => null }))),
    });
  }
  await settle();
  expect(loading).toHaveLength(5);
  loading[0]!();
  await settle();
  expect(loading).toHaveLength(6);
});
