import { createBrowserRouter, createPath, type RouteObject } from 'react-router-dom';
import { isBusy } from '../data/busy';
import { Guard } from '../features/session/guard';
import { loadOrReload } from '../ui/chunk-reload';
import { CrashPage, NotFoundPage } from '../ui/error-page';
import { modal } from '../ui/modal-store';
import { Loading } from '../ui/spinner';
import { Frame } from './frame';
import { Layout } from './layout';
import type { Route } from './route';
import { routes } from './routes';
import { Rights } from './section';

function routeObject({ path, access, page }: Route, destination: () => string): RouteObject {
  return {
    path,
    ErrorBoundary: CrashPage,
    HydrateFallback: Loading,
    lazy: async () => {
      const { default: Page } = await loadOrReload(page, destination);
      return {
        element: (
          <Guard key={path} mode={access}>
            <Rights>
              <Page />
            </Rights>
          </Guard>
        ),
      };
    },
  };
}

type Router = ReturnType<typeof createBrowserRouter>;

/** Resolves once the script of the first page has come, or has failed to. */
export function firstPage(router: Router): Promise<void> {
  return new Promise((resolve) => {
    if (router.state.initialized) resolve();
    else router.subscribe(({ initialized }) => initialized && resolve());
  });
}

/** Takes a new build at a step to another page, where a reload loses nothing, and never while work goes on. */
export function reloadWhenOutdated(router: Router): void {
  let outdated = false;
  window.obmen.onPush(({ type }) => (outdated ||= type === 'outdated'));
  let shown = router.state.location.pathname;
  router.subscribe(({ location: { pathname } }) => {
    if (outdated && pathname !== shown && !isBusy()) window.location.reload();
    shown = pathname;
  });
}

export function createRouter(): Router {
  const destination = (): string => createPath(router.state.navigation.location ?? router.state.location);
  const pages = (bare: boolean): RouteObject[] =>
    routes.filter((route) => Boolean(route.bare) === bare).map((route) => routeObject(route, destination));
  const router = createBrowserRouter([
    {
      Component: Frame,
      ErrorBoundary: CrashPage,
      children: [
        ...pages(true),
        { Component: Layout, children: [...pages(false), { path: '*', Component: NotFoundPage }] },
      ],
    },
  ]);

  // Before the next page is drawn, so that a dialog which that page opens stays open.
  let shown = router.state.location;
  router.subscribe(({ location }) => {
    if (location !== shown) modal.closeAll();
    shown = location;
  });
  return router;
}
