import './ui/base.css';
import { createRoot } from 'react-dom/client';
import { RouterProvider } from 'react-router-dom';
import { call } from './app/client';
import { prefetchPointedLinks } from './app/prefetch';
import { Root, RootContext } from './app/root';
import { createRouter, firstPage } from './app/router';
import { ClosingCatalogue } from './features/catalogue/closing-catalogue';

const router = createRouter();
const root = new Root(await call('/front-api/app/state'), (path) =>
  router.navigate(path, { flushSync: true }),
);
// Waited for, so that not one frame shows what a lock or the attract screen should cover.
const KioskLayer = root.state.kiosk && (await import('./features/kiosk/kiosk-layer')).default;
window.obmen.onPush((push) => root.receive(push));
root.catalogue.start(ClosingCatalogue.of(root.state));
void root.clock.start();
prefetchPointedLinks();

// One pass draws the frame and the page together.
await firstPage(router);
createRoot(document.getElementById('root') as HTMLElement).render(
  <RootContext value={root}>
    <RouterProvider router={router} useTransitions={false} />
    {KioskLayer && <KioskLayer />}
  </RootContext>,
);
