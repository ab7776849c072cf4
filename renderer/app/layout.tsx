import { WifiOff, Wrench } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type ReactNode } from 'react';
import { Link, Outlet, useLocation } from 'react-router-dom';
import { lostRequests } from '../data/lost-requests';
import { ClosedNotice } from '../features/rates/closed-notice';
import { localize } from '../i18n/language';
import { useRoot } from '../stores/root';
import { isPhone } from '../ui/device';
import { ErrorPage } from '../ui/error-page';
import { later } from '../ui/later';
import { Notice } from '../ui/notice';
import { useMainFocus } from '../ui/use-main-focus';
import {
  BulletinNotice,
  DeskBar,
  MustEnrol,
  OfficeTime,
  RestoreNotice,
  StaffScans,
  UpdateOffer,
  WaitingRequests,
} from './app-parts';
import { Header } from './header';
import { footerLinks } from './navigation';
import { SectionNav, SectionTabs, useOpenSections } from './section';
import { sectionAt } from './sections';
import { t } from './texts';
import styles from './layout.module.css';

const LostNotices = later(() => import('./lost-notices'));
const TabBar = later(() => import('./tab-bar'));
const ChatButton = later(() => import('../features/chat/chat-button'));

const Banners = observer(function Banners(): ReactNode {
  const { state, catalogue } = useRoot();
  return (
    <>
      {!state.online && (
        <output className={styles.offline} data-screen-only>
          <WifiOff />
          <strong>{t.offline}</strong>
          <span>{t.offlineHint}</span>
        </output>
      )}
      {lostRequests.all.length > 0 && <LostNotices />}
      {state.updates.stage === 'ready' && !state.kiosk && <UpdateOffer version={state.updates.version} />}
      <ClosedNotice />
      {catalogue.tech?.maintenance && (
        <Notice tone="warning" icon={Wrench} title={t.maintenance}>
          {catalogue.tech.message && <p>{catalogue.tech.message}</p>}
          <p>{t.maintenanceHint}</p>
        </Notice>
      )}
    </>
  );
});

const Footer = observer(function Footer(): ReactNode {
  const { state, catalogue, pages } = useRoot();
  const kind = state.office?.kind;
  const mayChangeOffice =
    state.can.chooseOffice && (kind === 'demo' || (kind === 'own' && !catalogue.loaded));
  return (
    <footer className={styles.footer}>
      <span>
        {catalogue.settings?.office.name}
        {pages.accessAt('/about') && (
          <>
            {' '}
            · <Link to="/about">{t.version(state.version)}</Link>
          </>
        )}
      </span>
      {catalogue.worthOpening(footerLinks).map(({ path, label }) => (
        <Link key={path} to={path}>
          {localize(label)}
        </Link>
      ))}
      {mayChangeOffice && <Link to="/start">{t.changeOffice}</Link>}
    </footer>
  );
});

const Content = observer(function Content(): ReactNode {
  const { catalogue, session } = useRoot();
  const { pathname } = useLocation();
  if (!catalogue.loaded) {
    const url = catalogue.error?.reply.url ?? '/api/v1/calculator/';
    return (
      catalogue.error && (
        <ErrorPage
          status={500}
          message={`Could not fetch data from ${url}`}
          retry={() => catalogue.reload()}
        />
      )
    );
  }
  return (
    <>
      <Banners />
      {/* Keyed by path, so that one claim's or article's page keeps no state from the last. */}
      {session.user?.mustEnrol ? <MustEnrol /> : <Outlet key={pathname} />}
    </>
  );
});

/** The header, the section's navigation, the page and the footer. */
export const Layout = observer(function Layout(): ReactNode {
  const { session, catalogue } = useRoot();
  const { pathname } = useLocation();
  const section = useOpenSections().find(({ prefix }) => prefix === sectionAt(pathname)?.prefix);
  const main = useMainFocus();
  const toContent = (): void => main.current?.focus({ preventScroll: true });

  return (
    <div
      className={styles.layout}
      data-staff={section?.staff}
      data-waiting={(!catalogue.loaded && !catalogue.error) || undefined}
    >
      <button type="button" className={styles.skip} onClick={() => main.current?.focus()}>
        {t.skip}
      </button>
      <Header />
      {session.may('work-till') && <StaffScans />}
      <div className={styles.body}>
        {section && <SectionNav section={section} onChosen={toContent} />}
        <main ref={main} tabIndex={-1} className={styles.main}>
          {session.may('approve') && <WaitingRequests />}
          {section?.staff && <RestoreNotice />}
          {section?.staff && session.may('supervise') && <BulletinNotice />}
          {section?.staff &&
            (section.prefix === '/desk' && session.may('work-till') ? <DeskBar /> : <OfficeTime />)}
          {section && <SectionTabs section={section} />}
          <Content />
        </main>
      </div>
      {!section?.staff && <Footer />}
      {/* Keyed, because a guest who signs in moves to their account's conversation. */}
      {session.status !== 'restoring' &&
        (isPhone() ? <TabBar /> : !section?.staff && <ChatButton key={session.status} />)}
    </div>
  );
});
