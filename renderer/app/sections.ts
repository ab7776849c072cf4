import { matchPath } from 'react-router-dom';
import type { Permission } from '#shared/accounts/permissions';
import type { Feature } from '#shared/first-start/features';
import type { Localized } from '#shared/i18n/language';
import { accountLinks, type MenuEntry, type PageLink } from './navigation';
import { staffSections, stricterPages } from './staff-sections';

export interface Section {
  prefix: string;
  label: Localized;
  /** What a page needs unless its link says otherwise. Staff sections are dense, and fill the window's width. */
  staff?: Permission;
  menu: readonly MenuEntry[];
}

export const sections: readonly Section[] = [
  {
    prefix: '/account',
    label: { ru: 'Личный кабинет', en: 'My account' },
    menu: accountLinks.map(({ icon, ...page }) => ({ icon, pages: [page] })),
  },
  ...staffSections,
];

function isWithin(pathname: string, prefix: string): boolean {
  return `${pathname.toLowerCase()}/`.startsWith(`${prefix}/`);
}

export function sectionAt(pathname: string): Section | undefined {
  return sections.find(({ prefix }) => isWithin(pathname, prefix));
}

/** The link to mark as current: the longest that the path lies under. */
export function linkAt({ menu }: Section, pathname: string): PageLink | undefined {
  return menu
    .flatMap(({ pages }) => pages)
    .filter(({ path }) => isWithin(pathname, path))
    .sort((a, b) => b.path.length - a.path.length)[0];
}

export function permissionAt(pathname: string): Permission | undefined {
  const section = sectionAt(pathname);
  const [, stricter] = stricterPages.find(([pattern]) => matchPath(pattern, pathname)) ?? [];
  return stricter ?? (section && (linkAt(section, pathname)?.needs ?? section.staff));
}

/** Where a link to the whole section leads. */
export function homeOf({ prefix, menu }: Section): string {
  return menu[0]?.pages[0]?.path ?? prefix;
}

/** The sections that have a page for someone with these permissions, each with those pages alone. */
export function sectionsOpenTo(
  permissions: readonly Permission[],
  shows: (feature: Feature) => boolean,
): Section[] {
  return sections.flatMap((section) => {
    const isOpen = ({ needs = section.staff, feature }: PageLink): boolean =>
      (!needs || permissions.includes(needs)) && (!feature || shows(feature));
    const menu = section.menu
      .map((entry) => ({ ...entry, pages: entry.pages.filter(isOpen) }))
      .filter(({ pages }) => pages.length > 0);
    return menu.length > 0 ? { ...section, menu } : [];
  });
}
