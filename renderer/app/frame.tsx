import { observer } from 'mobx-react-lite';
import { Suspense, useLayoutEffect, type ReactNode } from 'react';
import { I18nProvider } from 'react-aria-components';
import { Navigate, Outlet, ScrollRestoration, useLocation } from 'react-router-dom';
import { Installing } from '../features/about/installing';
import { firstStartDetour } from '../features/first-start/detour';
import { useLook } from '../features/look/use-look';
import { language, locale } from '../i18n/language';
import { useRoot } from '../stores/root';
import { later } from '../ui/later';
import { Toasts } from '../ui/toasts';
import { OfficeName } from '../ui/window-title';
import { LockedPage } from './app-parts';
import { LoadingBar } from './loading-bar';
import { sectionAt } from './sections';

/** Fetched at once, but after the first paint: the overlay's library is a tenth of the script. */
const ModalHost = later(() => import('../ui/modal-host'));

/** What surrounds every route, bare ones too. */
export const Frame = observer(function Frame(): ReactNode {
  const root = useRoot();
  const { state, logouts } = root;
  const { pathname } = useLocation();
  const detour = firstStartDetour(root, pathname);
  const lang = language();
  const { theme } = state.preferences;
  const forStaff = sectionAt(pathname)?.staff && root.session.isStaff;
  const density = forStaff ? 'dense' : state.kiosk ? 'spacious' : 'regular';

  // On the root element, so that dialogs and popovers, which are drawn outside the page, follow too.
  useLayoutEffect(() => {
    document.documentElement.lang = lang;
    Object.assign(document.documentElement.dataset, { theme, density });
  }, [lang, theme, density]);
  useLook();

  if (state.updates.stage === 'installing') return <Installing />;
  if (state.lock)
    return (
      <Suspense>
        <LockedPage lock={state.lock} />
      </Suspense>
    );
  return (
    <I18nProvider locale={locale()}>
      <LoadingBar />
      <OfficeName value={root.catalogue.settings?.office.name ?? 'Obmen'}>
        {detour ? <Navigate to={detour} replace /> : <Outlet key={logouts} />}
      </OfficeName>
      <ModalHost />
      <Toasts />
      <ScrollRestoration />
    </I18nProvider>
  );
});
