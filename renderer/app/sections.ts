import { UserRound, type LucideIcon } from 'lucide-react';
import { matchPath } from 'react-router-dom';
import type { Permission } from '#shared/accounts/permissions';
import type { Localized } from '#shared/i18n/language';
import { accountLinks, type SectionLink } from './navigation';
import { staffSections, stricterPages } from './staff-sections';

export interface Section {
  prefix: string;
  label: Localized;
  icon: LucideIcon;
  /** What a page needs unless its link says otherwise. Staff sections are dense, and fill the window's width. */
  staff?: Permission;
  links: readonly SectionLink[];
}

export const sections: readonly Section[] = [
  {
    prefix: '/account',
    label: { ru: 'Личный кабинет', en: 'My account' },
    icon: UserRound,
    links: accountLinks,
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
export function linkAt({ links }: Section, pathname: string): SectionLink | undefined {
  return links
    .filter(({ path }) => isWithin(pathname, path))
    .sort((a, b) => b.path.length - a.path.length)[0];
}

export function permissionAt(pathname: string): Permission | undefined {
  const section = sectionAt(pathname);
  const [, stricter] = stricterPages.find(([pattern]) => matchPath(pattern, pathname)) ?? [];
  return stricter ?? (section && (linkAt(section, pathname)?.needs ?? section.staff));
}

/** The sections that have a page open to someone with these permissions, each with those links alone. */
export function sectionsOpenTo(permissions: readonly Permission[]): Section[] {
  return sections.flatMap((section) => {
    const links = section.links.filter(({ needs = section.staff }) => !needs || permissions.includes(needs));
    return links.length > 0 ? { ...section, links } : [];
  });
}
