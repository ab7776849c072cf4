import { ChevronRight, ShieldX } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useEffect, useMemo, type ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { common } from '../i18n/common';
import { localize } from '../i18n/language';
import { useRoot } from '../stores/root';
import { LinkButton } from '../ui/button';
import { Card } from '../ui/card';
import { Empty } from '../ui/empty';
import { Page } from '../ui/page';
import { Loading } from '../ui/spinner';
import { linkGroups, type SectionLink } from './navigation';
import { prefetch } from './prefetch';
import { linkAt, permissionAt, sectionsOpenTo, type Section } from './sections';
import { t } from './texts';
import styles from './section.module.css';

/** Lets the page itself be drawn first. Safari has no `requestIdleCallback`. */
const PREFETCH_AFTER_MS = 200;

/** A menu of no more links than this has all its groups open. */
const MOST_UNFOLDED = 10;

/** The sections that the person at the screen may enter. */
export function useOpenSections(): Section[] {
  const { signedIn, permissions } = useRoot().session;
  return useMemo(() => (signedIn ? sectionsOpenTo(permissions) : []), [signedIn, permissions]);
}

interface NavProps {
  section: Section;
  /** Takes the focus to the page, which would otherwise lie behind all the remaining links. */
  onChosen: () => void;
}

export const SectionNav = observer(function SectionNav({ section, onChosen }: NavProps): ReactNode {
  const current = linkAt(section, useLocation().pathname);
  useEffect(() => {
    const timer = setTimeout(() => section.links.forEach(({ path }) => prefetch(path)), PREFETCH_AFTER_MS);
    return () => clearTimeout(timer);
  }, [section]);
  const linksIn = (group?: string): SectionLink[] => section.links.filter((link) => link.group === group);
  const draw = ({ path, icon: Icon, label, badge: Badge }: SectionLink): ReactNode => (
    <Link key={path} to={path} onClick={onChosen} aria-current={path === current?.path ? 'page' : undefined}>
      <Icon />
      {localize(label)}
      {Badge && <Badge />}
    </Link>
  );
  const groups = Object.entries(linkGroups).filter(([group]) => linksIn(group).length > 0);
  const fits = section.links.length <= MOST_UNFOLDED;
  const opened = current?.group ?? groups[0]?.[0];
  return (
    <nav
      className={styles.nav}
      aria-label={localize(section.label)}
      data-long={groups.length > 0 || undefined}
    >
      {linksIn().map(draw)}
      {groups.map(([group, heading]) => (
        // Sharing a name makes the groups close each other, so the menu fits a small window.
        <details key={group} name={fits ? undefined : 'menu'} open={fits || group === opened}>
          <summary>
            <ChevronRight />
            {localize(heading)}
            <span className={styles.badges}>
              {linksIn(group).map(({ path, badge: Badge }) => Badge && <Badge key={path} />)}
            </span>
          </summary>
          {linksIn(group).map(draw)}
        </details>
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
