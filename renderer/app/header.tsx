import { Mail, Moon, Sun, SunMoon } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Link, NavLink, useLocation } from 'react-router-dom';
import { OfficeBrand } from '../features/look/brand';
import { SignInButton } from '../features/session/sign-in-button';
import { DemoMark } from '../features/settings/demo-mark';
import { LanguageSwitch } from '../features/settings/language-switch';
import { localize } from '../i18n/language';
import { useRoot } from '../stores/root';
import { IconButton, LinkButton } from '../ui/button';
import { isPhone } from '../ui/device';
import { later } from '../ui/later';
import { KioskButtons } from './app-parts';
import { headerLinks } from './navigation';
import { useOpenSections } from './section';
import { homeOf, sectionAt } from './sections';
import { t } from './texts';
import styles from './header.module.css';

const AccountMenu = later(() => import('./account-menu'));

const themes = {
  system: { icon: SunMoon, next: 'dark' },
  dark: { icon: Moon, next: 'light' },
  light: { icon: Sun, next: 'system' },
} as const;

const ThemeSwitch = observer(function ThemeSwitch(): ReactNode {
  const root = useRoot();
  const { theme } = root.state.preferences;
  const { icon, next } = themes[theme];
  return <IconButton icon={icon} label={t.theme[theme]} onPress={() => void root.prefer({ theme: next })} />;
});

export const Header = observer(function Header(): ReactNode {
  const { session, catalogue, state } = useRoot();
  const current = sectionAt(useLocation().pathname);
  const staffSections = useOpenSections().filter(({ staff }) => staff);
  return (
    <header className={styles.header}>
      <Link to="/" className={styles.brand}>
        <OfficeBrand />
      </Link>
      <DemoMark />
      <nav className={styles.nav} aria-label={t.mainNavigation}>
        {catalogue.worthOpening(headerLinks).map(({ path, label }) => (
          <NavLink key={path} to={path}>
            {localize(label)}
          </NavLink>
        ))}
        {staffSections.map((section) => (
          <Link
            key={section.prefix}
            to={homeOf(section)}
            aria-current={section.prefix === current?.prefix || undefined}
          >
            {localize(section.label)}
          </Link>
        ))}
      </nav>
      <div className={styles.tools}>
        {catalogue.settings?.office.demo && (
          <LinkButton
            to="/demo/mailbox"
            variant="quiet"
            icon={Mail}
            aria-label={t.demoMailbox}
            title={t.demoMailbox}
          />
        )}
        {!isPhone() && (
          <>
            <LanguageSwitch />
            <ThemeSwitch />
          </>
        )}
        {session.signedIn ? <AccountMenu /> : session.status !== 'restoring' && <SignInButton />}
        {state.kiosk && <KioskButtons />}
      </div>
    </header>
  );
});
