import { Building2, UserRound, Wallet, type LucideIcon } from 'lucide-react';
import type { StaffRole } from '#shared/accounts/permissions';
import type { Localized } from '#shared/i18n/language';
import { accountLinks, deskLinks, officeLinks, type SectionLink } from './navigation';

export interface Section {
  prefix: string;
  label: Localized;
  icon: LucideIcon;
  /** Staff sections are dense, fill the window's width, and are closed to those without the right. */
  staff?: StaffRole;
  links: readonly SectionLink[];
}

export const sections: readonly Section[] = [
  {
    prefix: '/account',
    label: { ru: 'Личный кабинет', en: 'My account' },
    icon: UserRound,
    links: accountLinks,
  },
  { prefix: '/desk', label: { ru: 'Касса', en: 'Desk' }, icon: Wallet, staff: 'cashier', links: deskLinks },
  {
    prefix: '/office',
    label: { ru: 'Управление', en: 'Back office' },
    icon: Building2,
    staff: 'manager',
    links: officeLinks,
  },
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
