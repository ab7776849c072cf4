import './ui/base.css';
import { createRoot } from 'react-dom/client';
import { RouterProvider } from 'react-router-dom';
import { loadKioskLayer, loadMatchDialog } from './app/app-parts';
import { pages } from './app/pages';
import { prefetchPointedLinks } from './app/prefetch';
import { receivePush } from './app/pushes';
import { createRouter, firstPage, reloadWhenOutdated } from './app/router';
import { call, onStale } from './data/client';
import { remedies } from './data/intention';
import { lostRequests } from './data/lost-requests';
import { leadToFoundClaims } from './features/claims/found-claim';
import { Root, RootContext } from './stores/root';

const router = createRouter();
const root = new Root(
  await call('/front-api/app/state'),
  (path, options) => router.navigate(path, { ...options, flushSync: true }),
  pages,
);
// Waited for, so that not one frame shows what a lock or the attract screen should cover.
const KioskLayer = root.state.kiosk && (await loadKioskLayer()).default;
window.obmen.onPush((push) => receivePush(root, push));
root.catalogue.start();
// Release 0.2.0 kept a copy of the catalogue under these keys.
for (const key of ['catalogue demo', 'catalogue own']) localStorage.removeItem(key);
void root.clock.start();
leadToFoundClaims(root.navigate);
onStale({}, () => void lostRequests.refresh());
void lostRequests.refresh();
prefetchPointedLinks();
remedies.set('name_match', async (refusal) => (await loadMatchDialog()).askAboutName(refusal));
reloadWhenOutdated(router);

// One pass draws the frame and the page together.
await firstPage(router);
createRoot(document.getElementById('root') as HTMLElement).render(
  <RootContext value={root}>
    <RouterProvider router={router} useTransitions={false} />
    {KioskLayer && <KioskLayer />}
  </RootContext>,
);
