import { ShieldX } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { Fragment, useEffect, type ReactNode } from 'react';
import { Link, matchPath, NavLink, useLocation } from 'react-router-dom';
import { common } from '../i18n/common';
import { localize } from '../i18n/language';
import { FeaturesStore } from '../stores/features-store';
import { useRoot } from '../stores/root';
import { LinkButton } from '../ui/button';
import { Card } from '../ui/card';
import { Empty } from '../ui/empty';
import { Page } from '../ui/page';
import { Loading } from '../ui/spinner';
import type { MenuEntry } from './navigation';
import { prefetch } from './prefetch';
import { linkAt, permissionAt, sectionAt, sectionsOpenTo, type Section } from './sections';
import { t } from './texts';
import styles from './section.module.css';

/** Lets the page itself be drawn first. Safari has no `requestIdleCallback`. */
const PREFETCH_AFTER_MS = 200;

/** The sections that the person at the screen may enter. An unused feature shows only while one of its pages is open. */
export function useOpenSections(): Section[] {
  const root = useRoot();
  const { pathname } = useLocation();
  const { signedIn, isStaff, permissions } = root.session;
  if (!signedIn) return [];
  const section = sectionAt(pathname);
  const visited = section && linkAt(section, pathname)?.feature;
  const features = isStaff && root.store(FeaturesStore);
  return sectionsOpenTo(
    permissions,
    (feature) => feature === visited || (features && features.uses(feature)),
  );
}

/** Keeps a staff menu from showing lines that would go a moment later. */
function useIsSettled({ staff }: Section): boolean {
  const root = useRoot();
  return !staff || !root.store(FeaturesStore).loading;
}

interface NavProps {
  section: Section;
  /** Takes the focus to the page, which would otherwise lie behind all the remaining links. */
  onChosen: () => void;
}

export const SectionNav = observer(function SectionNav({ section, onChosen }: NavProps): ReactNode {
  const current = linkAt(section, useLocation().pathname);
  const menu = useIsSettled(section) ? section.menu : [];
  const paths = menu.flatMap(({ pages }) => pages.map(({ path }) => path)).join(' ');
  useEffect(() => {
    const timer = setTimeout(() => paths.split(' ').filter(Boolean).forEach(prefetch), PREFETCH_AFTER_MS);
    return () => clearTimeout(timer);
  }, [paths]);

  function draw({ icon: Icon, label, group, pages }: MenuEntry, index: number): ReactNode {
    const [first, second] = pages;
    if (!first) return null;
    return (
      <Fragment key={first.path}>
        {group && group !== menu[index - 1]?.group && <p>{localize(group)}</p>}
        <Link
          to={first.path}
          onClick={onChosen}
          aria-current={current && pages.includes(current) ? 'page' : undefined}
        >
          <Icon />
          {localize(second && label ? label : first.label)}
          {pages.map(({ path, badge: Badge }) => Badge && <Badge key={path} />)}
        </Link>
      </Fragment>
    );
  }
  return (
    <nav className={styles.nav} aria-label={localize(section.label)}>
      {menu.map(draw)}
    </nav>
  );
});

/** Above a page that shares its line of the menu with others. A page below it has a link back instead. */
export const SectionTabs = observer(function SectionTabs({ section }: { section: Section }): ReactNode {
  const { pathname } = useLocation();
  const isSettled = useIsSettled(section);
  const entry = section.menu.find(({ pages }) => pages.some(({ path }) => matchPath(path, pathname)));
  if (!entry?.label || entry.pages.length < 2) return null;
  return (
    <nav className={styles.tabs} aria-label={localize(entry.label)} data-screen-only>
      {isSettled &&
        entry.pages.map(({ path, label, badge: Badge }) => (
          <NavLink key={path} to={path}>
            {localize(label)}
            {Badge && <Badge />}
          </NavLink>
        ))}
    </nav>
  );
});

/** Keeps the pages of a staff section from those without their permission. */
export const Rights = observer(function Rights({ children }: { children: ReactNode }): ReactNode {
  const { session } = useRoot();
  const needed = permissionAt(useLocation().pathname);
  if (!needed || session.may(needed)) return children;
  if (!session.user) return <Loading />;
  return (
    <Page title={t.noRights} width="narrow">
      <Card>
        <Empty
          icon={ShieldX}
          title={session.isStaff ? t.onlyFor.others : t.onlyFor.staff}
          action={<LinkButton to="/">{common.home}</LinkButton>}
        >
          {t.askManager(session.user.email)}
        </Empty>
      </Card>
    </Page>
  );
});
